import type { CardReader, Printed } from '../game';
import { MAX_CARDS, MAX_NAME, MAX_TEXT } from '../limits';
import { keysOf } from '../names';
import { type Card, changeShelf, type Facts } from '../records';
import { textOf, unpack } from './files';
import { asRefusal, Refusal } from './refusal';
import { readCards, type Skip } from './shapes';

export interface Skipped {
  why: Skip;
  count: number;
  /** The first few, each as its place and name. */
  examples: string[];
}

export interface Report {
  added: number;
  updated: number;
  unchanged: number;
  /** Further printings of a name. */
  repeats: number;
  skipped: Skipped[];
}

const EXAMPLES = 10;

/** A parser's strings are slices that keep their whole file in memory, until they are copied. */
const detached = (card: Printed): Printed => structuredClone(card);

/** Good lists have a few texts that cannot be read. Above this share, the list itself is damaged. */
const DAMAGED_SHARE = 0.15;

/** A damaged list also drops whole lines without a trace, so none of its cards counts as fully read. */
function doubtIfDamaged(cards: Card[]): void {
  const worded = cards.filter((card) => card.text?.trim());
  if (worded.filter((card) => !card.facts.read).length <= worded.length * DAMAGED_SHARE) return;
  for (const { facts } of cards) for (const side of [facts, facts.other as Facts | undefined]) delete side?.read;
}

/** Reads every file before anything is saved. `progress` goes from 0 to 1. */
export async function readFiles(
  files: readonly File[],
  reader: CardReader,
  progress: (share: number) => void = () => undefined,
): Promise<{ cards: Card[] } & Pick<Report, 'repeats' | 'skipped'>> {
  const cards = new Map<string, Card>();
  const skipped = new Map<Skip, Skipped>();
  let repeats = 0;
  let place = '';

  function skip(why: Skip, at?: number, what = ''): void {
    if (!skipped.has(why)) skipped.set(why, { why, count: 0, examples: [] });
    const group = skipped.get(why)!;
    if (group.count++ < EXAMPLES) group.examples.push(`${place}${at ? ` #${at}` : ''} ${what.slice(0, 80)}`.trim());
  }

  function card(printed: Printed, at: number): void {
    const sides = printed.back ? [printed.cells, printed.back] : [printed.cells];
    const name = (printed.cells.name = printed.cells.name.replace(/[\p{Cc}\u00a0]/gu, ' ').trim());
    if (!name) return skip('noName', at);
    if (sides.some((side) => side.name.length > MAX_NAME)) return skip('longName', at, name);
    if (sides.some((side) => (side.text?.length ?? 0) > MAX_TEXT / 2 - MAX_NAME)) return skip('longText', at, name);
    // The first printing stands, unless only a later one has the text.
    const known = cards.get(name);
    if (known) repeats++;
    if (known && (known.text || !printed.cells.text)) return;
    const { cells, back } = detached(printed);
    cards.set(cells.name, {
      name: cells.name,
      keys: keysOf(cells.name, [back?.name ?? '', cells.alias?.slice(0, MAX_NAME) ?? '']),
      facts: reader.factsOf({ cells, back }, (value) => skip('value', at, `${name}: ${value}`)),
      text: back ? `${cells.text ?? ''}\n\n⇄ ${back.name}\n${back.text ?? ''}` : cells.text,
    });
    if (cards.size > MAX_CARDS) throw new Refusal('tooManyCards');
  }

  for (const [index, file] of files.entries()) {
    place = file.name;
    try {
      for (const { name, bytes, share, packed } of await unpack(file)) {
        place = name;
        progress((index + share) / files.length);
        try {
          readCards(textOf(bytes), reader.columns, { card, skip });
        } catch (error) {
          // An archive holds other files too. A damaged list still stops the import.
          if (!packed || !['noCards', 'noHeadings', 'empty', 'notText'].includes(asRefusal(error).reason)) throw error;
          skip('notAList');
        }
        place = file.name;
      }
    } catch (error) {
      throw Object.assign(asRefusal(error), { file: place });
    }
  }
  if (!cards.size) throw Object.assign(new Refusal('noCards'), { file: place });
  doubtIfDamaged([...cards.values()]);
  return { cards: [...cards.values()], repeats, skipped: [...skipped.values()] };
}

/** Adds the cards in one transaction. For a name that is already there, what the new list says replaces the old. */
export async function saveCards(game: string, cards: readonly Card[]): Promise<Omit<Report, 'repeats' | 'skipped'>> {
  const counts = { added: 0, updated: 0, unchanged: 0 };
  await changeShelf(game, 'imported', (before = []) => {
    const all = new Map(before.map((card) => [card.name, card]));
    for (const card of cards) {
      const old = all.get(card.name);
      // A list with no text, or with damaged text, must not wipe what an earlier one said.
      const poorer = old && (card.text === undefined || (old.facts.read && !card.facts.read));
      const next = poorer ? { ...old, facts: { ...old.facts, ...(card.text === undefined && card.facts) } } : card;
      const same = old && old.text === next.text && JSON.stringify(old.facts) === JSON.stringify(next.facts);
      counts[!old ? 'added' : same ? 'unchanged' : 'updated']++;
      all.set(card.name, next);
    }
    if (all.size > MAX_CARDS) throw new Refusal('tooManyCards');
    return [...all.values()].sort((a, b) => (a.keys < b.keys ? -1 : Number(a.keys > b.keys)));
  }).catch((error: unknown) => Promise.reject(asRefusal(error, 'notSaved')));
  return counts;
}
