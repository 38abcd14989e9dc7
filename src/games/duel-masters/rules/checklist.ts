// The checklist of the innermost procedure, derived from the step definitions.
import type { Seat } from '../../../core/seats';
import { answerer, isRunning, rootOf, stepOf, stepsOf } from './frames';
import { applies, isShown } from './procedures';
import type { Rule } from './rule-ids';
import type { Running, State } from './state';
import { type Step, type StepId, STEPS } from './steps';

export interface Line {
  id: StepId;
  rule: Rule;
  who: Seat;
  status: 'done' | 'current' | 'coming';
}

export const innermost = (state: State): Running | undefined => state.frames.findLast(isRunning);

export function checklist(state: State): Line[] {
  const frame = innermost(state);
  if (!frame) return [];
  const root = rootOf(state, frame);
  const edition = STEPS[state.edition];
  const after = (running: Running): Step[] => {
    const steps = stepsOf(state, running);
    return steps.slice(steps.indexOf(stepOf(state, running)) + 1).filter((step) => applies(state, running, step));
  };
  const rest = root === frame ? after(frame) : [...after(frame), stepsOf(state, root).at(-1)!];
  const coming = rest
    .flatMap((step) => (step.runs ? edition[step.runs] : [step]))
    .filter((step) => isShown(state, step));
  const every = Object.values(edition).flat();
  const done = root.passed
    .filter((id) => id !== frame.step && !coming.some((step) => step.id === id))
    .flatMap((id) => every.find((step) => step.id === id) ?? []);

  const line =
    (status: Line['status']) =>
    (step: Step): Line => ({
      id: step.id,
      // An attack whose blocker has gone stays blocked, which is a rule of its own.
      rule: step.rule === '505.6a' && root.kind === 'attack' && root.left === 'blocker' ? '507.2c' : step.rule,
      who: answerer(state, frame, step),
      status,
    });
  return [...done.map(line('done')), line('current')(stepOf(state, frame)), ...coming.map(line('coming'))];
}
