import type { JSX } from 'solid-js';
import { Keypad } from '../../../../ui/Keypad';
import { missingValue } from '../../rules/battle';
import { ownerOf } from '../../rules/field';
import type { Character, Stat } from '../../rules/state';
import { t } from '../../text/controls';
import { statName } from '../board/looks';
import { type Duel, useDuel } from '../duel';

const range = (from: number, count: number, step: number): number[] =>
  Array.from({ length: count }, (_, index) => from + index * step);

/** The numbers that are one touch: on a card, and in a change or a loss of life. */
const PRINTED = { attack: range(1000, 20, 100), mind: range(1, 10, 1) };
export const AMOUNTS = { attack: [100, 200, 300, 400, 500, 600, 700, 800, 1000, 1500], mind: range(1, 10, 1) };

export function ValuePad(props: { character: Character; stat: Stat; onDone(): void; onClose(): void }): JSX.Element {
  const { state, play, name, label } = useDuel();
  // Read once: the character is a snapshot, and the pad closes on the first change.
  const { character, stat } = props;
  const owner = name(ownerOf(state(), character.id));
  return (
    <Keypad
      title={t('valueOf', { name: owner, what: label(character), stat: statName(character, stat) })}
      common={PRINTED[stat]}
      onClose={() => props.onClose()}
      onEnter={(value) => {
        play({ type: 'describe', id: character.id, facts: { [stat]: value } });
        props.onDone();
      }}
    />
  );
}

/** Asks, one after another, for the values that the battle needs and nobody has said. */
export function askValues(duel: Duel): void {
  const missing = missingValue(duel.state());
  if (missing)
    duel.open(() => <ValuePad {...missing} onDone={() => askValues(duel)} onClose={duel.close} />, duel.state().active);
  else duel.close();
}
