import { createMemo, Index, type JSX, Show } from 'solid-js';
import { Icon } from '../../../../ui/Icon';
import { dots } from '../../../../ui/icons';
import { count } from '../../rules/cards';
import { t } from '../../text/controls';
import { withCard } from '../deck';
import { useDuel } from '../duel';
import { EffectSheet } from '../sheets/EffectSheet';
import { PlaySheet } from '../sheets/PlaySheet';
import { playFor, spendable, startCasting } from './plays';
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
  const affordable = createMemo(() => spendable(state()));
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
              onClick={() => playFor(duel, cost())}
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
          onClick={() => (verb() === 'cast' ? intend() : startCasting(duel))}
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
