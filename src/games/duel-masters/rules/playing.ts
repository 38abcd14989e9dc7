// Playing a card: summoning, evolving, casting, generating, fortifying.
import type { Seat } from '../../../core/seats';
import { attachedTo, inPlay, isCreature } from './cards';
import type { Commands } from './commands';
import type { Face } from './face';
import { theAttack } from './frames';
import { cardName, tell, who } from './log';
import { pay } from './mana';
import { arrive, changedFace, entered } from './moving';
import type { Card, Game } from './state';
import { announce, glimpse } from './triggers';
import { lift, namesake, plainest, put, takeOut, takeUnknown, updated } from './zones';

/** Takes the card that is being played out of its zone, with whatever was known about it there. */
function pickUp(game: Game, { seat, face, from: said = 'hand', card }: Commands['play']): Face {
  // Psychics, draghearts and GR creatures are never in a hand (117.1, 118.1).
  const from = said === 'hand' && card === undefined ? (face.home ?? said) : said;
  if (from === 'outside') return { ...takeUnknown(game, seat, from), ...face };
  const id = card ?? (namesake(game, seat, from, face) ?? plainest(game, seat, from))?.id;
  return updated(id === undefined ? takeUnknown(game, seat, from) : takeOut(game, seat, from, id), face);
}

/** It is the same creature as its bases: tapped if any was, under all their effects, and still attacking (801.2). */
export function evolve(game: Game, seat: Seat, bases: Card[], face: Face): Card {
  const attack = theAttack(game);
  const pile = bases.find(({ id }) => id === attack?.attacker || id === attack?.target) ?? bases[0]!;
  pile.under = bases.flatMap((base) => [base.face, ...(base.under ?? [])]);
  // A card whose text was read and is no evolution is a NEO creature: one only while a card is under it (802.2).
  pile.face = face.read ? face : { ...face, evolution: true };
  pile.evolved = game.turn;
  changedFace(game, pile);
  for (const base of bases.filter((it) => it !== pile)) {
    pile.tapped ||= base.tapped;
    if (base.seals) pile.seals = (pile.seals ?? 0) + base.seals;
    if (base.markers) pile.markers = [...(pile.markers ?? []), ...base.markers];
    for (const attached of attachedTo(game, base)) attached.on = pile.id;
    lift(game, seat, 'battle', base.id);
  }
  return pile;
}

/** The spell's card is counted where it will end up, so that a game with no further touch has the right counts. */
export function cast(game: Game, seat: Seat, face: Face): void {
  put(game, seat, face.abilities?.includes('charger') ? 'mana' : 'graveyard', face);
  announce(game, seat, 'casts');
}

export function fortify(game: Game, seat: Seat, face: Face, on?: number): void {
  const shields = game.sides[seat].shields.cards;
  const shield = shields.find(({ id }) => id === on) ?? shields.at(-1);
  if (shield) shield.castles = [...(shield.castles ?? []), face];
  else put(game, seat, 'graveyard', face);
}

/** Nobody says whether a free card was summoned or only put into play (701.3), and "put" is true of both. */
function verbFor({ pay: paid, onto = [], granted, correction }: Commands['play'], face: Face): string {
  if (correction) return 'placed';
  if (onto.length > 0) return 'evolved';
  if (face.kind === 'spell') return 'cast';
  if (face.kind !== 'castle' && (face.home || (granted && paid === 0))) return 'put';
  return isCreature(face) ? 'summoned' : 'played';
}

export function play(game: Game, command: Commands['play']): void {
  const { seat, onto = [], on, correction } = command;
  // Paid first: a card played from the mana zone helps to pay for itself (601.1c).
  const itself = command.from === 'mana' ? (command.card ?? namesake(game, seat, 'mana', command.face)?.id) : undefined;
  if (command.pay > 0) pay(game.sides[seat], command.pay, command.face.civilizations ?? [], itself);
  const face = pickUp(game, command);
  tell(game, verbFor(command, face), { who: who(seat), card: cardName(face) });

  let card: Card | undefined;
  if (face.kind === 'spell') {
    // It is resolving from the start, so whatever it triggers waits for it, even inside another effect (101.4d).
    const effect = game.nextId++;
    game.effects.push({ id: effect, n: ++game.effectsSoFar, seat, cause: 'spell', face: glimpse(face) });
    game.frames.push({ kind: 'effect', id: game.nextId++, effect });
    game.batch = undefined;
    cast(game, seat, face);
  } else if (face.kind === 'castle') {
    fortify(game, seat, face, on);
  } else if (onto.length > 0) {
    card = evolve(
      game,
      seat,
      onto.map((id) => inPlay(game, id)!.card),
      face,
    );
    if (!correction) entered(game, seat, card);
  } else {
    card = arrive(game, seat, 'battle', face, { correction });
    if (card && inPlay(game, on)) card.on = on;
  }
  game.last = { did: 'played', seat, card: card?.id };
}
