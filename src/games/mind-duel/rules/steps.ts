import type { Rule } from './rule-ids';

export const PHASES = [
  { id: 'draw', rule: 'mind-draw' },
  { id: 'main', rule: 'mind-main' },
  { id: 'battle', rule: 'mind-attack' },
  { id: 'adjust', rule: 'mind-adjust' },
  { id: 'end', rule: 'mind-end' },
] as const satisfies readonly { id: string; rule: Rule }[];

export type Phase = (typeof PHASES)[number]['id'];

/** `stops` says when the checklist waits at a step: never, at the guided pace, always, or only for a recheck. */
export const BATTLE_STEPS = [
  { id: 'declare', rule: 'mind-battle', actor: 'attacker', stops: 'never' },
  { id: 'answer', rule: 'mind-magic-card', actor: 'defender', stops: 'guided' },
  { id: 'calculate', rule: 'mind-calculation', actor: 'attacker', stops: 'always' },
  { id: 'adjust', rule: 'mind-adjust', actor: 'attacker', stops: 'recheck' },
  { id: 'result', rule: 'mind-result', actor: 'attacker', stops: 'guided' },
] as const satisfies readonly { id: string; rule: Rule; actor: string; stops: string }[];

export type StepId = (typeof BATTLE_STEPS)[number]['id'];

export const stepIndex = (id: StepId): number => BATTLE_STEPS.findIndex((step) => step.id === id);

/** The next step to wait at, or undefined when the result should be applied. */
export const stepAfter = (id: StepId, quick: boolean, recheck: boolean): StepId | undefined =>
  BATTLE_STEPS.slice(stepIndex(id) + 1).find(
    ({ stops }) => stops === 'always' || (stops === 'guided' && !quick) || (stops === 'recheck' && recheck),
  )?.id;
