import { stated } from './import/cells';
import { halves, keysOf, mainKey, nameKey } from './names';
import { type Card, changeShelf, type Facts, onShelf, type SavedDeck } from './records';
import type { SeatDeck } from '../storage/records';

/** A game's cards: the player's own first, then the imported ones. */
export async function loadCards(game: string): Promise<Card[]> {
  const [imported = [], own = []] = await Promise.all([onShelf(game, 'imported'), onShelf(game, 'own')]);
  if (!own.length) return imported;
  const edited = new Set(own.filter((card) => card.own === 'edited').map((card) => card.name));
  const listed = new Set(imported.map((card) => mainKey(card.keys)));
  return [
    ...own.filter((card) => card.own === 'edited' || !listed.has(mainKey(card.keys))),
    ...imported.filter((card) => !edited.has(card.name)),
  ];
}

/** Cards whose names hold every word: the very name first, then names that start so, then the rest. */
export function search(cards: readonly Card[], query: string): readonly Card[] {
  if (!query.trim()) return cards;
  const whole = nameKey(query);
  const words = query
    .split(/\s+/)
    .map(nameKey)
    .filter((word) => /[\p{L}\p{N}]/u.test(word));
  const [start, exact] = [`\n${whole}`, `\n${whole}\n`];
  const ranks: [Card[], Card[], Card[], Card[]] = [[], [], [], []];
  for (const card of cards) {
    const { keys } = card;
    if (keys.includes(whole)) ranks[keys.includes(exact) ? 0 : keys.includes(start) ? 1 : 2].push(card);
    else if (words.length > 1 && words.every((word) => keys.includes(word))) ranks[3].push(card);
  }
  return ([] as Card[]).concat(...ranks);
}

export type Find = (name: string) => Card | undefined;

/** Finds the card that a list means by a name, however it is spelt, or by one of its two sides. */
export function finder(cards: readonly Card[]): Find {
  const byName = new Map(cards.map((card) => [card.name, card]));
  const byKey = new Map<string, Card>();
  const add = (key: string, card: Card): unknown => byKey.has(key) || byKey.set(key, card);
  // Whole names go in first: a twinpact must not stand in for the card that its half is named after.
  for (const card of cards) add(mainKey(card.keys), card);
  for (const card of cards) for (const key of card.keys.split('\n').slice(2, -1)) add(key, card);
  return (name) => {
    const found = byName.get(name) ?? byKey.get(nameKey(name));
    if (found) return found;
    const [front, back] = halves(name).map(nameKey);
    const flips = back ? byKey.get(front!) : undefined;
    return flips?.keys.includes(`\n${back}\n`) ? flips : undefined;
  };
}

/** Keeps a card that was named at the table. What is said now adds to what was said before. */
export const remember = (game: string, name: string, facts: Facts): Promise<void> =>
  changeShelf(game, 'own', (own = []) => {
    const before = own.find((card) => mainKey(card.keys) === nameKey(name));
    if (before?.own === 'edited') return own;
    const card: Card = { name, keys: keysOf(name), facts: { ...before?.facts, ...stated(facts), name }, own: 'typed' };
    return [card, ...own.filter((it) => it !== before)];
  });

/** `was` is the name that the card had before this edit. */
export const saveEdit = (game: string, card: Card, was = card.name): Promise<void> =>
  changeShelf(game, 'own', (own = []) => [
    { ...card, own: 'edited' },
    ...own.filter(({ name }) => name !== was && name !== card.name),
  ]);

/** Drops the player's own version of a card, which brings back the imported one if there is one. */
export const forget = (game: string, name: string): Promise<void> =>
  changeShelf(game, 'own', (own = []) => own.filter((card) => card.name !== name));

/** A sideboard, and cards that start in play, are never offered at the table. */
const DEALT = ['main', 'hyperspatial', 'gr'];

/** The copy of a deck that a game keeps: each distinct card's facts as the library has them now. */
export async function seatDeck(game: string, deck: SavedDeck): Promise<SeatDeck> {
  const find = finder(await loadCards(game));
  return {
    name: deck.name,
    cards: deck.entries
      .filter(({ zone }) => DEALT.includes(zone))
      .map(({ name, count, zone }) => ({ name, ...find(name)?.facts, count, zone })),
  };
}
