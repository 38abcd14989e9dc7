import type { Text } from '../../../../core/text';

export const GLOSSARY_ONLY: Text = [
  'The wording rests on a fan glossary, not on an official text. Your card’s text wins.',
  '内容はファンの用語集によるもので、公式の文面では未確認です。カードの文章を優先してください。',
  '內容依據玩家整理的用語集，未經官方文字確認，請以卡片為準。',
];
export const ENGLISH_NAME: Text = ['The English name is unofficial.', '英語名は非公式です。', '英文名稱並非官方譯名。'];
export const CHINESE_NAME: Text = [
  'The Chinese name is our own.',
  '中国語名は独自の訳です。',
  '中文名稱是我們自行翻譯的。',
];
export const WIKI_TEXT: Text = [
  'The wording rests on card text quoted by a fan wiki.',
  '内容はファンwiki掲載のカード文面によります。',
  '內容依據玩家wiki刊載的卡牌敘述。',
];

export function together(...doubts: Text[]): Text {
  const inOne = (language: 0 | 1 | 2): string[] => doubts.map((doubt) => doubt[language]);
  return [inOne(0).join(' '), inOne(1).join(''), inOne(2).join('')];
}
