import * as v from 'valibot';
import { kept, keptKeys } from '../storage/library';
import { wording } from '../ui/language';
import { MAX_CARDS, MAX_LIST_LENGTH, MAX_LIST_LINES, MAX_NAME, MAX_TEXT } from './limits';
import { type Card, onShelf, type RestrictedList, type SavedDeck, shelfKey, type Shelves } from './records';

const t = wording({
  damaged: [
    'The cards and decks in this backup are damaged.',
    'このバックアップのカードとデッキが壊れています。',
    '這份備份的卡片與牌組已損壞。',
  ],
  tooMany: [
    'With this backup a game would have more than {n} cards.',
    'このバックアップを加えると、1つのゲームのカードが{n}枚を超えます。',
    '加入這份備份後，單一遊戲的卡片會超過 {n} 張。',
  ],
});

const Name = v.pipe(v.string(), v.maxLength(MAX_NAME));
const List = v.pipe(v.string(), v.maxLength(MAX_LIST_LENGTH));
const Cards = v.array(
  v.object({
    name: v.pipe(Name, v.nonEmpty()),
    keys: v.pipe(v.string(), v.maxLength(MAX_TEXT), v.startsWith('\n'), v.endsWith('\n')),
    facts: v.record(v.string(), v.unknown()),
    text: v.optional(v.pipe(v.string(), v.maxLength(MAX_TEXT))),
    own: v.optional(v.picklist(['typed', 'edited'])),
  }),
);
const Entry = v.object({ name: Name, count: v.pipe(v.number(), v.safeInteger(), v.minValue(1)), zone: Name });
const Deck = v.object({
  id: Name,
  name: Name,
  text: List,
  format: v.optional(Name),
  entries: v.pipe(v.array(Entry), v.maxLength(MAX_LIST_LINES)),
});

/** By game. */
const Backup = v.record(
  v.pipe(v.string(), v.regex(/^[a-z\d-]{1,40}$/)),
  v.partial(
    v.object({ imported: Cards, own: Cards, decks: v.array(Deck), restricted: v.object({ date: Name, text: List }) }),
  ),
);

export async function exportLibrary(): Promise<unknown> {
  const games: Record<string, Record<string, unknown>> = {};
  for (const key of await keptKeys()) {
    const [game, shelf] = key.split('/') as [string, string];
    (games[game] ??= {})[shelf] = await kept(key);
  }
  return games;
}

/** What is on this device wins, except that an edit outranks a name typed at the table. */
function mergeCards(here: Card[] = [], brought: Card[]): Card[] {
  const cards = new Map(here.map((card) => [card.name, card]));
  for (const card of brought) {
    const known = cards.get(card.name);
    if (!known || (known.own === 'typed' && card.own === 'edited')) cards.set(card.name, card);
  }
  return [...cards.values()];
}

/** A deck that was changed on both sides is kept twice, so that neither version is lost. */
function mergeDecks(here: SavedDeck[] = [], brought: SavedDeck[]): SavedDeck[] {
  const content = ({ name, text }: SavedDeck): string => `${name}\n${text}`;
  const decks = new Map(here.map((deck) => [content(deck), deck]));
  const ids = new Set(here.map(({ id }) => id));
  for (const deck of brought) {
    if (decks.has(content(deck))) continue;
    let { id } = deck;
    for (let n = ids.size; ids.has(id); n++) id = `restored-${n}`;
    ids.add(id);
    decks.set(content(deck), { ...deck, id });
  }
  return [...decks.values()];
}

const newer = (here: RestrictedList | undefined, brought: RestrictedList): RestrictedList =>
  here && here.date >= brought.date ? here : brought;

/** The records to write so that the library holds the backup's cards, decks and lists beside its own. */
export async function planLibraryImport(
  data: unknown,
): Promise<{ puts: [key: string, value: unknown][] } | { error: string }> {
  const read = v.safeParse(Backup, data ?? {}, { abortEarly: true });
  if (!read.success) return { error: t('damaged') };
  const puts: [string, unknown][] = [];
  for (const [game, brought] of Object.entries(read.output)) {
    const put = (shelf: keyof Shelves, value: unknown): number => puts.push([shelfKey(game, shelf), value]);
    for (const shelf of ['imported', 'own'] as const) {
      if (!brought[shelf]) continue;
      const cards = mergeCards(await onShelf(game, shelf), brought[shelf]);
      if (cards.length > MAX_CARDS) return { error: t('tooMany', { n: MAX_CARDS }) };
      put(shelf, cards);
    }
    if (brought.decks) put('decks', mergeDecks(await onShelf(game, 'decks'), brought.decks));
    if (brought.restricted) put('restricted', newer(await onShelf(game, 'restricted'), brought.restricted));
  }
  return { puts };
}
