// A restricted list, as the player pastes it: names under headings.
import type { Broken, DeckCard } from '../game';
import type { Find } from '../library';
import { halves, nameKey } from '../names';
import { overLimit, total } from './deck';
import { headingWords } from './headings';
import { bareName } from './line';
import { type Line, linesOf, tidy } from './list';

const HEADINGS = Object.entries({
  apart:
    /^(?:nottogether|(?:banned|premium(?:halloffame)?)(?:combos?|combinations?|pairs?)|combos?|(?:プレミアム殿堂|プレ殿|p殿)?コンビ(?:殿堂)?|組合禁止|禁止組合|組合殿堂)(?:cards?|カード|卡)?$/,
  banned:
    /^(?:banned|forbidden|premiumhalloffame|プレミアム殿堂(?:入り)?|プレ殿|[pP]殿堂?|(?:使用)?禁止|白金殿堂)(?:cards?|カード|卡)?$/,
  single: /^(?:onecopy|restricted|limited|halloffame|殿堂(?:入り)?|制限|限制|限一張?)(?:cards?|カード|卡)?$/,
}) as [Kind, RegExp][];

type Kind = 'banned' | 'single' | 'apart';

/** Each entry is one name, or under `apart` the names that may not share a deck. */
export type Restrictions = Record<Kind, string[][]> & { unread: Line[] };

export function readRestrictions(text: string): Restrictions {
  const list: Restrictions = { banned: [], single: [], apart: [], unread: [] };
  let kind: Kind | undefined;
  for (const [at, whole] of linesOf(text).entries()) {
    const line = tidy(whole.slice(0, 1000));
    if (!/\p{L}/u.test(line)) continue;
    const opens = HEADINGS.find(([, pattern]) => pattern.test(headingWords(line)))?.[0];
    const names = (line.match(/《.+?》/g) ?? (kind === 'apart' ? line.split(/\s[+&]\s|[＋＆\t]/) : [line])).map(
      bareName,
    );
    if (opens) kind = opens;
    else if (!kind || (kind === 'apart' && names.length < 2)) list.unread.push({ number: at + 1, text: line });
    else list[kind].push(...(kind === 'apart' ? [names] : names.map((name) => [name])));
  }
  return list;
}

export function checkRestrictions(cards: readonly DeckCard[], list: Restrictions, rule: string, find: Find): Broken[] {
  const frontKey = (name: string): string => nameKey(halves(name)[0]!);
  // Outside the main deck `A/B` is a card that flips, which lists name by its front.
  const keyed = cards.map(({ name, count, zone }) => ({
    count,
    key: nameKey(name),
    front: zone !== 'main' && frontKey(name),
  }));
  const copies = (listed: string): number => {
    const [key, front] = [nameKey(find(listed)?.name ?? listed), frontKey(listed)];
    return total(keyed.filter((card) => card.key === key || card.front === front));
  };
  const held = (entries: string[][], least: number): string[][] =>
    entries.filter((names) => names.every((name) => copies(name) >= least));
  return [
    ...held(list.banned, 1).map(([name]): Broken => ({
      rule,
      text: ['{name} is banned.', '{name}は使用できません。', '{name}禁止使用。'],
      blanks: { name: name! },
    })),
    ...held(list.single, 2).map(([name]) => overLimit(rule, { name: name!, count: copies(name!), zone: 'main' }, 1)),
    ...held(list.apart, 1).map((names): Broken => ({
      rule,
      text: ['Not allowed together: {names}.', '同じデッキに入れられません：{names}', '不能放在同一副牌組：{names}'],
      blanks: { names: names.join(' + ') },
    })),
  ];
}
