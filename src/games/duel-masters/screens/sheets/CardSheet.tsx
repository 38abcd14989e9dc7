import { createEffect, createMemo, createSignal, type JSX, Show } from 'solid-js';
import { Choice } from '../../../../ui/Choice';
import { RuleLink } from '../../../../ui/RuleLink';
import { Sheet } from '../../../../ui/Sheet';
import { isCreature, locate } from '../../rules/cards';
import type { Placed } from '../../rules/state';
import { t } from '../../text/sheets';
import { attach } from '../dock/CommonEffects';
import { useDuel } from '../duel';
import { FaceEditor } from './FaceEditor';
import { MarkerSheet, Markers } from './MarkerSheet';
import { Moves } from './Moves';

/** Seals, piles, flipping and attaching. */
function Special(props: { placed: Placed }): JSX.Element {
  const duel = useDuel();
  const { play, commit } = duel;
  const card = (): number => props.placed.card.id;
  const face = (): Placed['card']['face'] => props.placed.card.face;
  const inBattle = (): boolean => props.placed.zone === 'battle';
  return (
    <>
      <div class="chips">
        <Show when={inBattle() && !isCreature(face())}>
          <Show when={face().kind === 'gear' && face().cost}>
            {(cost) => (
              <button class="button primary" onClick={() => attach(duel, props.placed, cost())}>
                {t('attachPaying', { n: cost() })}
              </button>
            )}
          </Show>
          <button class="button" onClick={() => attach(duel, props.placed, 0)}>
            {t('attach')}
          </button>
          <button
            class="button"
            hidden={props.placed.card.on === undefined}
            onClick={() => commit({ type: 'attach', card: card(), pay: 0 })}
          >
            {t('detach')}
          </button>
        </Show>
        <button class="button" onClick={() => play({ type: 'flip', card: card() })}>
          {t(face().twinpact ? 'otherHalf' : 'flip')}
        </button>
        <Show when={props.placed.zone === 'shields' || (inBattle() && face().kind === 'field')}>
          <button
            class="button"
            aria-pressed={props.placed.card.turned ?? false}
            onClick={() => play({ type: 'turn-over', card: card() })}
          >
            {t(inBattle() ? 'switched' : 'faceUp')}
          </button>
        </Show>
      </div>
      <Show when={inBattle()}>
        <div class="row">
          <button class="button" onClick={() => play({ type: 'seal', card: card(), by: 1 })} data-repeat>
            {t('addSeal')}
          </button>
          <button
            class="button"
            classList={{ unlikely: !props.placed.card.seals }}
            onClick={() => play({ type: 'seal', card: card(), by: -1 })}
          >
            {t('removeSeal')} ({props.placed.card.seals ?? 0})
          </button>
          <RuleLink rule="116" />
        </div>
      </Show>
      <Show when={inBattle() || props.placed.zone === 'shields'}>
        <Choice
          label={t('putUnder')}
          options={['deck', 'hand', 'graveyard', 'mana'] as const}
          name={(from) => t(`zone.${from}`)}
          onChoose={(from) => play({ type: 'stack', card: card(), from })}
        />
      </Show>
    </>
  );
}

const WHOLE = -1;

/** Everything that can be done to one card, or said about it. `onSeveral` offers its whole zone. */
export function CardSheet(props: { id: number; onSeveral: (placed: Placed) => void }): JSX.Element {
  const { state, name, called, play, commit, open, close } = useDuel();
  const found = createMemo(() => locate(state(), props.id));
  // It stays readable while the sheet closes, as when its power falls to 0.
  const placed = createMemo<Placed>((last) => found() ?? last!);
  createEffect(() => found() ?? close());
  const [part, setPart] = createSignal(WHOLE);
  const pile = (): number[] => [WHOLE, 0, ...(placed().card.under ?? []).map((_, i) => i + 1)];
  const partName = (index: number): string =>
    index === WHOLE
      ? t('wholePile')
      : index === 0
        ? t('topCard')
        : `↓ ${called(placed().card.under?.[index - 1] ?? {}, 'card')}`;

  return (
    <Sheet
      title={`${name(placed().seat)} · ${called(placed().card.face, placed().zone === 'battle' ? 'creature' : 'card')}`}
      onClose={close}
    >
      <Show when={placed().zone === 'battle'}>
        <div class="row">
          <button class="button" onClick={() => commit({ type: 'tap', cards: [props.id] })}>
            {t(placed().card.tapped ? 'untap' : 'tap')}
          </button>
          <button class="button" onClick={() => open(() => <MarkerSheet id={props.id} />)}>
            {t('mark')}
          </button>
          <button class="button outline" onClick={() => props.onSeveral(placed())}>
            {t('selectSeveral')}
          </button>
        </div>
        <Markers card={placed().card} />
      </Show>
      <Show when={placed().card.under}>
        <Choice
          label={t('moves')}
          options={pile()}
          name={partName}
          chosen={(index) => index === part()}
          onChoose={setPart}
        />
      </Show>
      <Moves
        from={placed().zone}
        onMove={(to, how) =>
          commit(
            part() === WHOLE
              ? { type: 'move', seat: placed().seat, from: placed().zone, cards: [props.id], to, ...how }
              : { type: 'peel', card: props.id, index: part(), to, ...how },
          )
        }
      />
      <FaceEditor face={placed().card.face} onChange={(face) => play({ type: 'describe', card: props.id, face })}>
        <Special placed={placed()} />
      </FaceEditor>
    </Sheet>
  );
}
