// The deck list being worked on, and the saved ones beside it.
import { nanoid } from 'nanoid';
import { type Accessor, createEffect, createMemo, createSignal } from 'solid-js';
import { type Deck, readDeck } from '../decks/deck';
import { readList } from '../decks/list';
import { refused } from '../import/refusal';
import { type Find, finder } from '../library';
import { changeShelf, onShelf, type SavedDeck } from '../records';
import type { Shelf } from './shelf';
import { refusal, t } from './words';

type Draft = Omit<SavedDeck, 'entries'>;

export interface Desk {
  saved: Accessor<SavedDeck[]>;
  draft: Accessor<Draft>;
  /** An unsaved list that another was opened over. */
  setAside: Accessor<Draft | undefined>;
  deck: Accessor<Deck>;
  find: Accessor<Find>;
  format: Accessor<string | undefined>;
  /** Its name, or else the one that it would be saved under. */
  title: Accessor<string>;
  stored: Accessor<SavedDeck | undefined>;
  changed: Accessor<boolean>;
  trouble: Accessor<string | undefined>;
  edit(change: Partial<Draft>): void;
  paste(list: string): void;
  /** Without a deck, a new one. */
  open(next?: Draft): void;
  openFile(file: File): Promise<void>;
  save(): Promise<void>;
  /** The list stays on screen, so Save undoes this. */
  remove(): Promise<void>;
}

export const MAX_TITLE = 80;

/** The start of a deck file, or of a table with headings. */
const FILE_LIKE = /^\s*<[?a-z]|(?:name|名)"?\s*[,;\t|]|[,;\t|]\s*"?(?:card ?)?(?:name|.*名)"?$/im;

/** By game. A list in the making survives a visit to the cards or the rules. */
const drafts = new Map<string, Draft>();

const blank = (): Draft => ({ id: nanoid(), name: '', text: '' });

export function openDesk(shelf: Shelf): Desk {
  const game = shelf.game.id;
  const rules = shelf.game.cards.deck;
  const [saved, setSaved] = createSignal<SavedDeck[]>([]);
  const [draft, setDraft] = createSignal(drafts.get(game) ?? blank());
  const [setAside, putAside] = createSignal<Draft>();
  const [trouble, setTrouble] = createSignal<string>();
  const load = async (): Promise<void> => void setSaved((await onShelf(game, 'decks')) ?? []);
  // The shelf says so when storage cannot be read.
  load().catch(() => undefined);
  createEffect(() => drafts.set(game, draft()));

  const find = createMemo(() => finder(shelf.cards() ?? []));
  const text = createMemo(() => draft().text);
  const format = createMemo(() => draft().format ?? Object.keys(rules.formats ?? {})[0]);
  const deck = createMemo(() => readDeck(text(), rules, find(), format()));
  const stored = (): SavedDeck | undefined => saved().find(({ id }) => id === draft().id);
  const changed = (): boolean => (['name', 'text', 'format'] as const).some((it) => stored()?.[it] !== draft()[it]);
  const title = (): string =>
    (draft().name.trim() || deck().title || t('untitled', { n: saved().length + 1 })).slice(0, MAX_TITLE);

  function edit(change: Partial<Draft>): void {
    setTrouble(undefined);
    setDraft({ ...draft(), ...change });
  }
  function open(next = blank()): void {
    if (changed() && text().trim()) putAside(draft());
    else if (next === setAside()) putAside(undefined);
    setTrouble(undefined);
    setDraft(next);
  }
  async function convert(file: Blob & { name?: string }, use: (list: string) => void): Promise<void> {
    const result = await shelf.ask(async (work) => work.deckText(file)).catch(refused);
    if (typeof result === 'string') use(result.replace(/\r\n?/g, '\n'));
    else setTrouble(refusal({ ...result, file: file.name }));
  }
  /** Puts `kept`, or nothing, in the place of a saved deck. */
  const store = (id: string, ...kept: SavedDeck[]): Promise<void> =>
    changeShelf(game, 'decks', (decks = []) =>
      [...decks.filter((it) => it.id !== id), ...kept].sort((a, b) => a.name.localeCompare(b.name)),
    )
      .then(load)
      .catch(() => void setTrouble(t('notSaved')));

  return {
    saved,
    draft,
    setAside,
    deck,
    find,
    format,
    title,
    stored,
    changed,
    trouble,
    edit,
    open,
    paste(list) {
      edit({ text: list });
      if (FILE_LIKE.test(list.slice(0, 2000)))
        void convert(new Blob([list]), (plain) => text() === list && edit({ text: plain }));
    },
    openFile: (file) =>
      convert(file, (list) => {
        const name = (readList(list).title ?? file.name.replace(/\.\w+$/, '')).slice(0, MAX_TITLE);
        open({ ...blank(), format: draft().format, text: list, name });
      }),
    save() {
      edit({ name: title() });
      const mine = { ...draft(), entries: deck().cards.map(({ name, count, zone }) => ({ name, count, zone })) };
      return store(mine.id, mine);
    },
    remove: () => store(draft().id),
  };
}
