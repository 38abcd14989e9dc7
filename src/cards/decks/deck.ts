import { distance } from 'fastest-levenshtein';
import type { Words } from '../../core/text';
import type { Broken, DeckCard, DeckRules, Remark } from '../game';
import type { Find } from '../library';
import { mainKey, nameKey } from '../names';
import type { Card } from '../records';
import { type DeckList, linesOf, readList } from './list';

export type Deck = Omit<DeckList, 'cards'> & {
  /** One for each name in each zone, with the lines that it stands on. */
  cards: (DeckCard & { lines: number[] })[];
  remarks: Remark[];
};

export function readDeck(text: string, rules: DeckRules, find: Find, format?: string): Deck {
  const list = readList(text, (name) => !!find(name));
  const lines = list.cards.map((line) => {
    const { name = line.name, facts, text } = find(line.name) ?? {};
    return { ...line, name, facts, text };
  });
  const { zones, remarks } = rules.place?.(lines, format) ?? {
    zones: lines.map((it) => it.zone ?? 'main'),
    remarks: [],
  };
  const cards = new Map<string, Deck['cards'][number]>();
  for (const [at, { name, count, facts, text, line }] of lines.entries()) {
    const zone = zones[at]!;
    const key = `${zone} ${nameKey(name)}`;
    if (!cards.has(key)) cards.set(key, { name, count: 0, zone, facts, text, lines: [] });
    cards.get(key)!.count += count;
    cards.get(key)!.lines.push(line);
  }
  return { ...list, cards: [...cards.values()], remarks };
}

export const inZone = <Listed extends { zone?: string }>(cards: readonly Listed[], zone: string): Listed[] =>
  cards.filter((card) => card.zone === zone);

/** The zones that hold a card: the game's own in their order, then any other. */
export const zonesIn = ({ cards }: Deck, zones: Words): string[] =>
  [...new Set([...Object.keys(zones), ...cards.map(({ zone }) => zone)])].filter((zone) => inZone(cards, zone).length);

export const total = (cards: readonly { count: number }[]): number => cards.reduce((sum, { count }) => sum + count, 0);

export const overLimit = (rule: string, { name, count }: DeckCard, limit: number): Broken => ({
  rule,
  text: [
    '{name}: {count} copies, at most {limit}.',
    '{name}：{count}枚（{limit}枚まで）。',
    '{name}：{count} 張，最多 {limit} 張。',
  ],
  blanks: { name, count, limit },
});

/** The library names nearest to one that it does not have. */
export function suggestions(cards: readonly Card[], name: string): string[] {
  const key = nameKey(name);
  const reach = Math.min(4, Math.ceil(key.length / 5));
  const near: [name: string, away: number][] = [];
  for (const card of cards) {
    const other = mainKey(card.keys);
    const away = Math.abs(other.length - key.length) <= reach ? distance(key, other) : Infinity;
    if (away <= reach) near.push([card.name, away]);
    // People leave out half of a long name.
    else if (key.length > 3 && other.includes(key)) near.push([card.name, reach + other.length]);
  }
  return near
    .sort((a, b) => a[1] - b[1])
    .slice(0, 3)
    .map(([found]) => found);
}

/** Rewrites the lines that hold a card, under another name. */
export function rename(text: string, lines: readonly number[], from: string, to: string): string {
  const anySpacing = new RegExp(from.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&').replace(/ /g, '\\s+'));
  return linesOf(text)
    .map((line, at) => (lines.includes(at + 1) ? line.replace(anySpacing, () => to) : line))
    .join('\n');
}

/** A clean list that reads back as the same deck. Lines that were not understood stay, as comments. */
export function writeDeck(name: string, deck: Deck, zones: Words): string {
  const sections = zonesIn(deck, zones).map((zone) => [
    `// ${zones[zone]?.[0] ?? 'Sideboard'}`,
    ...inZone(deck.cards, zone).map((card) => `${card.count} x ${card.name}`),
  ]);
  const parts = [name ? [`// ${name}`] : [], ...sections, deck.unread.map(({ text }) => `// ? ${text}`)];
  return parts.flatMap((lines) => (lines.length ? [`${lines.join('\n')}\n`] : [])).join('\n');
}

/** The zones of a game that has nothing beside its deck. */
export const MAIN_ONLY: Words = { main: ['Deck', 'デッキ', '牌組'] };
