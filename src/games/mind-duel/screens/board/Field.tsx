import { Key } from '@solid-primitives/keyed';
import { createMemo, createSelector, type JSX } from 'solid-js';
import type { Seat } from '../../../../core/seats';
import { battleKind, fighter } from '../../rules/battle';
import { mayAttack } from '../../rules/field';
import { t } from '../../text/controls';
import { useDuel } from '../duel';
import { CharacterCard } from './CharacterCard';
import { attackerOf, touchCharacter } from './touches';

const ROWS = [1, 2, 3];

export function Field(props: { seat: Seat }): JSX.Element {
  const duel = useDuel();
  const { state } = duel;
  const field = createMemo(() => state().players[props.seat].field);
  const size = createMemo(() => field().length);
  const chosen = createSelector(() => duel.chosen()?.id);
  const fighting = createSelector(() => state().battle && fighter(state(), state().battle!, props.seat)?.id);
  const hinted = createSelector(
    () =>
      field().filter((target) => {
        const attacker = attackerOf(duel, target);
        return attacker && mayAttack(attacker) && battleKind(attacker, target);
      }),
    (id: number, targets) => targets.some((target) => target.id === id),
  );
  return (
    <div
      class="md-field"
      classList={{ active: state().active === props.seat }}
      role="group"
      aria-label={t('field')}
      data-count={size()}
      data-name={size() > 1 ? '' : duel.name(props.seat)}
      // The style sheet picks the number of rows that gives the largest cards.
      style={Object.fromEntries(ROWS.map((rows) => [`--across-${rows}`, Math.ceil(size() / rows) || 1]))}
    >
      <div class="md-cards">
        <Key each={field()} by="id">
          {(character) => (
            <CharacterCard
              character={character()}
              chosen={chosen(character().id)}
              fighting={fighting(character().id)}
              hinted={hinted(character().id)}
              onTouch={() => touchCharacter(duel, character())}
            />
          )}
        </Key>
      </div>
    </div>
  );
}
