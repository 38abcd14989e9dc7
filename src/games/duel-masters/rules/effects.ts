// Starting and finishing effects, and the few that the app carries out by itself.
import { count, has, inPlay } from './cards';
import type { Commands } from './commands';
import { isRunning, resolving, theAttack, top } from './frames';
import { cardName, effectName, tell } from './log';
import { arrive, destroy, entered, mayHaveEntryAbility, move } from './moving';
import { cast, evolve } from './playing';
import type { Card, Cause, Effect, Game } from './state';
import { takeUnknown } from './zones';

/** Each returns false when it cannot be carried out. */
const AUTOMATIC: Partial<Record<Cause, (game: Game, effect: Effect) => boolean>> = {
  slayer(game, { card }) {
    const victim = inPlay(game, card);
    if (victim) destroy(game, [victim]);
    return victim !== undefined;
  },
  'returns-to-deck'(game, { card }) {
    const placed = inPlay(game, card);
    return placed !== undefined && move(game, [placed], 'deck').length > 0;
  },
  'revolution-change'(game, { seat, face = {} }) {
    const attack = theAttack(game);
    const old = inPlay(game, attack?.attacker);
    // If either half cannot move, nothing moves (701.26b).
    if (!attack || old?.seat !== seat || has(old.card, 'cannot-leave')) return false;
    const { tapped } = old.card;
    takeUnknown(game, seat, 'hand');
    move(game, [old], 'hand', { instead: false });
    attack.attacker = arrive(game, seat, 'battle', face, { tapped })!.id;
    mayHaveEntryAbility(game, seat, face);
    return true;
  },
  invasion(game, { seat, face = {} }) {
    const base = inPlay(game, theAttack(game)?.attacker);
    if (base?.seat !== seat) return false;
    takeUnknown(game, seat, 'hand');
    entered(game, seat, evolve(game, seat, [base.card], face));
    mayHaveEntryAbility(game, seat, face);
    return true;
  },
  'ninja-strike'(game, effect) {
    // The mana is counted now, not when it was declared (112.3c).
    const short = count(game.sides[effect.seat], 'mana') < (effect.face?.ninjaMana ?? 0);
    if (short && !game.light) return false;
    summonFromHand(game, effect).markers = [{ keyword: 'returns-to-deck', until: 'turn', seat: effect.seat }];
    return true;
  },
};

/** Only entering is the ability's own work; the card's entry ability joins the ordinary effects (112.3a). */
function summonFromHand(game: Game, { seat, face = {} }: Effect): Card {
  takeUnknown(game, seat, 'hand');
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

/** The app does all of it, so starting it also finishes it. */
export const isAutomatic = (effect: Effect): boolean => effect.cause in AUTOMATIC || playedKind(effect) === 'element';

export function forget(game: Game, id: number): void {
  game.effects = game.effects.filter((effect) => effect.id !== id);
  game.frames = game.frames.filter((frame) => frame.kind !== 'effect' || frame.effect !== id);
}

export function startEffect(game: Game, { effect: id, whole, fails }: Commands['start']): void {
  const effect = game.effects.find((candidate) => candidate.id === id)!;
  const frame = top(game);
  if (isRunning(frame)) {
    frame.closed = true;
    // Starting one says that the declarations are over, so that question needs no answer of its own.
    if (frame.step === 'shield-abilities') frame.asking = false;
  }
  game.batch = undefined;
  for (const mate of game.effects) if (effect.batch !== undefined && mate.batch === effect.batch) mate.begun = true;

  const done = Boolean(whole || fails) || isAutomatic(effect);
  tell(game, done ? 'resolved' : 'resolving', { effect: effectName(effect) });
  if (done) forget(game, id);
  else game.frames.push({ kind: 'effect', id: game.nextId++, effect: id });

  if (fails || AUTOMATIC[effect.cause]?.(game, effect) === false) tell(game, 'failed');
  else if (playedKind(effect) === 'element') summonFromHand(game, effect);
  else if (playedKind(effect) === 'spell') {
    takeUnknown(game, effect.seat, 'hand');
    cast(game, effect.seat, effect.face!);
  }
}

export function finishEffect(game: Game, { target }: Commands['finish']): void {
  const effect = resolving(game)!;
  tell(game, 'resolved', { effect: effectName(effect) });
  const stopped = inPlay(game, target)?.card;
  if (stopped) {
    stopped.markers = [...(stopped.markers ?? []), { keyword: 'cannot-attack', until: 'turn', seat: effect.seat }];
    tell(game, 'stopped', { card: cardName(stopped.face) });
  }
  game.batch = undefined;
  forget(game, effect.id);
}
