// Turns the deck files of other programs into the plain list that the deck screen shows and edits.
import { MAX_LIST_LENGTH } from '../limits';
import { textOf } from './files';
import { Refusal } from './refusal';
import { COMMON, findHeadings, tableRows, walkXml } from './shapes';

const COLUMNS = {
  name: COMMON.name!,
  count: 'count qty quantity copies amount 枚数 数 數量 張數 number',
  zone: 'zone section board ゾーン 區域',
};

/** OCTGN's .o8d and Cockatrice's .cod. */
function fromXml(text: string): string {
  const lines: string[] = [];
  let card: Record<string, string> | undefined;
  walkXml(
    text,
    (tag, attributes) => {
      if (tag === 'section' || tag === 'zone') lines.push(`\n// ${attributes.name}`);
      if (tag === 'card') card = attributes;
    },
    (tag, inside) => {
      if (tag === 'deckname' && inside.trim()) lines.push(`// ${inside.trim()}`);
      if (tag === 'card') lines.push(`${card!.qty ?? card!.number ?? ''} x ${card!.name ?? inside.trim()}`);
    },
  );
  if (!(card?.qty ?? card?.number)) throw new Refusal('noDeck');
  return `${lines.join('\n').trim()}\n`;
}

/** A spreadsheet with headings. Anything else is left as it is. */
function fromTable(text: string): string {
  const headings = findHeadings(text, COLUMNS);
  const at = new Map(headings?.found);
  if (!headings || !at.has('count')) return text;
  let zone = '';
  const lines = tableRows(text, headings.delimiter).flatMap((row, index) => {
    const cell = (column: string): string => row[at.get(column) ?? -1]?.replace(/\s+/g, ' ').trim() ?? '';
    // The header stays, so that a first row without a count is not taken for a title.
    if (index === headings.row) return ['Count\tName'];
    if (row.every((it) => /^[\s:-]*$/.test(it))) return row.join('').trim() ? [] : [''];
    if (index < headings.row || !cell('name') || !cell('count')) return [row.filter(Boolean).join(' ')];
    const line = `${Number(cell('count')) || cell('count')}\t${cell('name')}`;
    return cell('zone') === zone ? [line] : [`// ${(zone = cell('zone'))}`, line];
  });
  return lines.join('\n');
}

export async function deckText(file: Blob): Promise<string> {
  if (file.size > MAX_LIST_LENGTH) throw new Refusal('listTooLong');
  const text = textOf(new Uint8Array(await file.arrayBuffer()));
  return /^\s*<(?:\?xml|deck\b|cockatrice)/.test(text) ? fromXml(text) : fromTable(text);
}
