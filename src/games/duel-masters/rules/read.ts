import { distinct, readerOf } from '../../../core/schema';
import { SEATS } from '../../../core/seats';
import { isRunning, stepsOf } from './frames';
import { type Frame, State, ZONES } from './state';

function makesSense(state: State, frame: Frame, depth: number): boolean {
  if (frame.kind === 'effect') return state.effects.some(({ id }) => id === frame.effect);
  if (!isRunning(frame)) return true;
  const below = state.frames.slice(0, depth);
  const orphan = 'inAttack' in frame && frame.inAttack && !below.some(({ kind }) => kind === 'attack');
  const second = frame.kind === 'attack' && below.some(({ kind }) => kind === 'attack');
  return !orphan && !second && stepsOf(state, frame).some(({ id }) => id === frame.step);
}

/** Besides the right shape, a state needs ids that are unique and frames that point at something. */
export function read(data: unknown): State | undefined {
  const state = readerOf(State)(data);
  if (!state) return undefined;
  const cards = SEATS.flatMap((seat) => ZONES.flatMap((zone) => state.sides[seat][zone].cards));
  const ids = [...cards, ...state.frames, ...state.effects].map(({ id }) => id);
  const unique = distinct(ids) && ids.every((id) => id < state.nextId);
  const laidOut = SEATS.every((seat) =>
    (['battle', 'mana', 'shields'] as const).every((zone) => state.sides[seat][zone].unknown === 0),
  );
  return unique && laidOut && state.frames.every((frame, depth) => makesSense(state, frame, depth)) ? state : undefined;
}
