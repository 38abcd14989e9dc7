import { createMemo, type JSX, Show } from 'solid-js';
import { EditSwitch } from '../../../../table/Switches';
import { soleAttacker } from '../../rules/battle';
import { currentLink } from '../../rules/chain';
import { characters, mayAttack } from '../../rules/field';
import type { Character, State } from '../../rules/state';
import { t } from '../../text/controls';
import { attack, mayAttackDirectly, openCharacter } from '../board/touches';
import { pace, useDuel } from '../duel';
import { mayRecheck, recheck } from '../sheets/corrections';
import { Boosts } from './Boosts';
import { CardButtons, SummonButtons } from './plays';
import './dock.css';

function tip(state: State, chosen?: Character): `tip.${'summon' | 'attack' | 'target' | 'aim'}` | 'why.attacked' {
  if (chosen) return mayAttack(chosen) ? 'tip.aim' : 'why.attacked';
  if (characters(state).some((target) => soleAttacker(state, target))) return 'tip.target';
  return state.players[state.active].field.some(mayAttack) ? 'tip.attack' : 'tip.summon';
}

/** One row of whatever is most likely wanted next. It can always be ignored. */
function Tray(props: { idle: boolean }): JSX.Element {
  const { state, match, say, play, chosen, editing, intend } = useDuel();
  const rechecking = createMemo(() => !chosen() && !editing() && mayRecheck(match));
  const raised = createMemo(() => {
    if (props.idle || editing() || pace() === 'guided' || rechecking()) return undefined;
    const able = chosen() ? [chosen()!] : state().players[state().active].field.filter(mayAttack);
    const [only, second] = able.filter(({ type, switched }) => type === 'physical' && !switched);
    return second ? undefined : only;
  });
  function boost(id: number, by: number): void {
    const about = chosen()?.id;
    play({ type: 'boost', id, by });
    // A chosen character is usually raised to attack, so it stays chosen.
    intend(about);
  }
  return (
    <Show
      when={raised()}
      fallback={
        <div class="md-tray">
          <div>
            <p class="md-last" aria-hidden="true">
              {match.undoable() && say(match.undoable()!)}
            </p>
            <p>{t(editing() ? 'tip.edit' : tip(state(), chosen()))}</p>
          </div>
          <button class="button outline" hidden={!rechecking()} onClick={() => void recheck(match)}>
            {t('recheck')}
          </button>
        </div>
      }
    >
      {(it) => <Boosts character={it()} onBoost={(by) => boost(it().id, by)} />}
    </Show>
  );
}

/** The turn player's controls. The last row gives way to what a chosen character can do. */
export function Dock(): JSX.Element {
  const duel = useDuel();
  const { state, play, chosen, editing, intend } = duel;
  const active = createMemo(() => state().active);
  return (
    <>
      <Tray idle={Boolean(state().battle ?? currentLink(state()))} />
      <CardButtons seat={active()}>
        <EditSwitch on={editing()} onChange={(now) => intend(now ? 'edit' : undefined)} />
      </CardButtons>
      <div class="row md-actions" hidden={Boolean(chosen())}>
        <SummonButtons seat={active()} from="hand" />
        <button class="button primary" data-testid="end-turn" onClick={() => play({ type: 'endTurn' })}>
          {t('endTurn')}
        </button>
      </div>
      <div class="row md-actions" hidden={!chosen()}>
        <button class="button outline" onClick={() => intend()}>
          {t('cancel')}
        </button>
        <button class="button" onClick={() => openCharacter(duel, chosen()!)}>
          {t('details')}
        </button>
        <button
          class={`button ${mayAttackDirectly(duel) ? 'primary' : 'unlikely'}`}
          data-testid="attack-player"
          onClick={() => attack(duel, chosen()!)}
        >
          {t('attackPlayer')}
        </button>
      </div>
    </>
  );
}
