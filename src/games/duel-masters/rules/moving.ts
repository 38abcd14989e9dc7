// Moving cards between zones, with what that sets off.
import { type Seat, SEATS } from '../../../core/seats';
import { attachedTo, everyInPlay, has, isCreature, isIgnored, might } from './cards';
import type { How } from './commands';
import type { Face, Keyword } from './face';
import { theAttack, topIs } from './frames';
import { cardName, tell, zoneName } from './log';
import type { Card, Game, Placed, Zone } from './state';
import { addEffect, announce, trigger, triggerAll } from './triggers';
import { lift, put } from './zones';

export function entered(game: Game, seat: Seat, card: Card): void {
  trigger(game, seat, card, 'enters');
  if (isCreature(card.face)) announce(game, seat, 'enters', card);
  // A text that was read may have said "your creature" or "your other creature", so its own entry is a question.
  if (card.face.read && isCreature(card.face) && card.face.triggers?.includes('ally-enters')) {
    addEffect(game, { seat, cause: 'ally-enters', face: card.face, unsure: true });
  }
  const sealed = game.sides[seat].battle.cards.some((it) => it.seals);
  if (sealed && has(card, 'command')) tell(game, 'unseal-reminder');
  if (has(card, 'd2')) {
    const older = everyInPlay(game).filter((it) => it.card.id !== card.id && has(it.card, 'd2'));
    move(game, older, 'graveyard');
  }
}

/** The card's "when it enters" ability waits, where nobody has said whether it has one. */
export function mayHaveEntryAbility(game: Game, seat: Seat, face: Face): void {
  const said = face.read || face.triggers?.includes('enters') || face.maybe?.includes('enters');
  if (!said) addEffect(game, { seat, cause: 'enters', face, unsure: true });
}

export function arrive(game: Game, seat: Seat, to: Zone, face: Face, how: How = {}): Card | undefined {
  const card = put(game, seat, to, face, how.tapped);
  if (face.home && to !== face.home && to !== 'battle' && to !== 'abyss') {
    tell(game, 'went-home', { card: cardName(face), zone: zoneName(face.home) });
  }
  // Nobody knows when a card that was missed came in.
  if (card && how.correction) delete card.arrived;
  else if (card && to === 'battle') entered(game, seat, card);
  if (card && to === 'mana' && !face.home && !how.correction) game.last = { did: 'charged', seat, card: card.id };
  return card;
}

/** Opens the question "does anything replace this?" in place of the move, if it should be asked. */
function asksFirst(game: Game, { seat, card }: Placed, to: Zone, how: How, topOnly?: boolean): boolean {
  const kinds: Keyword[] = to === 'graveyard' ? ['replaces-destruction', 'replaces-leaving'] : ['replaces-leaving'];
  const known = kinds.some((kind) => might(card, kind));
  // What a replacement does cannot be replaced again (101.5).
  if (!(how.instead ?? known) || topIs(game, 'event')?.replaced) return false;
  const event = to === 'graveyard' ? 'destruction' : 'leaving';
  game.frames.push({ kind: 'event', id: game.nextId++, event, card: card.id, to, topOnly, claims: [seat] });
  return true;
}

function stays(game: Game, placed: Placed, to: Zone, how: How, topOnly?: boolean): boolean {
  if (placed.zone !== 'battle' || isIgnored(placed.card) || how.correction || to === 'abyss') return false;
  if (!has(placed.card, 'cannot-leave')) return asksFirst(game, placed, to, how, topOnly);
  tell(game, 'cannot-leave', { card: cardName(placed.card.face) });
  return true;
}

/** Auras go with their creature, a weapon cannot stay alone, and cross gear stays behind. */
function letGo(game: Game, host: Card, to: Zone): void {
  for (const attached of attachedTo(game, host)) {
    const seat = SEATS.find((owner) => game.sides[owner].battle.cards.includes(attached))!;
    const { kind } = attached.face;
    if (kind === 'aura' || kind === 'weapon') {
      move(game, [{ seat, zone: 'battle', card: attached }], kind === 'aura' ? to : 'graveyard', { correction: true });
    } else delete attached.on;
  }
}

