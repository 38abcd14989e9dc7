import type { ListedCard } from '../game';
import { MAX_LIST_LENGTH, MAX_LIST_LINES, MAX_NAME } from '../limits';
import { isGroup, zoneOf } from './headings';
import { bareName, cellsOf, type Form, isSure, type Reading, readings } from './line';

export interface Line {
  /** From 1. */
  number: number;
  text: string;
}

export interface DeckList {
  cards: (ListedCard & { line: number })[];
  title?: string;
  /** Titles, headings, totals and comments. */
  headings: Line[];
  unread: Line[];
  refused?: 'ids' | 'listTooLong';
}

interface Row extends Line {
  block: number;
  zone?: string;
  options: Reading[];
  heading?: boolean;
  card?: Reading;
}

/** No card is played in more copies without a marked count, so a larger bare number is a total or part of a name. */
const USUAL_COPIES = 4;
const SMALLEST_DECK = 20;

export const linesOf = (text: string): string[] => text.split(/\r\n|\r|\n/);

export const isTooLong = (text: string): boolean =>
  text.length > MAX_LIST_LENGTH || linesOf(text).length > MAX_LIST_LINES;

/** Without a bullet, invisible marks, or the empty cells that a spreadsheet adds. */
export const tidy = (line: string): string =>
  line
    .replace(/\p{Cf}/gu, '')
    .replace(/^(?:[-*+]\s|[\s,;•・●○■□◆◇])+/, '')
    .replace(/(?<![\s,;])[\s,;]+$/, '');

function rowsOf(text: string): Row[] {
  const rows: Row[] = [];
  let block = 0;
  let zone: string | undefined;
  for (const [at, whole] of linesOf(text).entries()) {
    const line = tidy(whole);
    if (!/[\p{L}\p{N}]/u.test(line)) {
      block++;
      continue;
    }
    const fits = line.length <= MAX_NAME;
    // In a table, `#REF!` is a broken cell.
    const comment = /^(?:\/\/|#(?!\d)[^\t]*$)/.test(line);
    // In `1. Aqua Hulcus x4` the first number only counts lines.
    const options = fits && !comment ? readings(line.replace(/^\d+[.)]\s+/, '')) : [];
    // `4 Zero` is a card, and `40 cards` a total.
    const leads = options.some(({ form, count }) => /before/i.test(form) && count <= USUAL_COPIES);
    const opens = fits && !leads ? zoneOf(line) : undefined;
    const heading = comment || !!opens || (fits && !leads && (isGroup(line) || /^\d+\s*(?:枚|張|cards)$/i.test(line)));
    zone = opens ?? zone;
    rows.push({ number: at + 1, text: line, block, zone, heading, options: heading ? [] : options });
  }
  return rows;
}

/** Picks each line's reading: the one that names a known card, else a marked count, else the list's own habit. */
function choose(rows: Row[], known: (name: string) => boolean): void {
  const uses = new Map<Form, number>();
  for (const { form } of rows.flatMap((row) => row.options)) uses.set(form, (uses.get(form) ?? 0) + 1);
  const usual = (form: Form): boolean => uses.get(form)! * 2 >= rows.length;
  const plausible = ({ form, count }: Reading): boolean =>
    form === 'joined' ? usual(form) : form !== 'after' || usual(form) || count <= USUAL_COPIES;
  for (const row of rows) {
    if (known(bareName(row.text)) && !row.options.some(isSure)) continue;
    row.card =
      row.options.find(({ name }) => known(name)) ??
      row.options.find(isSure) ??
      row.options.filter(plausible).sort((a, b) => uses.get(b.form)! - uses.get(a.form)!)[0];
  }
}

/** `Water rush (40)` is a title and `Blockers (12)` a heading: their numbers add up the lines below. */
function markTotals(rows: Row[], known: (name: string) => boolean): void {
  const below: Reading[] = [];
  for (const row of rows.toReversed()) {
    const { card } = row;
    if (!card) continue;
    let sum = 0;
    const addsUp = below.some(({ count }) => (sum += count) === card.count);
    const isTitle = row === rows[0] && card.count >= SMALLEST_DECK && below.length > 1;
    const isTotal = addsUp && card.count > USUAL_COPIES && card.form !== below[0]!.form;
    const trails = /^(?:bracketAfter|unitAfter|after)$/.test(card.form);
    if (trails && (isTitle || isTotal) && !known(card.name)) row.heading = true;
    else below.unshift(card);
  }
}

/** Reads a list as people write one. Every line with a letter or digit ends up as a card, a heading or unread. */
export function readList(text: string, known: (name: string) => boolean = () => false): DeckList {
  const list: DeckList = { cards: [], headings: [], unread: [] };
  if (isTooLong(text)) return { ...list, refused: 'listTooLong' };
  const rows = rowsOf(text);
  const body = rows.filter((row) => !row.heading);
  const isId = (row: Row): boolean => /^[\d\s,;]+$|^(?:\d+\s*x?\s+)?[\da-f-]{32,}$/i.test(row.text);
  if (body.length > 1 && body.filter(isId).length * 2 > body.length) return { ...list, refused: 'ids' };
  choose(body, known);
  markTotals(body, known);
  const counted = body.filter((row) => row.card).length * 2 >= body.length;

  for (const row of rows) {
    const { number, text, block, zone } = row;
    const name = row.card?.name ?? bareName(cellsOf(text)[0]!.replace(/^\d+[.)]\s+/, ''));
    const count = row.card?.count ?? 1;
    // Without a count it is one card, where the list never counts or something else says that it is a card.
    const isCard = row.card || !counted || known(name) || /^[《『]/.test(text) || (zone ?? 'main') !== 'main';
    const isTitle = row === rows[0] && !zone && (row.heading || !isCard) && text.length <= MAX_NAME;
    if (isTitle && !isGroup(text)) list.title = name.replace(/^(?:\/\/|#+)\s*/, '');
    if (row.heading || isTitle) list.headings.push({ number, text });
    else if (isCard && count && /\p{L}/u.test(name) && text.length <= MAX_NAME)
      list.cards.push({ name, count, zone, block, line: number });
    else list.unread.push({ number, text });
  }
  return list;
}
