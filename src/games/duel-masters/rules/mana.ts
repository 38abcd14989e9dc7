// Choosing which mana pays for a card (112.2).
import { type Civilization, civilizationsOf, isMulticolour } from './face';
import type { Card, Side } from './state';

export const untappedMana = (side: Side): number => side.mana.cards.filter((card) => !card.tapped).length;

/** Mana whose civilizations nobody has fully said may be of any. */
function couldBe({ face }: Card, civilization: Civilization): boolean {
  const known = civilizationsOf(face);
  return !known || known.includes(civilization) || (isMulticolour(face) && known.length < 2);
}

/** A different card for each civilization (112.2a), by augmenting paths, trying `mana` in order. */
function cover(mana: Card[], needed: Civilization[]): Card[] | undefined {
  const pays = new Map<Card, Civilization>();
  const assign = (civilization: Civilization, tried: Set<Card>): boolean => {
    const able = mana.filter((card) => couldBe(card, civilization));
    const sure = (card: Card): number => Number(civilizationsOf(card.face)?.includes(civilization) ?? false);
    const free = able.filter((card) => !pays.has(card)).toSorted((a, b) => sure(b) - sure(a))[0];
    const found = free ?? able.find((card) => !tried.has(card) && assign(pays.get(card)!, tried.add(card)));
    if (found) pays.set(found, civilization);
    return found !== undefined;
  };
  return needed.every((civilization) => assign(civilization, new Set())) ? [...pays.keys()] : undefined;
}

/** What a payment may use. The app's earlier guesses are open to change, so that a guess never causes a warning. */
const usable = (side: Side): Card[] => [
  ...side.mana.cards.filter((card) => card.guessed),
  ...side.mana.cards.filter((card) => !card.tapped),
];

/** Mana described since may show that an earlier payment was not as recorded, which is no fault of the next. */
const stillOwed = (side: Side): Civilization[] => (cover(usable(side), side.owed) ? side.owed : []);

export const canCover = (side: Side, civilizations: Civilization[]): boolean =>
  cover(usable(side), [...stillOwed(side), ...civilizations]) !== undefined;

/** Every civilization is paid even where a discount leaves fewer to pay (112.2b). */
export const manaNeeded = (amount: number, civilizations: Civilization[]): number =>
  amount && Math.max(amount, civilizations.length);

/** Taps as much as it can, beginning with the card `first`. */
export function pay(side: Side, amount: number, civilizations: Civilization[], first?: number): void {
  const mana = usable(side).toSorted((a, b) => Number(b.id === first) - Number(a.id === first));
  const total = mana.filter((card) => card.guessed).length + manaNeeded(amount, civilizations);
  side.owed = [...stillOwed(side), ...(canCover(side, civilizations) ? civilizations : [])];
  const coloured = cover(mana, side.owed) ?? [];
  const tapped = [...new Set([...coloured, ...mana])].slice(0, total);
  for (const card of mana) {
    if (tapped.includes(card)) card.tapped = card.guessed = true;
    else if (card.tapped) card.tapped = card.guessed = undefined;
  }
}

/** The players have said how the mana lies, so nothing about it is a guess any more. */
export function confirmMana(side: Side): void {
  side.owed = [];
  for (const card of side.mana.cards) if (card.guessed) delete card.guessed;
}
