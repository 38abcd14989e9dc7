import { type Message, message } from '../../../core/text';
import type { Link, State } from './state';

/** The links in the order that they will resolve. One that has started finishes first. */
export function inOrder({ chain, readings, resolving }: State): Link[] {
  const order = readings.lastFirst ? chain.toReversed() : chain;
  return order.toSorted((a, b) => Number(b.id === resolving) - Number(a.id === resolving));
}

export const currentLink = (state: State): Link | undefined => inOrder(state)[0];

/** The activation that the current link answered, and so can negate. */
export const answered = (state: State): Link | undefined =>
  state.chain.findLast((link) => link.id < currentLink(state)!.id);

export const linkName = ({ seat, source, name }: Link): Message =>
  message('link', { who: { seat }, what: name || message(`source.${source}`) });

/** Resolved or negated, a used card goes to the Abyss. */
export function leaveChain(state: State, { id, seat, source }: Link): void {
  state.chain = state.chain.filter((link) => link.id !== id);
  if (state.resolving === id) delete state.resolving;
  if (source !== 'ability') state.players[seat].abyss++;
}
