// What a touch on a character means. That depends on whose it is, and on what is half done.
import { soleAttacker } from '../../rules/battle';
import { currentLink } from '../../rules/chain';
import { check } from '../../rules/check';
import { decision } from '../../rules/defeat';
import { ownerOf } from '../../rules/field';
import type { Character } from '../../rules/state';
import { type Duel, pace } from '../duel';
import { CharacterSheet } from '../sheets/CharacterSheet';
import { askValues } from '../sheets/values';

const free = ({ state, editing }: Duel): boolean =>
  !state().battle && !currentLink(state()) && !decision(state()) && !editing();

/** The character that a touch on `target` would attack it with. */
export function attackerOf(duel: Duel, target: Character): Character | undefined {
  const state = duel.state();
  if (!free(duel) || ownerOf(state, target.id) === state.active) return undefined;
  return duel.chosen() ?? soleAttacker(state, target);
}

/** Without a `target` it is a direct attack. */
export function attack(duel: Duel, attacker: Character, target?: Character): void {
  duel.play({ type: 'attack', attacker: attacker.id, target: target?.id, quick: pace() === 'quick' });
  askValues(duel);
}

/** Whether the rules let the chosen character attack the player. */
export function mayAttackDirectly({ state, chosen }: Duel): boolean {
  const attacker = chosen()?.id;
  return attacker !== undefined && check(state(), { type: 'attack', attacker, quick: true }).kind === 'fine';
}

export function openCharacter(duel: Duel, { id }: Character): void {
  duel.intend();
  duel.open(() => <CharacterSheet id={id} />);
}

export function touchCharacter(duel: Duel, character: Character): void {
  const { id } = character;
  const attacker = attackerOf(duel, character);
  if (attacker) return attack(duel, attacker, character);
  if (free(duel) && ownerOf(duel.state(), id) === duel.state().active && id !== duel.chosen()?.id)
    return duel.intend(id);
  openCharacter(duel, character);
}
