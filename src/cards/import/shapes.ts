// From the text of a JSON, CSV, TSV or OCTGN file to rows of cells.
import Papa from 'papaparse';
import { SaxesParser } from 'saxes';
import type { Cells, Printed } from '../game';
import { Refusal } from './refusal';

export type Skip = 'noName' | 'longName' | 'longText' | 'extraCells' | 'notACard' | 'notAList' | 'value';

export interface Sink {
  /** `at` counts rows of a table, and cards elsewhere. */
  card(card: Printed, at: number): void;
  skip(why: Skip, at: number, what?: string): void;
}

export type Columns = Record<string, string>;

/** The columns that every game's lists have. */
export const COMMON: Columns = {
  name: 'name cardname カード名 名前 名称 卡名 卡片名稱 卡牌名稱 名稱 englishname nameen nameja card カード title',
  text: 'text rules rulestext cardtext ability abilities abilitytext effect effects cardeffect effecttext 特殊能力 能力 効果 テキスト 效果 description',
  alias: 'reading kana yomi ruby namekana 読み よみ ふりがな japanesename chinesename 日文名 中文名',
};

const plain = (heading: string): string =>
  heading
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[([].*[)\]]|[^\p{L}\p{N}]/gu, '');

/** For each column that is present, the position of its best heading. */
function locate(headings: readonly string[], columns: Columns): [column: string, at: number][] {
  const found = headings.map(plain);
  return Object.entries(columns).flatMap(([column, names]) => {
    const best = names.split(' ').find((name) => found.includes(name));
    return best ? [[column, found.indexOf(best)] as [string, number]] : [];
  });
}

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function cellText(value: unknown, column: string): string {
  if (Array.isArray(value)) return value.map((part) => cellText(part, column)).join(column === 'text' ? '\n' : '/');
  if (typeof value !== 'string' && typeof value !== 'number') return '';
  // A Mac may write ド as ト and a separate mark.
  return `${value}`.normalize().replace(/\r\n?/g, '\n').trim();
}

/** Reads records that need not all have the same keys. A key that only others have is an empty cell. */
function cellReader(records: readonly object[], columns: Columns): (record: Record<string, unknown>) => Cells {
  const keys = new Set<string>();
  for (const record of records) for (const key in record) keys.add(key);
  const headings = [...keys];
  const found = locate(headings, columns);
  return (record) => {
    const cells: Cells = { name: '' };
    for (const [column, at] of found) cells[column] = cellText(record[headings[at]!], column);
    return cells;
  };
}

/** The cards may be the whole file, a list inside it, lists inside sets, or an object keyed by name. */
function listIn(data: unknown): unknown[] {
  if (Array.isArray(data)) return data.flatMap((it) => (isRecord(it) && Array.isArray(it.cards) ? it.cards : [it]));
  if (!isRecord(data)) return [];
  const inner = data.cards ?? data.data;
  if (inner) return listIn(inner);
  const values = Object.values(data);
  const lists = values.filter((value) => Array.isArray(value) && value.some(isRecord));
  if (lists.length) return listIn(lists.flat());
  return values.every(isRecord) ? Object.entries(data).map(([name, card]) => ({ name, ...(card as object) })) : [];
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    // Chrome and Firefox name the line in their message. Safari does not.
    const line = /line (\d+) column \d+/.exec(String(error))?.[1];
    throw line ? new Refusal('damagedLine', line) : error;
  }
}

function readJson(text: string, columns: Columns, sink: Sink): void {
  const list = listIn(parseJson(text));
  const cellsOf = cellReader(list.filter(isRecord), columns);
  // Names alone could be a list of anything: sets, players, artists.
  if (Object.keys(cellsOf({})).length < 2) throw new Refusal('noCards');
  list.forEach((it, at) => (isRecord(it) ? sink.card({ cells: cellsOf(it) }, at + 1) : sink.skip('notACard', at + 1)));
}

