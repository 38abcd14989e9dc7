import * as v from 'valibot';
import { inZone, overLimit, total } from '../../../cards/decks/deck';
import type { Broken, DeckCard, DeckRules, ListedCard, Remark } from '../../../cards/game';
import { halves, nameKey } from '../../../cards/names';
import type { Facts } from '../../../cards/records';
import { Face } from '../rules/face';
import { ZONES } from './words';

const DECK = 40;
const HYPERSPATIAL = 8;
const GR = 12;
const PER_PLAN = 5;

type Named = Pick<DeckCard, 'name' | 'facts' | 'text'>;

export function faceOf(facts: Facts | undefined): Face {
  const read = v.safeParse(Face, facts);
  return read.success ? read.output : {};
}

const calledAny = (...names: string[]): ((card: Named) => boolean) => {
  const keys = new Set(names.map(nameKey));
  return ({ name }) => keys.has(nameKey(halves(name)[0]!));
};

const isPlan = calledAny('13番目の計画', '13番目の計画（サーティーン・プラン）', 'Invincible Thirteen');

// The star, and Zerom with its four ceremonies, are no part of the forty. The other two sets are.
const isStar = calledAny('FORBIDDEN STAR～世界最後の日～', "FORBIDDEN STAR ~World's Last Day~");
const isZerom = calledAny('滅亡の起源 零無', 'Zerom, Origin of Destruction');
/** The sets that 100.5 lists, each with how many of its cards bear that name. */
const STARTING_SETS = [
  [isStar, 5],
  [isZerom, 1],
  [calledAny('禁断～封印されしX～', 'Forbidden ~The Sealed X~'), 1],
  [calledAny('Forbidden New Year'), 1],
] as const;
const isCeremony = ({ name }: Named): boolean =>
  /^(?:(?:手札|墓地|破壊|復活)の儀|ceremony of (?:hands|graveyard|destruction|resurrection))(?:\s*\/|$)/i.test(name);

/** A card's own text may lift or lower how many copies are allowed (100.2a). */
function limitOf({ text = '' }: Named, usual: number): number {
  const plain = text.normalize('NFKC');
  if (
    /(?:may|can) (?:have|put|include) (?:more than (?:4|four)|(?:4|four) or more|any number)[^\n]* in(?:to)? your deck|デッキに\D{0,30}(?:[45]枚以上|4枚より多く|何枚でも)入れ|(?:[45]枚以上|4枚より多く|何枚でも)、?デッキに入れ/i.test(
      plain,
    )
  )
    return Infinity;
  return /only have one copy of this card|デッキに1枚(?:しか|だけ|まで)入れ/i.test(plain) ? 1 : usual;
}

/** Japanese lists put the other zones after a blank line, with no heading. Gives their zones by block. */
function trailingZones(lines: readonly ListedCard[]): Map<number, string> {
  const size = DECK + PER_PLAN * total(lines.filter(isPlan));
  const blocks = [...new Set(lines.map(({ block }) => block))];
  const inBlocks = (some: number[]): ListedCard[] => lines.filter(({ block }) => some.includes(block));
  for (const rest of [blocks.slice(-1), blocks.slice(-2)]) {
    const main = lines.filter(({ block }) => !rest.includes(block));
    // In a double-spaced list a blank line means nothing.
    if (total(main) !== size || (main.length > 1 && main.length === blocks.length - rest.length)) continue;
    if (inBlocks(rest).some((line) => line.facts?.read && !line.facts.home && !isPlan(line))) continue;
    const zones = rest.map((block) => {
      const count = total(inBlocks([block]));
      return count <= HYPERSPATIAL ? 'hyperspatial' : count === GR ? 'gr' : undefined;
    });
    if (zones.every(Boolean) && new Set(zones).size === rest.length)
      return new Map(rest.map((block, at) => [block, zones[at]!]));
  }
  return new Map();
}

function place(lines: readonly ListedCard[], format?: string): { zones: string[]; remarks: Remark[] } {
  const outside = (line: Named): boolean => isStar(line) || isZerom(line) || isCeremony(line);
  const headed = lines.some(({ zone }) => zone && zone !== 'main');
  const trailing = headed || format === 'english' ? undefined : trailingZones(lines.filter((line) => !outside(line)));
  let guessed = false;
  const zones = lines.map((line) => {
    if (outside(line)) return 'start';
    const home = isPlan(line) ? 'hyperspatial' : faceOf(line.facts).home;
    if (line.zone === 'side') return home ?? (line.facts ? 'side' : 'hyperspatial');
    if (line.zone && (line.zone !== 'main' || headed)) return line.zone;
    guessed ||= !home && !!trailing?.has(line.block);
    return home ?? trailing?.get(line.block) ?? 'main';
  });
  const text = [
    'The cards after the blank line are read as outside the main deck. Remove that line if they belong to it.',
    '空行より後のカードはメインデッキ以外として読みました。メインデッキのカードなら空行を消してください。',
    '空行之後的卡視為主牌組以外的卡。若屬於主牌組，請刪除該空行。',
  ] as const;
  return { zones, remarks: guessed ? [{ text }] : [] };
}

