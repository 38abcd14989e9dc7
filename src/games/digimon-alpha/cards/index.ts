import { inZone, MAIN_ONLY, overLimit, total } from '../../../cards/decks/deck';
import type { Broken, DeckRules, GameCards } from '../../../cards/game';
import type { Words } from '../../../core/text';
import { BATTLE_TYPES, DECK_SIZE, MAX_NUMBER, readFacts } from '../rules/state';

const rule = 'digimon-deck';
const COPIES = 3;

/** The deck check needs no finer a level than this. */
const LEVELS: Words = {
  III: ['Level III', 'レベルIII', '等級 III'],
  higher: ['Level IV or higher', 'レベルIV以上', '等級 IV 以上'],
  option: ['Option', 'オプション', '選項卡'],
};

const check: DeckRules['check'] = (cards) => {
  const main = inZone(cards, 'main');
  const broken: Broken[] = main.filter(({ count }) => count > COPIES).map((card) => overLimit(rule, card, COPIES));
  if (total(main) !== DECK_SIZE)
    broken.unshift({
      rule,
      blanks: { n: total(main) },
      text: [
        'The deck has {n} {n|card|cards}; it needs exactly 32.',
        'デッキが{n}枚です（ちょうど32枚必要）。',
        '牌組有 {n} 張，必須剛好 32 張。',
      ],
    });
  if (main.some(({ facts }) => facts?.level === 'III')) return { broken, unchecked: [] };
  if (main.every(({ facts }) => facts?.level))
    return {
      broken: [
        ...broken,
        {
          rule,
          text: [
            'The deck needs a Level III Digimon.',
            'レベルIIIのデジモンが1枚以上必要です。',
            '牌組至少需要一張等級 III 的數碼獸。',
          ],
        },
      ],
      unchecked: [],
    };
  const text = [
    'The deck needs a Level III, which was not checked: touch a card to give its level.',
    'レベルIIIが入っているかは未確認です。カードをタップしてレベルを入力してください。',
    '尚未檢查是否有等級 III：請點選卡片輸入等級。',
  ] as const;
  return { broken, unchecked: [{ text }] };
};

export default {
  fields: [
    { key: 'speed', label: ['Speed', 'スピード', '速度'], kind: 'number', max: MAX_NUMBER, filter: true },
    { key: 'hp', label: ['HP', 'HP', 'HP'], kind: 'number', max: MAX_NUMBER },
    { key: 'level', label: ['Level', 'レベル', '等級'], kind: 'one', options: LEVELS, filter: true },
    {
      key: 'type',
      label: ['Battle type', 'バトルタイプ', '戰鬥類型'],
      kind: 'one',
      options: Object.fromEntries(BATTLE_TYPES.map((type) => [type, [type, type, type] as const])),
      filter: true,
    },
    { key: 'faction', label: ['Faction', '勢力', '勢力'], kind: 'text' },
  ],
  glance(facts) {
    const { speed, hp, type, faction } = readFacts(facts) ?? {};
    const level = Object.entries(LEVELS).find(([key]) => key === facts.level)?.[1];
    return {
      badge: speed?.toString(),
      words: [level, type, hp === undefined ? '' : `HP ${hp}`, faction].flatMap((it) => (it ? [it] : [])),
    };
  },
  deck: { zones: MAIN_ONLY, check },
} satisfies GameCards;
