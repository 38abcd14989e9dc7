import { type JSX, Show } from 'solid-js';
import { EditSwitch } from '../../../table/Switches';
import { rules } from '../rules';
import { soleAttacker } from '../rules/battle';
import { characters, mayAttack } from '../rules/field';
import type { Character, State } from '../rules/state';
import { t } from '../text/screens';
import { CharacterSheet } from './CharacterSheet';
import { mayRecheck, recheck } from './Corrections';
import { useDuel } from './duel';
import { CardButtons, SummonButtons } from './play';

/** The turn player's controls, or what a chosen character can do. */
export function Dock(props: {
  chosen?: Character;
  editing: boolean;
  onEdit(on: boolean): void;
  onDirect(): void;
  onCancel(): void;
}): JSX.Element {
  const { state, match, open } = useDuel();
  const mayHitPlayer = ({ id }: Character): boolean =>
    rules.check(state(), { type: 'attack', attacker: id, quick: true }).kind === 'fine';
  return (
    <Show
      when={props.chosen}
      fallback={
        <>
          <Tip>{t(props.editing ? 'tip.edit' : tip(state()))}</Tip>
          <CardButtons seat={state().active}>
            <EditSwitch on={props.editing} onChange={props.onEdit} />
          </CardButtons>
          <div class="row md-turn">
            <SummonButtons seat={state().active} from="hand" />
            <button class="button primary" data-testid="end-turn" onClick={() => match.play({ type: 'endTurn' })}>
              {t('endTurn')}
            </button>
          </div>
        </>
      }
    >
      {(chosen) => (
        <>
          <Tip>{t('pickTarget')}</Tip>
          <div class="md-spacer" />
          <div class="row md-turn">
            <button class="button outline" onClick={() => props.onCancel()}>
              {t('cancel')}
            </button>
            <button
              class="button"
              onClick={() => {
                const { id } = chosen();
                open(() => <CharacterSheet id={id} />);
              }}
            >
              {t('details')}
            </button>
            <button
              class={`button ${mayHitPlayer(chosen()) ? 'primary' : 'unlikely'}`}
              onClick={() => props.onDirect()}
            >
              {t('attackPlayer')}
            </button>
          </div>
        </>
      )}
    </Show>
  );
}

function tip(state: State): `tip.${'summon' | 'attack' | 'target'}` {
  if (characters(state).some((target) => soleAttacker(state, target))) return 'tip.target';
  return state.players[state.active].field.some(mayAttack) ? 'tip.attack' : 'tip.summon';
}

/** What to do next, under what the last touch did. The adjust phase is on offer when that ended a battle. */
function Tip(props: { children: JSX.Element }): JSX.Element {
  const { match, say } = useDuel();
  return (
    <div class="md-tip">
      <div>
        <p class="note" aria-hidden="true">
          {match.undoable() && say(match.undoable()!)}
        </p>
        <p>{props.children}</p>
      </div>
      <Show when={mayRecheck(match)}>
        <button class="button outline" onClick={() => void recheck(match)}>
          {t('recheck')}
        </button>
      </Show>
    </div>
  );
}
