// Questions about unfinished work.
import { other, type Seat } from '../../../core/seats';
import type { Attack, Effect, Frame, Running, State } from './state';
import { type Step, STEPS } from './steps';

export const top = (state: State): Frame | undefined => state.frames.at(-1);

export const isRunning = (frame: Frame | undefined): frame is Running => frame !== undefined && 'step' in frame;

export function topIs<Kind extends Frame['kind']>(
  state: State,
  kind: Kind,
): Extract<Frame, { kind: Kind }> | undefined {
  const frame = top(state);
  return frame?.kind === kind ? (frame as Extract<Frame, { kind: Kind }>) : undefined;
}

export const theAttack = (state: State): Attack | undefined => state.frames.find((frame) => frame.kind === 'attack');

export const aboutToBreak = (state: State, shield: number): boolean =>
  state.frames.some((frame) => frame.kind === 'break' && frame.chosen.includes(shield));

export const stepsOf = (state: State, frame: Running): Step[] => STEPS[state.edition][frame.kind];

export const stepOf = (state: State, frame: Running): Step =>
  stepsOf(state, frame).find((step) => step.id === frame.step)!;

/** An attack's battle or break shares the attack's checklist. */
export const rootOf = (state: State, frame: Running): Running =>
  'inAttack' in frame && frame.inAttack ? theAttack(state)! : frame;

export const insideEffect = (state: State, frame: Frame): boolean =>
  state.frames.some((below) => below.kind === 'effect' && below.id < frame.id);

export function answerer(state: State, frame: Running, step: Step): Seat {
  const second = frame.kind === 'break' ? frame.seat : other(state.active);
  return step.who === 'other' ? second : other(second);
}

/** The effect being carried out right now, if nothing has interrupted it. */
export function resolving(state: State): Effect | undefined {
  const frame = topIs(state, 'effect');
  return frame && state.effects.find((effect) => effect.id === frame.effect);
}