export function walkXml(
  text: string,
  open: (tag: string, attributes: Record<string, string>) => void,
  close?: (tag: string, text: string) => void,
): void {
  const parser = new SaxesParser();
  let inside = '';
  parser.on('opentag', ({ name, attributes }) => {
    inside = '';
    open(name, attributes);
  });
  parser.on('error', () => {
    throw new Refusal('damagedLine', `${parser.line}`);
  });
  parser.on('text', (part) => (inside += part));
  parser.on('cdata', (part) => (inside += part));
  parser.on('closetag', ({ name }) => close?.(name, inside));
  parser.write(text.trim()).close();
}

function readOctgn(text: string, columns: Columns, sink: Sink): void {
  const cards: Record<string, string>[][] = [];
  let root: string | undefined;
  walkXml(text, (tag, { name = '', value = '' }) => {
    if ((root ??= tag) !== 'set') throw new Refusal('noCards');
    if (tag === 'card') cards.push([{ name }]);
    else if (tag === 'alternate') cards.at(-1)?.push({ name });
    else if (tag === 'property' && cards.length) cards.at(-1)!.at(-1)![name] = value;
  });
  const cellsOf = cellReader(cards.flat(), columns);
  cards.forEach(([front, back], at) => sink.card({ cells: cellsOf(front!), back: back && cellsOf(back) }, at + 1));
}

/** Titles and notes may stand above the headings. */
const HEADING_ROWS = 30;

/** The delimiter and row that give the most known headings, one of them the name. */
export function findHeadings(
  text: string,
  columns: Columns,
): { delimiter: string; row: number; found: [string, number][] } | undefined {
  return ['\t', ',', ';', '|']
    .flatMap((delimiter) =>
      Papa.parse<string[]>(text.slice(0, 50_000), { delimiter, preview: HEADING_ROWS }).data.map((cells, row) => ({
        delimiter,
        row,
        found: locate(cells, columns),
      })),
    )
    .filter(({ found }) => found.some(([column]) => column === 'name'))
    .sort((a, b) => b.found.length - a.found.length)[0];
}

export function tableRows(text: string, delimiter: string): string[][] {
  // Files that were put together from several have mixed line ends.
  const { data, errors } = Papa.parse<string[]>(text.replace(/\r\n?/g, '\n'), { delimiter, newline: '\n' });
  // With the delimiter given, quotes are all that can be wrong.
  if (errors[0]) throw new Refusal('strayQuote', `${(errors[0].row ?? 0) + 1}`);
  return data;
}

function readTable(text: string, columns: Columns, sink: Sink): void {
  const headings = findHeadings(text, columns);
  if (!headings) throw new Refusal('noHeadings');
  const { delimiter, row: first, found } = headings;
  const rows = tableRows(text, delimiter);
  const header = rows[first]!;
  for (const [at, row] of rows.entries()) {
    if (at <= first || row.every((cell) => /^[\s:-]*$/.test(cell))) continue;
    const cells: Cells = { name: '' };
    for (const [column, index] of found) cells[column] = cellText(row[index], column);
    const filled = Object.values(cells).filter(Boolean).length;
    const repeatsHeader = found.every(([, index]) => row[index] === header[index]);
    const isNote =
      (cells.name && filled === 1 && found.length > 2) || /^(?:(?:grand |sub)?total|合計|總計):?$/i.test(cells.name);
    if (row.slice(header.length).some((cell) => cell.trim())) sink.skip('extraCells', at + 1, cells.name);
    else if (repeatsHeader || isNote) sink.skip('notACard', at + 1, cells.name);
    else sink.card({ cells }, at + 1);
  }
}

export function readCards(text: string, columns: Columns, sink: Sink): void {
  const read = /^\s*</.test(text) ? readOctgn : /^\s*(?:\{|\[\s*[{[\]"\d])/.test(text) ? readJson : readTable;
  if (/^\s*<(?:!doctype )?html/i.test(text)) throw new Refusal('noCards');
  read(text, { ...COMMON, ...columns }, sink);
}
