import type { Book } from './books';
import { foldLetters } from './fold';
import { isLatin } from './terms';

/** The entries' word, then what players and older guides say for it. An entry's own nicknames are its `aliases`. */
const SLANG = `
deck=library|mana=land|graveyard=discard pile,grave,trash|destroy=kill,die,dies,dead|battle=fight,combat
attack=swing|enters=etb,cip,comes into play|leaves hand=bounce|civilization=color,colour,civ
multicolour=multicolor,rainbow,multi|same time=simultaneous,simultaneously|leaves=removed,remove|must=have to,mandatory,forced|cannot=cant,can t
look=see,peek,check|same=equal|opponent=enemy|limit=max,maximum|cost=price|entry=etb,cip
シールド=盾,たて|攻撃=殴,パンチ,アタック,こうげき|ブレイク=割|山札=デッキ,やまふだ|デッキ=山札|手札=ハンド,てふだ
出た時=cip|離れ=除去|多色=レインボー|墓地=ぼち|呪文=じゅもん,スペル|召喚=しょうかん|召喚酔い=しょうかんよい
破壊=はかい,死|効果=こうか|順番=どっちが先,どちらが先,じゅんばん|置換=ちかん|文明=ぶんめい|先攻=先行,先手|バトルゾーン=盤面
護盾=防護盾,盾牌|咒文=咒語,法術卡,魔法|魔力=法術力,法力,瑪那,能量|魔力區=法術區|戰鬥場=戰場,戰鬥區|牌庫=牌堆,卡組,牌組
牌組=套牌,卡組|擊破=破盾,打破|橫置=轉橫,躺|重置=豎置,轉直,直立|生物=怪獸|力量=攻擊力,戰鬥力|召喚失調=召喚暈眩,召喚醉
置換=取代,替代|墓地=墳場,棄牌區|破壞=消滅,死|抽牌=抽卡,摸牌|順序=誰先,先後
之後=完|相同=一樣,同樣,平手|對手=對方,敵人|勝利=贏,獲勝|敗北=輸|費用=花費,幾費|離開=離場,移除|出場=進場,登場|阻擋=防禦,格擋|回到手牌=彈回,回手`;

let sayings: { word: string; others: string[] }[] | undefined;

function readSlang(): NonNullable<typeof sayings> {
  const lines = (text: string): string[][] =>
    text
      .trim()
      .split(/[|\n]/)
      .map((line) => line.split('='));
  const folded = lines(foldLetters(SLANG));
  return lines(SLANG).map(([word], at) => ({
    word: word!,
    others: folded[at]![1]!.split(',').flatMap((other) =>
      isLatin(other) ? ['', 's', 'ed', 'd'].map((ending) => ` ${other}${ending} `) : other,
    ),
  }));
}

/** The entries' words for the slang in a query. */
export function standardWords(query: string): string[] {
  const folded = foldLetters(query);
  // English is matched as whole words, which stand between spaces.
  const said = `${folded}\n ${folded.replace(/[^a-z]+/g, ' ')} `;
  return (sayings ??= readSlang())
    .filter(({ others }) => others.some((other) => said.includes(other)))
    .map(({ word }) => word);
}

const NICKNAMES: Record<string, string[]> = {
  'duel-masters': ['デュエマ', 'duema', '决斗大师'],
  'digimon-alpha': ['digimon alpha', 'digimon', 'デジモン', '數碼寶貝', '數碼暴龍', '数码宝贝'],
};

/** A game's name in a query says where to look, not what for. */
export function withoutGameName(query: string, books: readonly Book[]): { query: string; game?: string } {
  for (const { game, name } of books) {
    const names = [...name, ...(NICKNAMES[game] ?? [])].map((one) => one.replace(/[ ・]/g, '[ ・]?'));
    const rest = query.replace(new RegExp(names.join('|'), 'i'), ' ');
    if (rest !== query) return { query: rest.trim() || query, game };
  }
  return { query };
}
