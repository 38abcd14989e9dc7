import type { Entry } from '../../../../core/entry';
import { NO_CURRENT_RULING } from './doubts';

export const rulings2010: readonly Entry[] = [
  {
    id: 'wiki-basic-1',
    tryIt: '#/order?try=wiki-basic-1',
    title: [
      'Does “+3000 when a spell is cast” save it?',
      '「呪文を唱えた時+3000」で耐えられる？',
      '「使用咒文時+3000」能撐過去嗎？',
    ],
    answer: [
      'No. A spell that destroys power 2000 or less destroys that 1000 creature, because the spell finishes before the trigger resolves.',
      '耐えられません。パワー2000以下を破壊する呪文は誘発より先に終わるので、パワー1000のまま破壊されます。',
      '不能。破壞力量2000以下的咒文會先處理完，那隻1000的生物在觸發處理前就被破壞。',
    ],
    detail: [
      'The 2010 wiki explains this by the turn player’s priority. In fact it holds on either player’s turn.',
      '2010年のwikiはターン・プレイヤー優先を理由にしていますが、どちらのターンでも同じです。',
      '2010年的wiki以回合玩家優先來解釋，其實不論誰的回合都一樣。',
    ],
    rules: ['101.4d', '101.4a'],
    related: ['no-interrupting'],
    aliases: ['基本Q&A', '使出咒語時'],
  },
  {
    id: 'wiki-basic-2',
    tryIt: '#/order?try=wiki-basic-2',
    title: [
      'Can a replaced battle be replaced again?',
      '置換されたバトルをさらに置換できる？',
      '被置換的戰鬥能再置換嗎？',
    ],
    answer: [
      'No. If a battle is replaced by destroying the other creature, that creature cannot use its “instead of leaving”. It is destroyed.',
      'できません。バトルのかわりに破壊されるクリーチャーは「離れるかわりに」を使えず、破壊されます。',
      '不能。戰鬥被置換成破壞對方生物時，那隻生物不能使用「改為留場」，會被破壞。',
    ],
    rules: ['101.5'],
    related: ['replacement-effects'],
    unconfirmed: [
      'Confirmed for today’s rules only by a fan wiki.',
      '現行ルールでの確認は、ファンwikiによるものだけです。',
      '在現行規則下僅由玩家wiki確認。',
    ],
    aliases: ['恐気の覚醒者ランブル・レクター', '不滅の精霊パーフェクト・ギャラクシー', 'Perfect Galaxy', 'PG'],
  },
  {
    id: 'wiki-basic-3',
    tryIt: '#/order?try=wiki-basic-3',
    title: ['Can two Savers save each other?', 'セイバー2体は守り合える？', '兩隻救星能互相保護嗎？'],
    answer: [
      'No, only one stays. If two creatures that can each be destroyed in the other’s place are destroyed together, one dies for the other, and that cannot be replaced again.',
      '残るのは1体だけです。互いの身代わりになれる2体が同時に破壊される時、身代わりの破壊はもう置換できません。',
      '不能，只有一隻留下。兩隻能互相代替被破壞的生物同時被破壞時，代替的那次破壞不能再置換。',
    ],
    cites: ['609.9'],
    related: ['which-replacement', 'saver'],
    unconfirmed: NO_CURRENT_RULING,
    aliases: ['邪脚護聖ブレイガー', '邪腳護聖', 'アポカリプス・デイ', 'Apocalypse Day'],
  },
  {
    id: 'wiki-advanced-1',
    tryIt: '#/order?try=wiki-advanced-1',
    title: ['Several triggers from one effect', '効果で複数のトリガーが手札に', '一個效果帶來多張觸發'],
    answer: [
      'Their owner picks the order. Shields that one effect puts into a hand move together: declare all the triggers, then resolve them as you like.',
      '順番は持ち主が決めます。1つの効果で手札に入るシールドは同時なので、全部宣言してから好きな順で解決します。',
      '順序由持有者決定。同一效果加入手牌的護盾是同時的：全部宣告後以任意順序處理。',
    ],
    rules: ['113.6', '112.3a'],
    related: ['shield-check'],
    aliases: ['獄門', '進階Q&A', '複數ST', '發動次序'],
  },
  {
    id: 'wiki-advanced-2',
    tryIt: '#/order?try=wiki-advanced-2',
    title: ['“Stays instead of leaving” at power 0', '「かわりにとどまる」がパワー0に', '「改為留場」的生物力量變成0'],
    answer: [
      'By a ruling of 2010, it stays in the battle zone, at power 0.',
      '2010年の裁定では、パワー0のままバトルゾーンに残ります。',
      '依2010年的裁定，以力量0的狀態留在戰鬥場。',
    ],
    detail: [
      'Rule 700.3 says so of “cannot leave”, but this kind of card uses a replacement.',
      '700.3は「離れない」についての規定で、この種のカードは置換効果です。',
      '規則700.3說的是「不會離場」，而這類卡用的是置換效果。',
    ],
    rules: ['703.4c', '700.3'],
    related: ['power', 'wiki-advanced-3'],
    unconfirmed: NO_CURRENT_RULING,
    aliases: ['不滅の精霊パーフェクト・ギャラクシー', 'Perfect Galaxy', 'PG'],
  },
  {
    id: 'wiki-advanced-3',
    tryIt: '#/order?try=wiki-advanced-3',
    title: ['Can paying a shield save it at power 0?', 'パワー0をシールドで耐えられる？', '力量0時能用護盾保命嗎？'],
    answer: [
      'No. You may pay a shield instead of its destruction, but its power is still 0, so it is destroyed again after each payment.',
      '耐えられません。破壊のかわりにシールドを払ってもパワーは0のままなので、そのたびにまた破壊されます。',
      '不能。可以付出護盾代替破壞，但力量仍是0，每付一次就再被破壞一次。',
    ],
    rules: ['703.3', '703.4c'],
    related: ['power', 'escape', 'wiki-advanced-2'],
    unconfirmed: NO_CURRENT_RULING,
    aliases: ['威牙の幻ハンゾウ', 'Hanzo'],
  },
  {
    id: 'wiki-psychic',
    tryIt: '#/order?try=wiki-psychic',
    title: [
      'How does a psychic creature enter and leave?',
      'サイキックの出し方と離れ方は？',
      '超次元生物怎麼出場、離場？',
    ],
    answer: [
      'An effect, typically the last part of a hyperspatial spell, puts in one of the cost and civilization it names. Leaving, it first reaches the named zone, so leave effects apply, and then returns to the hyperspatial zone.',
      '効果（多くは超次元呪文の後半）で、指定のコストと文明のものを出します。離れる時は一度その行き先に着くので離れた時の効果も働き、それから超次元ゾーンに戻ります。',
      '靠效果（多半是超次元咒文的後半）放出指定費用與文明的一隻。離場時會先到該去的區域，所以離場效果都有效，然後才回到超次元區。',
    ],
    rules: ['805.4b', '805.4a'],
    related: ['psychic-creatures'],
    aliases: ['覺醒生物出場', '覺醒生物離場', 'ホール呪文'],
  },
  {
    id: 'wiki-note-e',
    tryIt: '#/attack?try=wiki-note-e',
    title: ['The attacker untaps during its attack', '攻撃中にアンタップしたら？', '攻擊中重置了會怎樣？'],
    answer: [
      'The attack goes on. Being untapped, the creature may attack again afterwards.',
      '攻撃は続きます。アンタップしているので、その後もう一度攻撃できます。',
      '攻擊繼續。因為已經重置，之後還能再攻擊一次。',
    ],
    rules: ['505.6b'],
    related: ['mid-attack'],
    aliases: ['attack twice', '2回攻撃', '連続攻撃', '再攻擊'],
  },
];
