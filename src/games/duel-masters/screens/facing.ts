import type { Seat } from '../../../core/seats';
import { answerer, isRunning, resolving, stepOf, top } from '../rules/frames';
import type { Standing } from '../rules/order';
import { prevailing } from '../rules/replacement';
import type { State } from '../rules/state';

/** The player who must answer the open prompt. */
export function mustAnswer(state: State, order: Standing[]): Seat {
  const frame = top(state);
  const next = order.find((standing) => standing.state === 'next');
  if (next) return next.effect.seat;
  if (isRunning(frame)) return answerer(state, frame, stepOf(state, frame));
  const claim = frame?.kind === 'event' && frame.replaced ? prevailing(state, frame) : undefined;
  return claim && claim !== 'spell' ? claim : (resolving(state)?.seat ?? state.active);
}
