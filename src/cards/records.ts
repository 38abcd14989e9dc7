// What the library keeps, and under which keys.
import { change, kept } from '../storage/library';

/** What a game knows about a card. Opaque here: each game validates its own when it reads them. */
export type Facts = Record<string, unknown>;

export interface Card {
  name: string;
  /** Its folded names, each between line breaks: the whole name first, then halves, backs and readings. */
  keys: string;
  facts: Facts;
  text?: string;
  /** Absent on an imported card. An edit outranks an import, which outranks a name typed at the table. */
  own?: 'typed' | 'edited';
}

export interface DeckEntry {
  name: string;
  count: number;
  zone: string;
}

export interface SavedDeck {
  id: string;
  name: string;
  /** The list as the player wrote it. */
  text: string;
  format?: string;
  entries: DeckEntry[];
}

export interface RestrictedList {
  date: string;
  text: string;
}

/** Each game has one record of each kind. */
export interface Shelves {
  imported: Card[];
  own: Card[];
  decks: SavedDeck[];
  restricted: RestrictedList;
}

export const shelfKey = (game: string, shelf: keyof Shelves): string => `${game}/${shelf}`;

export const onShelf = <Shelf extends keyof Shelves>(game: string, shelf: Shelf): Promise<Shelves[Shelf] | undefined> =>
  kept(shelfKey(game, shelf)) as Promise<Shelves[Shelf] | undefined>;

export const changeShelf = <Shelf extends keyof Shelves>(
  game: string,
  shelf: Shelf,
  next: (now: Shelves[Shelf] | undefined) => Shelves[Shelf] | undefined,
): Promise<void> => change(shelfKey(game, shelf), (now) => next(now as Shelves[Shelf] | undefined));
