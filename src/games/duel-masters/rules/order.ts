// Which waiting effect may resolve now, which waits, and why (101.4).
import { insideEffect, isRunning, stepOf, top } from './frames';
import type { Rule } from './rule-ids';
import type { Effect, Frame, State } from './state';

export const REASONS = {
  resolving: '101.4d',
  interrupted: '101.4g',
  'shield-now': '101.4a',
  'strike-back-now': '112.3b',
  'turn-player-now': '101.4a',
  'other-now': '101.4c',
  'shields-first': '101.4a',
  'newer-shields-first': '101.4g',
  'turn-player-first': '101.4a',
  'effect-first': '101.4d',
  'battle-first': '701.13e',
  'break-first': '603.7b',
  'before-break-first': '509.4',
  'declarations-first': '500.2',
  'replacement-first': '101.5',
  'shields-last': 'edition-2010-order',
  'shields-together': 'edition-2010-order',
} satisfies Record<string, Rule>;
export type Reason = keyof typeof REASONS;

export interface Standing {
  effect: Effect;
  state: 'resolving' | 'next' | 'waiting';
  why: Reason;
  rule: Rule;
}

const isShield = (effect: Effect): boolean => effect.batch !== undefined;

/** In 2010 they have no priority, only a place of their own. */
const shieldsFirst = (state: State): Reason => (state.edition === '2010' ? 'shields-together' : 'shields-first');

/** A resolving effect, and a battle or break that an effect caused, must finish before anything older. */
const opensScope = (state: State, frame: Frame): boolean =>
  frame.kind === 'effect' ||
  (frame.kind === 'battle' && !frame.inAttack) ||
  (frame.kind === 'break' && insideEffect(state, frame));

/** Why unfinished work keeps this effect back, whatever else is waiting. */
function heldBack(state: State, effect: Effect): Reason | undefined {
  const frame = top(state);
  if (frame?.kind === 'event') return 'replacement-first';

  const scope = state.frames.findLast((open) => opensScope(state, open));
  const older = scope !== undefined && effect.id < scope.id;
  if (scope?.kind === 'effect' && (older || !isShield(effect) || state.edition === '2010')) return 'effect-first';
  if (scope?.kind === 'battle') {
    const afterBattle = effect.cause === 'slayer' || effect.cause === 'after-battle';
    // What a Slayer's destruction triggers joins the older effects: the battle is over by then.
    if (older || (scope.step === 'after-battle' && !afterBattle && !isShield(effect))) return 'battle-first';
  }
  if (scope?.kind === 'break') {
    // Once a "before the break" ability has triggered, other waiting effects also precede the break (603.7a).
    const open = scope.step === 'before-break' && scope.heralded;
    // Shield abilities of both players that one effect sets off are one batch, whichever break came first (101.4a).
    const joined = state.effects.some(({ id, batch }) => batch === effect.batch && id > scope.id);
    if (older && (isShield(effect) ? !joined : effect.cause === 'before-break')) return 'break-first';
    if (!open && !isShield(effect)) return 'effect-first';
  }

  const only = isRunning(frame) && !isShield(effect) ? stepOf(state, frame).only : undefined;
  if (only === 'shields') return state.effects.some(isShield) ? shieldsFirst(state) : 'declarations-first';
  return only === 'turn-player' && effect.seat !== state.active ? 'turn-player-first' : undefined;
}

/**
 * Lower goes first:
 * 1. shield abilities, then "before the break" abilities, then the rest; in 2010, shield triggers come last until
 *    one of their batch has started
 * 2. the newest batch of shield abilities
 * 3. the turn player
 */
function rank(state: State, effect: Effect): [kind: number, batch: number, seat: number] {
  const shield = state.edition === 'current' || effect.begun ? 0 : 3;
  const kind = isShield(effect) ? shield : effect.cause === 'before-break' ? 1 : 2;
  return [kind, -(effect.batch ?? 0), effect.seat === state.active ? 0 : 1];
}

function compare(state: State, a: Effect, b: Effect): number {
  const [first, second] = [rank(state, a), rank(state, b)];
  return first[0] - second[0] || first[1] - second[1] || first[2] - second[2];
}

function behind(state: State, effect: Effect, leader: Effect): Reason {
  const [mine, theirs] = [rank(state, effect), rank(state, leader)];
  if (mine[0] === theirs[0]) return mine[1] === theirs[1] ? 'turn-player-first' : 'newer-shields-first';
  if (isShield(leader)) return shieldsFirst(state);
  return isShield(effect) ? 'shields-last' : 'before-break-first';
}

function whyNow(state: State, effect: Effect): Reason {
  if (!isShield(effect)) return effect.seat === state.active ? 'turn-player-now' : 'other-now';
  if (state.edition === '2010') return 'shields-together';
  // Nobody has said which cards the hand held, so the players are told what to check.
  return effect.cause === 'strike-back' ? 'strike-back-now' : 'shield-now';
}

/** Every unfinished effect, in the order in which they would finish if nothing else happened. */
export function effectOrder(state: State): Standing[] {
  if (state.effects.length === 0) return [];
  const stand = (effect: Effect, as: Standing['state'], why: Reason, cited = why): Standing => ({
    effect,
    state: as,
    why,
    rule: state.edition === '2010' ? 'edition-2010-order' : REASONS[cited],
  });
  const started = state.frames.flatMap((frame) => (frame.kind === 'effect' ? [frame] : [])).toReversed();
  const waiting = state.effects
    .filter(({ id }) => !started.some(({ effect }) => effect === id))
    .toSorted((a, b) => compare(state, a, b));
  const free = waiting.filter((effect) => !heldBack(state, effect));

  const ahead = free.map((effect) => {
    if (compare(state, effect, free[0]!) > 0) return stand(effect, 'waiting', behind(state, effect, free[0]!));
    return stand(effect, 'next', whyNow(state, effect));
  });
  const open = started.map((frame, depth) => {
    const interrupted = depth > 0 || free.length > 0 || top(state)?.kind !== 'effect';
    const effect = state.effects.find((it) => it.id === frame.effect)!;
    // A spell, battle or replacement inside it is part of it. Only a shield ability declared since it began cuts in.
    const cutIn = state.effects.some((it) => isShield(it) && it.id > frame.id);
    return stand(effect, 'resolving', interrupted ? 'interrupted' : 'resolving', cutIn ? 'interrupted' : 'resolving');
  });
  const held = waiting.filter((effect) => !free.includes(effect));
  return [...ahead, ...open, ...held.map((effect) => stand(effect, 'waiting', heldBack(state, effect)!))];
}

/** The effects that may be chosen now. These, and not a non-empty pool, are what hold a step. */
export const eligible = (state: State): Effect[] =>
  effectOrder(state).flatMap((standing) => (standing.state === 'next' ? [standing.effect] : []));
