// Starting and finishing effects, and the few that the app carries out by itself.
import { tooLate } from './attack';
import { has, inPlay, mayHave, might } from './cards';
import type { Commands } from './commands';
import type { Face } from './face';
import { isRunning, resolving, stepOf, theAttack, top } from './frames';
import { cardName, effectName, tell } from './log';
import { addMarker } from './markers';
import { arrive, destroy, entered, mayHaveEntryAbility, move } from './moving';
import { cast, evolve, fortify } from './playing';
import type { Card, Cause, Effect, Game, Placed } from './state';
import { takeFromHand } from './zones';

/** The attacker that an ability was declared for. One that has been swapped in since is another creature. */
function declaredFor(game: Game, { seat, card }: Effect): Placed | undefined {
  const placed = inPlay(game, card ?? theAttack(game)?.attacker);
  return placed?.seat === seat ? placed : undefined;
}

/** The card from the hand takes over the tapped state and the attack. If either cannot move, neither does (701.26). */
export function swap(game: Game, old: Placed, declared: Face): void {
  const { id, tapped } = old.card;
  if (has(old.card, 'cannot-leave')) return tell(game, 'failed');
  const face = takeFromHand(game, old.seat, declared);
  move(game, [old], 'hand', { instead: false });
  const card = arrive(game, old.seat, 'battle', face, { tapped })!;
  const attack = theAttack(game);
  if (attack?.attacker === id) attack.attacker = card.id;
  mayHaveEntryAbility(game, old.seat, face);
}

/** Each returns false when it cannot be carried out. */
const AUTOMATIC: Partial<Record<Cause, (game: Game, effect: Effect) => boolean>> = {
  slayer(game, { card }) {
    const victim = inPlay(game, card);
    if (victim) destroy(game, [victim]);
    return victim !== undefined;
  },
  'returns-to-deck'(game, { card }) {
    const placed = inPlay(game, card);
    if (placed) move(game, [placed], 'deck');
    return placed !== undefined;
  },
  'revolution-change'(game, effect) {
    const { seat, face = {} } = effect;
    const old = declaredFor(game, effect);
    if (!old) return false;
    const { card } = old;
    if (might(card, 'replaces-leaving') || mayHave(card, 'cannot-leave')) {
      const question = { event: 'leaving', card: card.id, to: 'hand', swap: face } as const;
      game.frames.push({ kind: 'event', id: game.nextId++, claims: [seat], ...question });
    } else swap(game, old, face);
    return true;
  },
  invasion(game, effect) {
    const { seat } = effect;
    const base = declaredFor(game, effect);
    if (!base) return false;
    const face = takeFromHand(game, seat, effect.face ?? {});
    entered(game, seat, evolve(game, seat, [base.card], face));
    mayHaveEntryAbility(game, seat, face);
    return true;
  },
  'ninja-strike'(game, effect) {
    addMarker(summonFromHand(game, effect), { keyword: 'returns-to-deck', until: 'turn', seat: effect.seat });
    return true;
  },
};

/** Only entering is the ability's own work; the card's entry ability joins the ordinary effects (112.3a). */
function summonFromHand(game: Game, { seat, face: declared = {} }: Effect): Card {
  const face = takeFromHand(game, seat, declared);
  const card = arrive(game, seat, 'battle', face)!;
  mayHaveEntryAbility(game, seat, face);
  return card;
}

/** Abilities that play a card from the hand, once the player has said what kind of card it is. */
const PLAYS_A_CARD: Cause[] = [
  'shield-trigger',
  'strike-back',
  'sabaki-z',
  'attack-chance',
  'revolution-0',
  'oni-end',
  'kirifudash',
];

const playedKind = ({ cause, face }: Effect): 'spell' | 'element' | undefined =>
  PLAYS_A_CARD.includes(cause) && face?.kind ? (face.kind === 'spell' ? 'spell' : 'element') : undefined;

function playFromHand(game: Game, effect: Effect, face: Face): void {
  const playing = face.kind === 'spell' ? cast : face.kind === 'castle' ? fortify : undefined;
  if (!playing) return void summonFromHand(game, effect);
  playing(game, effect.seat, takeFromHand(game, effect.seat, face));
}

/** The app does all of it, so starting it also finishes it. */
export const isAutomatic = (effect: Effect): boolean => effect.cause in AUTOMATIC || playedKind(effect) === 'element';

export function forget(game: Game, id: number): void {
  game.effects = game.effects.filter((effect) => effect.id !== id);
  game.frames = game.frames.filter((frame) => frame.kind !== 'effect' || frame.effect !== id);
}

export function startEffect(game: Game, { effect: id, whole, fails }: Commands['start']): void {
  const effect = game.effects.find((candidate) => candidate.id === id)!;
  const frame = top(game);
  // The attacker's own effect belongs before the defender's window (506.3c), however late it was noted.
  const early = isRunning(frame) && frame.step === 'defender-window' && effect.seat === game.active;
  if (isRunning(frame) && !early) {
    frame.closed = true;
    // Starting one says that the declarations are over, so that question needs no answer of its own.
    const window =
      frame.kind === 'attack' && game.pace === 'quick' && stepOf(game, frame).declares && tooLate(game, frame);
    if (window || frame.step === 'shield-abilities') frame.asking = false;
  }
  game.batch = undefined;
  for (const mate of game.effects) if (effect.batch !== undefined && mate.batch === effect.batch) mate.begun = true;

  const done = Boolean(whole || fails) || isAutomatic(effect);
  tell(game, done ? 'resolved' : 'resolving', { effect: effectName(effect) });
  if (done) forget(game, id);
  else game.frames.push({ kind: 'effect', id: game.nextId++, effect: id });

  if (fails || AUTOMATIC[effect.cause]?.(game, effect) === false) tell(game, 'failed');
  else if (playedKind(effect)) playFromHand(game, effect, effect.face!);
}

export function finishEffect(game: Game, { target }: Commands['finish']): void {
  const effect = resolving(game)!;
  tell(game, 'resolved', { effect: effectName(effect) });
  const stopped = inPlay(game, target)?.card;
  if (stopped) {
    addMarker(stopped, { keyword: 'cannot-attack', until: 'turn', seat: effect.seat });
    tell(game, 'stopped', { card: cardName(stopped.face) });
  }
  game.batch = undefined;
  forget(game, effect.id);
}
