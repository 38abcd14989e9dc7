import { For, type JSX, Show } from 'solid-js';
import type { Seat } from '../../../../core/seats';
import { CatchUpButton } from '../../../../table/CatchUp';
import { RuleLink } from '../../../../ui/RuleLink';
import { Sheet } from '../../../../ui/Sheet';
import { ABYSS_LIMIT, type Player } from '../../rules/state';
import { t } from '../../text/controls';
import { CardButtons, SummonButtons } from '../dock/plays';
import { useDuel } from '../duel';
import { CatchUpSheet } from './corrections';

const MOVES = {
  hand: ['abyss', 'erased', 'deck'],
  deck: ['abyss', 'erased'],
  abyss: ['erased', 'hand', 'deck'],
} as const;

export function PileSheet(props: { seat: Seat; pile: keyof typeof MOVES }): JSX.Element {
  const { state, match, play, name, open, close, cause } = useDuel();
  const { seat, pile } = props;
  const player = (): Player => state().players[seat];
  function move(to: (typeof MOVES)[typeof pile][number]): void {
    // The sheet stays open for the next card, unless a warning needs to be seen.
    play({ type: 'effect', effect: { do: 'move', seat, from: pile, to } });
    if (match.warning()) close();
  }
  return (
    <Sheet title={`${name(seat)} · ${t(pile)} ${player()[pile]}`} onClose={close}>
      <Show when={pile === 'hand'}>
        <CardButtons seat={seat} />
      </Show>
      <Show when={pile === 'deck'}>
        <button class="button primary" onClick={() => cause({ do: 'draw', seat })}>
          {t('drawCard')}
        </button>
      </Show>
      <div class="row">
        {pile === 'abyss' ? (
          <>
            <p>{t('abyssNote', { n: player().abyss, erased: player().erased, limit: ABYSS_LIMIT })}</p>
            <RuleLink rule="mind-abyss" />
          </>
        ) : (
          <SummonButtons seat={seat} from={pile} />
        )}
      </div>
      <div class="row" data-repeat>
        <For each={MOVES[pile]}>
          {(to) => (
            <button
              class="button"
              classList={{ unlikely: pile === 'abyss' && to !== 'erased' }}
              onClick={() => move(to)}
            >
              {t(`to.${to}`)}
            </button>
          )}
        </For>
      </div>
      <CatchUpButton onClick={() => open(CatchUpSheet, seat)} />
    </Sheet>
  );
}

/** A summon by the chain's current card. */
export function SummonSheet(props: { seat: Seat }): JSX.Element {
  const { close } = useDuel();
  return (
    <Sheet title={t('do.summon')} onClose={close}>
      <For each={['hand', 'deck'] as const}>
        {(from) => (
          <fieldset class="field">
            <legend>{t('from', { pile: t(from) })}</legend>
            <div class="row">
              <SummonButtons seat={props.seat} from={from} linked />
            </div>
          </fieldset>
        )}
      </For>
    </Sheet>
  );
}
