import { foldLetters } from './fold';

/** The entries' word, then what players and older guides say for it. An entry's own nicknames are its `aliases`. */
const SLANG = `
deck=library|mana=land|graveyard=discard pile,grave,trash|destroy=kill,die,dies,dead|battle=fight,combat
attack=swing|enters=etb,cip,comes into play|return hand=bounce|civilization=color,colour,civ
multicolour=multicolor,rainbow,multi|same time=simultaneous,simultaneously|leaves=removed,remove
シールド=盾,たて|攻撃=殴,パンチ,アタック,こうげき|ブレイク=割|山札=デッキ,やまふだ|デッキ=山札|手札=ハンド,てふだ
出た時=cip|離れ=除去|多色=レインボー|墓地=ぼち|呪文=じゅもん,スペル|召喚=しょうかん|召喚酔い=しょうかんよい
破壊=はかい,死|効果=こうか|順番=どっちが先,どちらが先,じゅんばん|置換=ちかん|文明=ぶんめい|先攻=先行,先手|バトルゾーン=盤面
護盾=防護盾,盾牌|咒文=咒語,法術卡,魔法|魔力=法術力,法力,瑪那,能量|魔力區=法術區|戰鬥場=戰場,戰鬥區|牌庫=牌堆,卡組,牌組
牌組=套牌,卡組|擊破=破盾,打破|橫置=轉橫,躺|重置=豎置,轉直,直立|生物=怪獸|力量=攻擊力,戰鬥力|召喚失調=召喚暈眩,召喚醉
置換=取代,替代|墓地=墳場,棄牌區|破壞=消滅,死|抽牌=抽卡,摸牌|順序=誰先,先後`;

const SAYINGS = SLANG.trim()
  .split(/[|\n]/)
  .map((line) => {
    const [word = '', others = ''] = line.split('=');
    const patterns = others.split(',').map((other) => (/^[a-z]/.test(other) ? `\\b${other}(s|ed|d)?\\b` : other));
    return { word, said: new RegExp(foldLetters(patterns.join('|'))) };
  });

/** The entries' words for the slang in a query. */
export function standardWords(query: string): string[] {
  const folded = foldLetters(query);
  return SAYINGS.filter(({ said }) => said.test(folded)).map(({ word }) => word);
}
