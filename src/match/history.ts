import { readTouches } from '../storage/matches';
import { readTouch, type Touch, type Touches } from '../storage/records';

const PAGE = 16;

/** The touches of one game that are in memory. The rest stay stored, so a long game opens as fast as a short one. */
export interface History<State> {
  has(position: number): boolean;
  /** Undefined where the touch is not in memory or cannot be read. */
  at(position: number): Touch<State> | undefined;
  put(position: number, touch: Touch<State>): void;
  /** Brings the touches around `position` into memory, as far as they can be had. */
  fetch(position: number, length: number): Promise<void>;
}

export function historyOf<State>(
  id: string,
  stored: Touches,
  readState: (data: unknown) => State | undefined,
): History<State> {
  const checked = new Map<number, Touch<State> | undefined>();
  return {
    has: (position) => checked.has(position) || stored.has(position),
    at(position) {
      if (!checked.has(position) && stored.has(position))
        checked.set(position, readTouch(stored.get(position), readState));
      return checked.get(position);
    },
    put: (position, touch) => void checked.set(position, touch),
    async fetch(position, length) {
      const [from, to] = [Math.max(0, position - PAGE), Math.min(length - 1, position + PAGE)];
      for (const [at, touch] of await readTouches(id, from, to).catch(() => [])) stored.set(at, touch);
    },
  };
}
