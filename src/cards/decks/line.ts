// The ways in which one line of a deck list can be read. The list as a whole decides between them.

export interface Reading {
  form: Form;
  name: string;
  count: number;
}

const N = '(?<count>[0-9０-９]{1,3})';
const NAME = '(?<name>.+?)';
const TIMES = '[×✕✖*＊]';
const UNIT = '(?:枚|張|张|copies|copy|cards?|pcs)';
const SEPARATOR = '[\\s,;:：，、]';

const form = (source: string): RegExp => new RegExp(`^${source}$`, 'u');

/** A line that fits one of these says that its number is a count. */
const SURE = {
  timesBefore: form(
    `${N}(?:\\s*${TIMES}|\\s*[xｘ](?![a-z\\d])|[XＸ](?![A-Za-z\\d-])|\\s*[枚張张])${SEPARATOR}*${NAME}`,
  ),
  bracketBefore: form(
    `(?:[[(（【]${N}[枚張]?[\\])）】]|(?:${TIMES}|[xｘ])${N.replace('count', 'count2')}\\s)\\s*${NAME}`,
  ),
  timesAfter: form(`${NAME}${SEPARATOR}*[(（[]?(?:${TIMES}|(?<![A-Za-z])[xｘ])\\s*${N}[枚張张]?[)）\\]]?`),
  unitAfter: form(`${NAME}(?:${SEPARATOR}|\\s[-–—]\\s)*[(（[]?(?<![0-9０-９])${N}\\s*(?:${UNIT}|[x×])[)）\\]]?`),
};

/** These numbers may as well belong to a name: `4 X Revolver Dragon`, `偽りの名 13`, `13番目の計画`. */
const UNSURE = {
  capitalBefore: form(`${N}\\s+[XＸ]\\s+${NAME}`),
  before: form(`${N}(?:[.,]00?)?(?:\\s[-–—]\\s|${SEPARATOR}+|(?=[《『]))${NAME}`),
  capitalAfter: form(`${NAME}\\s+[XＸ]\\s*${N}`),
  bracketAfter: form(`${NAME}\\s*[(（[]${N}[)）\\]]`),
  after: form(`${NAME}(?:\\s[-–—]\\s|${SEPARATOR}+|(?<=[》』]))${N}`),
  joined: form(`(?<count>[1-9１-９])(?![0-9０-９番号.)])${NAME}`),
};

export type Form = keyof typeof SURE | keyof typeof UNSURE | 'cells';

export const isSure = ({ form }: Reading): boolean => form in SURE || form === 'cells';

const countIn = (text: string): number => parseInt(text.normalize('NFKC'));

/** Without the brackets, quotes and restriction marks that lists put round a name. */
export const bareName = (name: string): string =>
  name
    .trim()
    .replace(/^"((?:[^"]|"")*)"$/, (_, inside: string) => inside.replaceAll('""', '"'))
    .replace(/\s*[(（](?:殿|殿堂|プレ殿|P殿)[)）]$/, '')
    .replace(/[《》『』≪≫]/g, '')
    .replace(/\s+/g, ' ')
    .trim();

const isCount = (cell: string): boolean => /^[x×]?\s*[0-9０-９]{1,3}(?:[.,]00?)?\s*[x×枚張]?$/.test(cell);

/** A row of a pasted table. */
export const cellsOf = (line: string): string[] =>
  line
    .split(/[\t|]/)
    .map((cell) => cell.trim())
    .filter(Boolean);

export function readings(line: string): Reading[] {
  const cells = cellsOf(line);
  const count = cells.find(isCount);
  const name = cells.find((cell) => !isCount(cell) && !/^[x×*]$/i.test(cell));
  if (count && name) return [{ form: 'cells', count: countIn(count.replace(/^[x×]/, '')), name: bareName(name) }];
  const text = cells.join(' ').replace(/^"(\d+)"(?=[,;])|(?<=[,;])"(\d+)"$/, '$1$2');
  return Object.entries({ ...SURE, ...UNSURE }).flatMap(([form, pattern]) => {
    const found = pattern.exec(text)?.groups;
    const name = bareName(found?.name ?? '');
    return found && /\p{L}/u.test(name)
      ? [{ form: form as Form, name, count: countIn(found.count ?? found.count2!) }]
      : [];
  });
}
