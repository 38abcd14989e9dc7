// Lines of a deck list that are not cards.

/** A heading's words, without its frame and its total: `■ Main Deck (40 cards):` is `maindeck`. */
export const headingWords = (line: string): string =>
  line
    .normalize('NFKC')
    .toLowerCase()
    .replace(/x?\d+\s*(?:[枚張张種]|cards?)?/g, '')
    .replace(/[^\p{L}]/gu, '');

const ZONES = Object.entries({
  main: /^(?:main(?:deck|board)?|deck(?:list)?|メイン(?:デッキ)?|デッキ(?:リスト|レシピ)?|主?(?:牌組|卡組|牌庫))$/,
  hyperspatial:
    /^(?:(?:hyper(?:spatial)?|psychics?|extra)(?:zone|deck)?|pilepublic|超次元(?:ゾーン|デッキ|區域?|牌組)?)$/,
  gr: /^(?:(?:super)?(?:gr|gacharange)(?:zone|deck)?|超?(?:gr|ガチャレンジ)(?:ゾーン|デッキ|區域?|牌組)?)$/,
  side: /^(?:side(?:board|deck)?|サイド(?:ボード|デッキ)?|備牌)$/,
});

/** The zone that a heading opens. In untap lists the second deck is the GR pile. */
export function zoneOf(line: string): string | undefined {
  if (/^\/\/\s*deck-2$/i.test(line)) return 'gr';
  const words = headingWords(line);
  return ZONES.find(([, pattern]) => pattern.test(words))?.[0];
}

const GROUPS = new RegExp(
  `^(?:${[
    '(?:grand|sub)?totals?|sum|cards|合計(?:枚数)?|計|小計|總計|總共|共',
    'light|water|darkness|fire|nature|zero|colou?rless|multi(?:colou?r(?:ed)?)?|rainbow|civili[sz]ations?',
    '[光水闇暗火]|自然|ゼロ|無色|多色|文明',
    '(?:evolution)?creatures?|spells?|twinpacts?|crossgears?|others?|digimon|options?|characters?',
    '(?:進化)?クリーチャー|呪文|ツインパクト|タマシード|その他|デジモン|オプション|生物|咒文|其他',
    'count|qty|quantity|(?:card)?name|cost|type|枚?数|カード名|コスト|種類|コメント|數量|張數|卡名',
  ].join('|')})+$`,
);

/** A heading inside a zone, a table's header or a total. */
export const isGroup = (line: string): boolean => GROUPS.test(headingWords(line));
