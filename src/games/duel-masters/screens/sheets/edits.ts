// One-touch changes to what is known about a card.
import type { Ability, Civilization, Face, Moment } from '../../rules/face';

export const toggled = <T>(list: readonly T[] = [], item: T): T[] =>
  list.includes(item) ? list.filter((it) => it !== item) : [...list, item];

/** Taking the last one back makes the card unknown again, not colourless. */
export function toggleCivilization(face: Face, civilization: Civilization): Face {
  const civilizations = toggled(face.civilizations, civilization);
  return { ...face, civilizations: civilizations.length > 0 ? civilizations : undefined };
}

/** What a player says outright is no longer a question. */
const settled = (face: Face, said: Ability | Moment): Face['maybe'] => face.maybe?.filter((it) => it !== said);

const OPPOSITE: Partial<Record<Ability, Ability>> = { blocker: 'not-blocker', 'not-blocker': 'blocker' };

export const toggleAbility = (face: Face, ability: Ability): Face => ({
  ...face,
  abilities: toggled(face.abilities, ability).filter((it) => it !== OPPOSITE[ability]),
  maybe: settled(face, ability),
});

export const toggleTrigger = (face: Face, moment: Moment): Face => ({
  ...face,
  triggers: toggled(face.triggers, moment),
  maybe: settled(face, moment),
});
