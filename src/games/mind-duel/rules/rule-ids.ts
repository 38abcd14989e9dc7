/** Every rule that steps, warnings and results cite. The game has no rule numbers, so these are entry ids. */
export const RULE_IDS = [
  'mind-abyss',
  'mind-adjust',
  'mind-annihilate',
  'mind-attack',
  'mind-barrier',
  'mind-battle',
  'mind-calculation',
  'mind-chain',
  'mind-changes',
  'mind-deck',
  'mind-destroy',
  'mind-direct',
  'mind-draw',
  'mind-end',
  'mind-losing',
  'mind-magic-card',
  'mind-main',
  'mind-main-life',
  'mind-mind-life',
  'mind-open-points',
  'mind-physical-card',
  'mind-result',
  'mind-switch',
] as const;

export type Rule = (typeof RULE_IDS)[number];
