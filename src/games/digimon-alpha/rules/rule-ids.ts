/** The game has no rule numbers, so steps and warnings cite these reference entries. */
export const RULE_IDS = [
  'digimon-winning',
  'digimon-first-player',
  'digimon-ready',
  'digimon-discard',
  'digimon-refill',
  'digimon-redraw',
  'digimon-lifespan',
  'digimon-set',
  'digimon-options',
  'digimon-cost',
  'digimon-burst',
  'digimon-evolution',
  'digimon-line-up',
  'digimon-speed',
  'digimon-attack',
  'digimon-defend',
  'digimon-battle-type',
  'digimon-commands',
  'digimon-result',
  'digimon-delete',
  'digimon-alpha-attack',
  'digimon-alpha-defence',
] as const;

export type Rule = (typeof RULE_IDS)[number];
