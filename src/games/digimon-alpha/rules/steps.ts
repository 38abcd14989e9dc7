import type { Rule } from './rule-ids';

export const PHASES = ['prepare', 'evolve', 'battle'] as const;
type Phase = (typeof PHASES)[number];

/** A round. Until `act`, the first player does each step and then the other player does. */
export const ROUND = [
  { id: 'ready', phase: 'prepare', rule: 'digimon-ready' },
  { id: 'discard', phase: 'prepare', rule: 'digimon-discard' },
  { id: 'refill', phase: 'prepare', rule: 'digimon-refill' },
  { id: 'lifespan', phase: 'prepare', rule: 'digimon-lifespan' },
  { id: 'set', phase: 'prepare', rule: 'digimon-set' },
  { id: 'cost', phase: 'evolve', rule: 'digimon-cost' },
  { id: 'burst', phase: 'evolve', rule: 'digimon-burst' },
  { id: 'evolve', phase: 'evolve', rule: 'digimon-evolution' },
  { id: 'lineup', phase: 'evolve', rule: 'digimon-line-up' },
  { id: 'act', phase: 'battle', rule: 'digimon-speed' },
] as const satisfies readonly { id: string; phase: Phase; rule: Rule }[];

export type Step = (typeof ROUND)[number]['id'];
export const STEPS: Step[] = ROUND.map((step) => step.id);
export const stepOf = (id: Step): (typeof ROUND)[number] => ROUND[STEPS.indexOf(id)]!;

/** One attack. `alphaRule` is cited in place of `rule` when Digimon attack as a group. */
export const ATTACK = [
  { id: 'declare', rule: 'digimon-attack', alphaRule: 'digimon-alpha-attack' },
  { id: 'defend', rule: 'digimon-defend', alphaRule: 'digimon-alpha-defence' },
  { id: 'attacks', rule: 'digimon-battle-type', alphaRule: 'digimon-battle-type' },
  { id: 'commands', rule: 'digimon-commands', alphaRule: 'digimon-commands' },
  { id: 'compare', rule: 'digimon-result', alphaRule: 'digimon-result' },
  { id: 'delete', rule: 'digimon-delete', alphaRule: 'digimon-delete' },
] as const satisfies readonly { id: string; rule: Rule; alphaRule: Rule }[];

export type AttackStep = (typeof ATTACK)[number]['id'];