function* sizes(cards: readonly DeckCard[], format?: string): Generator<Broken> {
  const [main, hyperspatial, gr] = Object.keys(ZONES).map((zone) => total(inZone(cards, zone))) as [
    number,
    number,
    number,
  ];
  const plans = total(inZone(cards, 'hyperspatial').filter(isPlan));
  const size = DECK + PER_PLAN * plans;
  if (format === 'english' ? main < size : main !== size)
    yield {
      rule: plans ? 'qa 40923' : '100.2',
      blanks: { main, size },
      text:
        format === 'english'
          ? [
              'The deck has {main} {main|card|cards}; it needs at least {size}.',
              'デッキが{main}枚です（{size}枚以上必要）。',
              '牌組有 {main} 張，至少需要 {size} 張。',
            ]
          : [
              'The deck has {main} {main|card|cards}; it needs exactly {size}.',
              'デッキが{main}枚です（ちょうど{size}枚必要）。',
              '牌組有 {main} 張，必須剛好 {size} 張。',
            ],
    };
  if (hyperspatial > HYPERSPATIAL)
    yield {
      rule: '100.3',
      blanks: { n: hyperspatial },
      text: [
        'The hyperspatial zone has {n} cards; at most 8.',
        '超次元ゾーンが{n}枚です（8枚まで）。',
        '超次元區有 {n} 張，最多 8 張。',
      ],
    };
  if (gr && gr !== GR)
    yield {
      rule: '100.4',
      blanks: { n: gr },
      text: [
        'The GR pile has {n} {n|card|cards}; it needs exactly 12, or none.',
        '超GRが{n}枚です（使うならちょうど12枚）。',
        '超GR有 {n} 張，使用時必須剛好 12 張。',
      ],
    };
}

const COPIES = [
  ['main', '100.2a', 4],
  ['hyperspatial', '100.3a', 4],
  ['gr', '100.4a', 2],
] as const;

function check(cards: readonly DeckCard[], format?: string): { broken: Broken[]; unchecked: Remark[] } {
  const broken = [...sizes(cards, format)];
  const unchecked: Remark[] = [];
  for (const [zone, rule, usual] of COPIES)
    for (const card of inZone(cards, zone)) {
      const blanks = { name: card.name };
      const limit = limitOf(card, usual);
      if (card.count > limit) broken.push(overLimit(rule, card, limit));
      if (card.count > limit && card.text === undefined)
        unchecked.push({
          blanks,
          text: [
            'The text of {name} is not in your library. If it allows more copies, they are fine.',
            '{name}のテキストはライブラリにありません。枚数制限を超えてよいと書かれていれば問題ありません。',
            '卡片庫沒有{name}的敘述。若敘述允許放更多張，就沒有問題。',
          ],
        });
      const { home } = faceOf(card.facts);
      if (home && home !== zone)
        broken.push({
          rule: home === 'gr' ? '100.4' : '100.3',
          blanks,
          text:
            home === 'gr'
              ? ['{name} belongs in the GR pile.', '{name}は超GRに入れるカードです。', '{name}應放在超GR。']
              : [
                  '{name} belongs in the hyperspatial zone.',
                  '{name}は超次元ゾーンに置くカードです。',
                  '{name}應放在超次元區。',
                ],
        });
    }
  const sets = STARTING_SETS.flatMap(([isIn, size]) => {
    const found = cards.filter(isIn);
    return found.length > 0 ? [{ name: found[0]!.name, copies: Math.ceil(total(found) / size) }] : [];
  });
  if (sets.length > 1 || sets.some(({ copies }) => copies > 1))
    broken.push({
      rule: '100.5',
      blanks: { names: sets.map(({ name, copies }) => (copies > 1 ? `${name} ×${copies}` : name)).join(' + ') },
      text: [
        'Only one set may start in the battle zone: {names}.',
        'ゲーム開始時にバトルゾーンに置けるのは1セットだけです：{names}',
        '遊戲開始時只能有一組卡在戰鬥場：{names}',
      ],
    });
  return { broken, unchecked };
}

export const deckRules = {
  zones: { ...ZONES, start: ['Starts in play', '開始時に置くカード', '開局放置的卡'] },
  formats: {
    japanese: ['Exactly 40', 'ちょうど40枚', '剛好 40 張'],
    english: ['English game: 40 or more', '英語版：40枚以上', '英文版：40 張以上'],
  },
  restrictions: 'restricted-cards',
  place,
  check,
} satisfies DeckRules;
