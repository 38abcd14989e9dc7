import { fold } from '../reference/fold';

/** A reading in brackets, as in NEXT（ネクスト）, which lists keep or drop as they please. */
const RUBY = /(?<=\S)[(（][ぁ-ヿ]+[)）]/g;

/** What all spellings of one name share. Lists also disagree on symbols: `<Sky>`, `(Sky)`, `~Sky~`. */
export const nameKey = (name: string): string => fold(name.replace(RUBY, '')).replace(/\p{S}/gu, '') || name.trim();

/** The two names of a twinpact or of a card that flips; one name for any other card. */
export const halves = (name: string): string[] => name.split(/[/／]/).map((half) => half.trim());

export function keysOf(name: string, aliases: readonly string[] = []): string {
  const parts = halves(name);
  const names = [name, ...(parts.length > 1 ? parts : []), ...aliases].filter(Boolean);
  return `\n${[...new Set(names.map(nameKey))].join('\n')}\n`;
}

export const mainKey = (keys: string): string => keys.slice(1, keys.indexOf('\n', 1));
