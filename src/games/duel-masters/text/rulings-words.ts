import type { Words } from '../../../core/text';

export const rulingsWords = {
  'why.ninja-mana': [
    'Its Ninja Strike needs {n} mana {n|card|cards} as it resolves. With {have}, it stays in hand.',
    'このニンジャ・ストライクは解決時にマナが{n}枚必要です。{have}枚では手札に残ります。',
    '這個忍者奇襲在處理時需要{n}張魔力。只有{have}張時會留在手牌。',
  ],
} satisfies Words;
