import type { Entry } from '../../../../core/entry';
import { ENGLISH_NAME, GLOSSARY_ONLY, together, WIKI_TEXT } from './doubts';

/** Keywords that work as a card leaves the shield zone. */
export const shields: Entry[] = [
  {
    id: 'shield-trigger',
    title: ['Shield Trigger', 'S・トリガー', '護盾觸發'],
    answer: [
      'As this card goes from your shields to your hand, you may show it and play it for free.',
      'シールドから手札に加わる時、相手に見せて宣言すれば、タダで使えます。',
      '這張卡從護盾加入手牌時，可以展示給對手，免費使用。',
    ],
    detail: [
      'Declare all your triggers together, before the cards reach your hand, then use them in any order, ahead of ordinary effects.\nA spell resolves completely. A creature is only summoned: its entry ability waits with the ordinary effects.',
      '手札に加える前にまとめて宣言し、通常の効果より先に好きな順で使います。\n呪文は最後まで解決します。クリーチャーは召喚するところまでで、「出た時」の能力は通常の効果と一緒に待機します。',
      '要在加入手牌前一起宣告，再依喜歡的順序使用，先於一般效果。\n咒文會完整處理。生物只到召喚為止，出場能力要和一般效果一起等待。',
    ],
    example: [
      'A creature and a spell trigger together. In either order, the spell resolves before the creature’s entry ability.',
      'クリーチャーと呪文が同時にトリガーしたら、どちらを先に使っても、呪文は「出た時」の能力より先に解決します。',
      '生物與咒文同時觸發時，不論先用哪張，咒文都比生物的出場能力先處理。',
    ],
    rules: ['112.3a'],
    cites: ['509.5a', '113.6'],
    related: ['guard-strike', 'strike-back', 'shield-trigger-plus', 'super-shield-trigger'],
    aliases: [
      'S-Trigger',
      'ST',
      'シールド・トリガー',
      'トリガー',
      'Sトリ',
      '盾トリガー',
      '盾觸',
      '盾發',
      '防護盾觸發',
      '觸發器',
    ],
  },
  {
    id: 'shield-trigger-plus',
    title: ['Shield Trigger Plus', 'S・トリガー・プラス', '護盾觸發追擊'],
    answer: [
      'A [[shield-trigger]] that gains its plus ability if two or more of your shields have been broken in the opponent’s turn.',
      '相手のターンに自分のシールドが2つ以上ブレイクされていれば、プラスの能力も得る[[shield-trigger]]です。',
      '在對手回合被擊破2面以上護盾時，會多得到追加能力的[[shield-trigger]]。',
    ],
    example: [
      'In their turn, it is your first shield broken, alone: no plus ability. As your second, it has it.',
      '相手のターンの1つ目として単独で割られたらプラスなし、2つ目ならプラスありです。',
      '在對手回合，它是第1面且單獨被擊破時沒有追加能力，是第2面就有。',
    ],
    cites: ['112.3a'],
    related: ['shield-trigger'],
    unconfirmed: GLOSSARY_ONLY,
    aliases: ['ST+', 'トリプラ', 'シールド・トリガー・プラス'],
  },
  {
    id: 'super-shield-trigger',
    title: ['Super Shield Trigger', 'スーパー・S・トリガー', '超級護盾觸發'],
    answer: [
      'A [[shield-trigger]] that gains its bonus ability if you have no shields left.',
      '自分のシールドが残っていなければ、ボーナス能力も得る[[shield-trigger]]です。',
      '自己已經沒有護盾時，會多得到獎勵能力的[[shield-trigger]]。',
    ],
    example: [
      'Broken as your last shield, it gets the bonus. With another shield still there, it is a plain trigger.',
      '最後の1つとして割れればボーナスつき、他に残っていれば普通のトリガーです。',
      '它是最後一面護盾就有獎勵；還有其他護盾時只是一般觸發。',
    ],
    cites: ['112.3a'],
    related: ['shield-trigger'],
    unconfirmed: GLOSSARY_ONLY,
    aliases: ['SST', 'スーパートリガー', 'スーパー・シールド・トリガー', 'スーパーボーナス'],
  },
  {
    id: 'guard-strike',
    title: ['G-Strike', 'G・ストライク', '守護強襲'],
    answer: [
      'Show it as it goes from your shields to your hand, and choose an opposing creature: that creature cannot attack this turn.',
      'シールドから手札に加わる時に見せると、相手のクリーチャーを1体選び、このターン攻撃できなくします。',
      '從護盾加入手牌時展示，選1隻對手的生物，讓它本回合不能攻擊。',
    ],
    detail: [
      'The card is not played and stays in your hand. Declare it together with your Shield Triggers. It does not stop an attack that has begun (505.6a).',
      'カードを使うわけではないので、手札に残ります。S・トリガーと同時に宣言します。始まっている攻撃は止まりません（505.6a）。',
      '這不算使用卡牌，卡會留在手牌。要和護盾觸發一起宣告。已經開始的攻擊不會因此停止（505.6a）。',
    ],
    example: [
      'The first of two attackers breaks it. Choose the second, which then cannot attack this turn.',
      '1体目の攻撃で割れたら、2体目を選んでこのターンの攻撃を止められます。',
      '被第一隻生物擊破時，選第二隻，它本回合就不能攻擊。',
    ],
    rules: ['509.5b'],
    cites: ['113.6'],
    related: ['shield-trigger'],
    aliases: ['Guard Strike', 'GS', 'ガード・ストライク', 'Gスト', 'ガドスト'],
  },
  {
    id: 'strike-back',
    title: ['Strike Back', 'S・バック', '攻擊反彈'],
    answer: [
      'Discard a matching card on its way from your shields to your hand, and play this card from your hand for free.',
      'シールドから手札に加わる指定のカードを捨てると、手札のこのカードをタダで使えます。',
      '捨棄正要從護盾加入手牌的指定卡，就能免費使用手牌中的這張卡。',
    ],
    detail: [
      'It must be in your hand already: one broken together with the card that would pay for it cannot be used.',
      '先に手札に持っている必要があります。捨てるカードと同時にブレイクされた場合は使えません。',
      '它必須原本就在手牌；和要捨棄的卡同時被擊破時不能使用。',
    ],
    example: [
      'You hold a Fire Strike Back card, and a Fire shield is broken. Discard that shield and play the card.',
      '「S・バック：火」が手札にあり、火のシールドが割れたら、それを捨てて使えます。',
      '手上有「攻擊反彈：火」，火的護盾被擊破時，捨棄它就能使用。',
    ],
    rules: ['112.3b', '509.5c'],
    related: ['shield-trigger', 'sabaki-z'],
    aliases: ['S-Back', 'ストライク・バック', 'ストバ'],
  },
  {
    id: 'sabaki-z',
    title: ['Sabaki Z', 'サバキZ', '制裁Z'],
    answer: [
      'Discard an Emblem of Judgment that has just come from your shields, and play this card for free.',
      'シールドから手札に来た「裁きの紋章」を捨てると、このカードをタダで使えます。',
      '捨棄剛從護盾加入手牌的「裁きの紋章」，就能免費使用這張卡。',
    ],
    detail: [
      'It is declared after the cards reach your hand, so it works even if both cards were broken together.',
      '手札に加えた後で宣言するため、2枚が同時にブレイクされても使えます。',
      '因為是加入手牌後才宣告，兩張同時被擊破也能使用。',
    ],
    example: [
      'A Double Breaker breaks this card and an Emblem of Judgment. Discard the Emblem, and play this card for free.',
      'W・ブレイカーにこのカードと「裁きの紋章」を割られたら、紋章を捨ててタダで使えます。',
      '雙重擊破者擊破這張卡和「裁きの紋章」，捨棄紋章就能免費使用。',
    ],
    rules: ['112.3d', '509.5d'],
    related: ['strike-back'],
    aliases: ['Judgment Z', '裁きZ', '裁きの紋章Z'],
  },
  {
    id: 'oshioki-moon',
    title: ['Oshioki Moon', 'オシオキムーン', '懲戒之月'],
    answer: [
      'An ability that triggers when a card leaves your shield zone.',
      '自分のシールドゾーンからカードが離れた時に誘発する能力です。',
      '有卡牌離開自己的護盾區時觸發的能力。',
    ],
    detail: [
      'It is an ordinary trigger, so a [[shield-trigger]] in that shield goes first.',
      '通常の誘発型能力なので、そのシールドの[[shield-trigger]]が先です。',
      '它是一般的觸發能力，所以那面護盾的[[shield-trigger]]先處理。',
    ],
    example: [
      'Your broken shield is a Shield Trigger spell. Cast it first, then resolve this ability.',
      '割られたシールドがS・トリガー呪文なら、先に唱えてから、この能力を解決します。',
      '被擊破的護盾是護盾觸發咒文時，先詠唱它，再處理這個能力。',
    ],
    cites: ['101.4a', 'qa 34200'],
    related: ['shield-trigger'],
    unconfirmed: together(WIKI_TEXT, ENGLISH_NAME),
    aliases: ['Punishment Moon', 'お仕置きムーン'],
  },
];
