import type { Entry } from '../../../../core/entry';
import { SECOND_HAND } from './doubts';

export const rulingsOrder: readonly Entry[] = [
  {
    id: 'qa-34200',
    title: [
      'Shield Trigger or “when a shield leaves”?',
      'S・トリガーと「シールドが離れた時」',
      '護盾觸發與「護盾離開時」誰先？',
    ],
    answer: [
      'The Shield Trigger first. An ability such as Oshioki Moon is an ordinary trigger and waits.',
      'S・トリガーが先です。オシオキムーンなどは通常の効果なので待ちます。',
      '護盾觸發先。懲戒之月等是一般觸發，必須等待。',
    ],
    rules: ['qa 34200', '101.4'],
    related: ['shield-abilities-first', 'oshioki-moon'],
    aliases: ['デーモン・ハンド'],
  },
  {
    id: 'qa-45592',
    title: [
      'Entry ability or the opponent’s reaction?',
      '「出た時」と相手の「出た時に反応する能力」',
      '出場能力與對手的反應誰先？',
    ],
    answer: [
      'Whoever’s turn it is goes first, when an entry ability and the other player’s “when an opposing creature enters” both wait.',
      '「出た時」と、もう一方の「相手のクリーチャーが出た時」が並んだら、ターン・プレイヤーの方が先です。',
      '出場能力與另一方的「對手生物出場時」同時等待時，看是誰的回合，回合玩家先。',
    ],
    example: [
      'On your turn, your reaction can skip the rest of the turn before their trigger creature’s entry ability. On their turn, the entry ability comes first.',
      '自分のターンなら、トリガー獣の「出た時」より先にターンをとばせます。相手のターンなら「出た時」が先です。',
      '在你的回合，可以在對手觸發生物的出場能力之前跳過回合；在對手回合則是出場能力先。',
    ],
    rules: ['qa 45592', '101.4a'],
    related: ['turn-player-first'],
    aliases: ['頂上電融 クライアッシュ“覇星”'],
  },
  {
    id: 'ruling-101-4a',
    title: ['A new trigger joins the waiting ones', '待機中に自分の効果が増えた', '等待中又多了自己的效果'],
    answer: [
      'The turn player’s A and B wait, and resolving A triggers their C. After A, they resolve B and C in either order.',
      'ターン・プレイヤーのAとBが待機中、Aの解決でCが誘発したら、Aの後はBとCを好きな順で解決します。',
      '回合玩家的A、B在等待，處理A時觸發了自己的C。A結束後，B和C順序任選。',
    ],
    rules: ['101.4a'],
    related: ['waiting-effects'],
    aliases: ['超光喜 エルボロム'],
  },
  {
    id: 'ruling-101-4c',
    title: ['The turn player cuts back in', '相手の処理中にターン・プレイヤーの効果が誘発', '回合玩家的效果中途觸發'],
    answer: [
      'X, Z, Y. The other player’s X and Y wait, and resolving X triggers the turn player’s Z, which goes ahead of Y.',
      'X、Z、Yの順です。非ターン・プレイヤーのXとYが待機中、Xでターン・プレイヤーのZが誘発したら、ZはYより先です。',
      '順序是X、Z、Y。非回合玩家的X、Y在等待，處理X時觸發回合玩家的Z，Z比Y先。',
    ],
    rules: ['101.4c'],
    related: ['turn-player-first'],
  },
  {
    id: 'qa-40961',
    title: ['A Shield Trigger in the middle of an effect', '効果の途中のS・トリガー', '效果途中的護盾觸發'],
    answer: [
      'It interrupts. An ability breaks two opposing shields and then two of its owner’s; a trigger spell among the first two resolves in full between the halves.',
      '割り込みます。相手、自分の順に2つずつブレイクする能力なら、前半で出たトリガー呪文を解決しきってから後半に進みます。',
      '會插入。能力先擊破對手2個護盾、再擊破自己2個；前半出現的觸發咒文要處理完，才進行後半。',
    ],
    rules: ['qa 40961', '101.4'],
    related: ['shield-abilities-first', 'no-interrupting'],
    aliases: ['凶鬼卍号 メラヴォルガル', 'S・S・S'],
  },
  {
    id: 'ruling-101-4g-1',
    title: ['A trigger reveals another trigger', 'トリガーで次のトリガーが出た', '觸發又破出新的觸發'],
    answer: [
      'X, Z, Y. Shield Triggers X and Y are declared, and X breaks a shield holding trigger Z. The newer Z resolves before Y.',
      'X、Z、Yの順です。トリガーXとYを宣言し、Xで割れたシールドがトリガーZなら、新しいZがYより先です。',
      '順序是X、Z、Y。宣告了護盾觸發X、Y，X擊破的護盾是觸發Z，較新的Z比Y先。',
    ],
    rules: ['101.4g'],
    related: ['newest-shields-first'],
    aliases: ['ペテンズ・ゲート'],
  },
  {
    id: 'ruling-101-4g-2',
    title: [
      'My trigger reveals the opponent’s trigger',
      '自分のトリガーで相手のトリガーが出た',
      '我的觸發破出對手的觸發',
    ],
    answer: [
      'The opponent’s Z, the rest of X, then Y. The turn player’s triggers X and Y wait; X breaks two opposing shields in turn, and the first holds Z.',
      '相手のZ、Xの残り、Yの順です。ターン・プレイヤーのトリガーXとYのうち、Xが相手のシールドを2回割り、1回目がZだった場合です。',
      '先對手的Z，再X的剩餘部分，最後Y。情況是：回合玩家的觸發X、Y在等待，X先後擊破對手兩個護盾，第一個是Z。',
    ],
    rules: ['101.4g'],
    related: ['newest-shields-first'],
    aliases: ['宝魂剣と獄門盾の決断'],
  },
  {
    id: 'ruling-701-13e',
    title: ['An entry ability battles a Slayer', '「出た時」でスレイヤーとバトル', '出場能力與殺手戰鬥'],
    answer: [
      'First “when this wins” and whatever it triggers, then Slayer, and only then the effects that were waiting.',
      '「バトルに勝った時」とその派生、次にスレイヤー、その後でようやく待機していた効果です。',
      '先處理「戰鬥勝出時」及其衍生效果，再來是殺手，最後才是原本等待中的效果。',
    ],
    example: [
      'Entry abilities P and Q wait. P’s creature beats a Slayer and is slain. Q and a third creature’s “when another is destroyed” come last, in either order.',
      '「出た時」PとQが待機中、Pでスレイヤーに勝ち、破壊されました。Qと、別のクリーチャーの「他が破壊された時」は最後に好きな順です。',
      '出場能力P、Q在等待。P的生物打贏殺手後被破壞。Q與第三隻生物的「其他生物被破壞時」最後處理，順序任選。',
    ],
    rules: ['701.13e'],
    related: ['effect-battle', 'slayer'],
    aliases: ['炎龍覇 グレンアイラ'],
  },
  {
    id: 'ruling-603-5d',
    title: ['Destroyed together with others', '他と同時に破壊された時の誘発回数', '與其他生物同時被破壞'],
    answer: [
      'A creature with “when a creature is destroyed, draw” that dies along with two others triggers once, for itself only.',
      '「クリーチャーが破壊された時、引く」持ちが他の2体と同時に破壊されたら、誘発は自身の分の1回だけです。',
      '有「生物被破壞時抽牌」的生物與另外兩隻同時被破壞，只為自己觸發1次。',
    ],
    rules: ['603.5d'],
    related: ['triggers'],
    aliases: ['board wipe', '全体破壊', '同時破壊', '清場'],
  },
  {
    id: 'qa-46393',
    title: ['Skipping the rest of the turn', 'ターンの残りをとばしたら', '跳過剩餘的回合'],
    answer: [
      'End-of-turn abilities do not trigger, so an Abyss Rush creature stays in play.',
      '「ターンの終わりに」は誘発しません。アビスラッシュで出たクリーチャーも場に残ります。',
      '回合結束時的能力不會觸發，所以用深淵衝刺出場的生物會留在場上。',
    ],
    rules: ['qa 46393'],
    related: ['end-step', 'abyss-rush', 'qa-43863'],
    unconfirmed: SECOND_HAND,
    aliases: ['end the turn', 'ターンスキップ', 'クロック', '跳過回合'],
  },
  {
    id: 'ruling-609-8a',
    title: ['A Charger cast by another ability', '能力で唱えたチャージャーの行き先', '被其他能力詠唱的突進者'],
    answer: [
      'It goes to the mana zone, even if that ability would send it elsewhere afterwards. A spell’s own replacement wins.',
      'その能力が唱えた後の行き先を置換していても、マナゾーンへ行きます。呪文自身の置換が優先です。',
      '即使該能力會改變它之後的去向，仍然放到魔力區。咒文自身的置換優先。',
    ],
    rules: ['609.8a'],
    related: ['which-replacement', 'charger'],
    aliases: ['スペルサイクリカ', 'ブレイン・チャージャー'],
  },
  {
    id: 'ruling-813-1a',
    title: ['Star Evolution leaving by a replacement', '置換効果で離れるスター進化', '因置換效果離場的星進化'],
    answer: [
      'It cannot use “only the top card leaves”. That is itself a replacement, and replacements do not chain.',
      '「一番上だけが離れる」は使えません。それ自体が置換効果で、置換は重ねられないからです。',
      '不能使用「只有最上面的卡離場」。那本身是置換效果，而置換不能連鎖。',
    ],
    rules: ['813.1a'],
    related: ['star-evolution', 'replacement-effects'],
  },
  {
    id: 'qa-42391',
    title: ['Moving several cards of one creature', '1体の構成カードを複数動かす効果', '移動同一生物的多張構成卡'],
    answer: [
      'If the creature has an “instead of leaving” replacement, it applies, and the effect does nothing more to those cards.',
      'そのクリーチャーに「離れるかわりに」があれば適用され、効果はその構成カードにそれ以上何もしません。',
      '若該生物有「離場時改為…」的置換就會套用，效果不再對那些構成卡做任何事。',
    ],
    rules: ['qa 42391'],
    related: ['replacement-effects', 'evolution-piles'],
    aliases: ['card removal', 'カード指定除去', '指定卡牌除去'],
  },
  {
    id: 'ruling-114-4a',
    title: ['Replacing each of several draws', '複数ドローの置換', '置換多次抽牌'],
    answer: [
      'Each draw is replaced and finished in turn. With “draw 2 and discard 1 instead” and a spell that says “draw 2, then discard 1”: draw 2, discard 1, do that again, then make the spell’s discard.',
      '1枚ごとに置換を終えてから次を引きます。「かわりに2枚引き1枚捨てる」がある時の「2枚引いて1枚捨てる」呪文は、2引き1捨てを2回、最後に呪文の1捨てです。',
      '每次抽牌各自置換並處理完。有「改為抽2棄1」時使用「抽2張後棄1張」的咒文：抽2棄1做兩次，最後再做咒文的棄1張。',
    ],
    rules: ['114.4a', '609.6a'],
    related: ['draw-step', 'replacement-effects'],
    aliases: ['メーテル', 'エマージェンシー・タイフーン'],
  },
];
