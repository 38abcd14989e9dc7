import { createMemo, Index, type JSX, Show } from 'solid-js';
import { Icon } from '../../../../ui/Icon';
import { dots } from '../../../../ui/icons';
import { count, creatures } from '../../rules/cards';
import type { Face } from '../../rules/face';
import { canCover, untappedMana } from '../../rules/mana';
import { t } from '../../text/controls';
import { withCard } from '../deck';
import { useDuel } from '../duel';
import { EffectSheet } from '../sheets/EffectSheet';
import { PlaySheet } from '../sheets/PlaySheet';
import { Tray } from './Tray';
import './dock.css';

/** One row of costs, and a second once the mana outgrows it. */
const FIRST_ROW = 6;
const BOTH_ROWS = 13;

/** The turn player's controls. */
export function Dock(): JSX.Element {
  const duel = useDuel();
  const { state, play, intent, intend, open } = duel;
  const side = createMemo(() => state().sides[state().active]);
  const light = createMemo(() => state().light);
  const affordable = createMemo(() => (state().step === 'attack' ? 0 : light() ? Infinity : untappedMana(side())));
  const highest = createMemo(() =>
    light() ? BOTH_ROWS : Math.min(BOTH_ROWS, Math.max(FIRST_ROW, count(side(), 'mana'))),
  );
  const costs = createMemo(() => Array.from({ length: highest() }, (_, i) => i + 1));
  const verb = createMemo((): 'cast' | 'evolve' | 'summon' =>
    intent('cast') ? 'cast' : intent('evolve') ? 'evolve' : 'summon',
  );

  function charge(): void {
    withCard(duel, state().active, { title: t('charge') }, (face) => play({ type: 'charge', face }));
  }

  function playFor(cost: number): void {
    const [seat, doing, base] = [state().active, verb(), intent('evolve')?.card];
    const offer = {
      title: t(doing),
      halves: true,
      fits: (face: Face) => doing === 'summon' || (doing === 'cast') === (face.kind === 'spell'),
      likely: (face: Face) => (face.cost ?? 0) <= affordable() && canCover(side(), face.civilizations ?? []),
    };
    withCard(duel, seat, offer, (face = { cost, kind: doing === 'cast' ? 'spell' : undefined }) => {
      const onto = (id?: number): void =>
        play({ type: 'play', seat, face, pay: face.cost ?? cost, onto: id === undefined ? [] : [id] });
      const bases = face.evolution && base === undefined ? creatures(state(), seat) : [];
      // An evolution may start from the graveyard or the mana zone, so its base is asked for, never assumed.
      if (bases.length > 0) duel.aim(t('evolve'), ({ card }) => onto(card.id));
      else onto(base);
    });
  }

  return (
    <>
      <Tray />
      <div class="dm-costs" classList={{ armed: verb() !== 'summon' }}>
        <Index each={costs()}>
          {(cost) => (
            <button
              class="button"
              classList={{ unlikely: cost() > affordable() }}
              data-testid={`summon-${cost()}`}
              data-verb={t(verb())}
              aria-label={t(`${verb()}Cost`, { n: cost() })}
              onClick={() => playFor(cost())}
            >
              {cost()}
            </button>
          )}
        </Index>
        <button
          class="button outline dm-any"
          aria-label={t('playCard')}
          onClick={() => open(() => <PlaySheet seat={state().active} />)}
        >
          <Icon of={dots} />
        </button>
      </div>
      <div class="row dm-actions">
        <Show when={!light()}>
          <button
            class="button"
            classList={{ unlikely: state().charged || state().step !== 'charge' }}
            data-testid="charge"
            onClick={charge}
          >
            {t('charge')}
          </button>
        </Show>
        <button
          class="button"
          aria-pressed={verb() === 'cast'}
          onClick={() => intend(verb() === 'cast' ? undefined : { kind: 'cast' })}
        >
          {t('cast')}
        </button>
        <button class="button outline" onClick={() => open(EffectSheet)}>
          {t('addEffect')}
        </button>
        <button class="button primary" data-testid="end-turn" onClick={() => play({ type: 'end-turn' })}>
          {t('endTurn')}
        </button>
      </div>
    </>
  );
}
