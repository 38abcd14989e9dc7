import { createMemo, createSelector, type JSX } from 'solid-js';
import type { Seat } from '../../../../core/seats';
import { CardField } from '../../../../table/CardField';
import { battleKind, fighter } from '../../rules/battle';
import { mayAttack } from '../../rules/field';
import { t } from '../../text/controls';
import { useDuel } from '../duel';
import { CharacterCard } from './CharacterCard';
import { attackerOf, touchCharacter } from './touches';

export function Field(props: { seat: Seat }): JSX.Element {
  const duel = useDuel();
  const { state } = duel;
  const field = createMemo(() => state().players[props.seat].field);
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
    <CardField seat={props.seat} label={t('field')} cards={field()} active={state().active === props.seat}>
      {(character, id) => (
        <CharacterCard
          character={character()}
          chosen={chosen(id)}
          fighting={fighting(id)}
          hinted={hinted(id)}
          onTouch={() => touchCharacter(duel, character())}
        />
      )}
    </CardField>
  );
}