/** Moves cards at the same time, each with its whole pile. Returns those that really moved. */
export function move(game: Game, cards: Placed[], to: Zone, how: How = {}): Placed[] {
  // The last question opened is answered first, and the turn player's replacements come first (609.9a).
  const asked = cards.toSorted((a, b) => Number(a.seat === game.active) - Number(b.seat === game.active));
  const staying = asked.filter((placed) => stays(game, placed, to, how));
  const moved = cards.filter((placed) => !staying.includes(placed));
  for (const { seat, zone, card } of moved) lift(game, seat, zone, card.id);
  for (const { seat, zone, card } of moved) {
    if (zone === 'battle') letGo(game, card, to);
    for (const face of [card.face, ...(card.under ?? [])]) arrive(game, seat, to, face, how);
    // A castle falls with its shield (304.3), and seals with their card.
    for (const face of card.castles ?? []) put(game, seat, 'graveyard', face);
    game.sides[seat].graveyard.unknown += card.seals ?? 0;
  }
  if (!how.correction) for (const placed of moved) left(game, placed, to);
  return moved;
}

/** Cards that left together no longer watch each other, so each sees only its own leaving (603.5d). */
function left(game: Game, { seat, zone, card }: Placed, to: Zone): void {
  if (zone === 'shields') triggerAll(game, seat, 'shield-leaves');
  if (zone !== 'battle' || isIgnored(card)) return;
  trigger(game, seat, card, 'leaves');
  if (to !== 'graveyard') return;
  trigger(game, seat, card, 'destroyed');
  // A base that is uncovered was not there to see its top card go (603.5c).
  if (isCreature(card.face)) for (const watcher of SEATS) triggerAll(game, watcher, 'other-destroyed', card);
}

export function destroy(game: Game, cards: Placed[], how?: How): void {
  for (const { card } of move(game, cards, 'graveyard', how)) tell(game, 'destroyed', { card: cardName(card.face) });
}

/**
 * Another card or side is showing, with other abilities. One that is no creature wears no gear, drops out of the
 * attack, and may have no tapped state (801.4d).
 */
export function changedFace(game: Game, card: Card): void {
  delete card.spared;
  if (isCreature(card.face)) return;
  if (card.face.kind !== 'tamaseed') delete card.tapped;
  letGo(game, card, 'graveyard');
  const attack = theAttack(game);
  if (card.id === attack?.attacker) attack.left = 'attacker';
  else if (card.id === attack?.target) attack.left ??= attack.blocked ? 'blocker' : 'target';
}

const cannotStandAlone = ({ kind }: Face): boolean => ['spell', 'castle', 'weapon', 'aura'].includes(kind ?? '');

/** Takes one card out of a pile. Under a top card that leaves, the next keeps the state and does not enter (801.4). */
export function peel(game: Game, placed: Placed, index: number, to: Zone, how: How = {}): void {
  // The top card leaves as a creature, so what keeps the creature in play keeps that card too (109.2b, qa 42391).
  if (index === 0 && stays(game, placed, to, how, true)) return;
  const { seat, card } = placed;
  const pile = [card.face, ...card.under!];
  const face = pile.splice(index, 1)[0]!;
  const rebuilt = index === 0 && placed.zone === 'battle';
  while (rebuilt && pile.length > 1 && cannotStandAlone(pile[0]!)) put(game, seat, 'graveyard', pile.shift()!);
  card.face = pile[0]!;
  if (rebuilt) delete card.evolved;
  card.under = pile.length > 1 ? pile.slice(1) : undefined;
  if (rebuilt && cannotStandAlone(card.face)) move(game, [placed], 'graveyard', { correction: true });
  else if (rebuilt) changedFace(game, card);
  arrive(game, seat, to, face, how);
  if (!rebuilt || how.correction) return;
  // Whether a top card that leaves alone was "destroyed" turns on the effect's wording, so that ability is a question.
  const asked = face.triggers?.includes('destroyed') && {
    triggers: face.triggers.filter((moment) => moment !== 'destroyed'),
    maybe: [...(face.maybe ?? []), 'destroyed' as const],
  };
  left(game, { ...placed, card: { id: card.id, face: { ...face, ...asked } } }, to);
}
