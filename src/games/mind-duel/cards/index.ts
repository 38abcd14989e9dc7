import { inZone, MAIN_ONLY, total } from '../../../cards/decks/deck';
import type { Broken, GameCards } from '../../../cards/game';
import type { Words } from '../../../core/text';
import { DECK_LIMIT } from '../rules/state';
import { MAX_VALUE } from './facts';

const TYPES: Words = { physical: ['Physical', '物理', '物理'], magic: ['Magic', '魔法', '魔法'] };

export default {
  fields: [
    { key: 'attack', label: ['Attack', '攻撃力', '攻擊力'], kind: 'number', max: MAX_VALUE },
    { key: 'mind', label: ['Mind value', 'マインド値', '心靈傷害'], kind: 'number', max: MAX_VALUE },
    { key: 'type', label: ['Type', '種類', '類型'], kind: 'one', options: TYPES, filter: true },
  ],
  glance: ({ type, attack, mind }) => ({
    badge: typeof mind === 'number' ? `${mind}` : undefined,
    words: [
      ...Object.entries(TYPES).flatMap(([key, text]) => (key === type ? [text] : [])),
      ...(typeof attack === 'number' ? [`${attack}`] : []),
    ],
  }),
  deck: {
    zones: MAIN_ONLY,
    check(cards) {
      const n = total(inZone(cards, 'main'));
      const tooMany: Broken = {
        rule: 'mind-deck',
        blanks: { n },
        text: ['The deck has {n} cards; at most 35.', 'デッキが{n}枚です（35枚まで）。', '牌組有 {n} 張，最多 35 張。'],
      };
      return { broken: n > DECK_LIMIT ? [tooMany] : [], unchecked: [] };
    },
  },
} satisfies GameCards;
