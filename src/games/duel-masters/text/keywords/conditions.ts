import type { Entry } from '../../../../core/entry';
import { CHINESE_NAME, GLOSSARY_ONLY, WIKI_TEXT } from './doubts';

/** Keywords that switch other abilities on. */
export const conditions: Entry[] = [
  {
    id: 'silent-skill',
    title: ['Silent Skill', 'サイレントスキル', '靜默技能'],
    answer: [
      'If it is tapped as your turn starts, you may leave it tapped to get the effect. That resolves after your other cards untap.',
      '自分のターンのはじめにタップしていれば、アンタップしないかわりに効果を使えます。解決は他のカードのアンタップ後です。',
      '自己的回合開始時若它是橫置的，可以不重置來換取效果，在其他卡重置後處理。',
    ],
    example: [
      'It is still tapped from last turn’s attack. Untap your other cards, leave it tapped, and get the effect.',
      '前のターンの攻撃でタップしたままなら、他のカードだけアンタップして効果を使えます。',
      '它因上回合攻擊而橫置，可以只重置其他卡，再使用效果。',
    ],
    rules: ['501.1a'],
    related: ['tap-ability'],
    unconfirmed: CHINESE_NAME,
    aliases: ['沉默技能'],
  },
  {
    id: 'wave-striker',
    title: ['Wave Striker', 'ウェーブストライカー', '波濤強襲'],
    answer: [
      'It has the listed ability while two or more other Wave Strikers are in the battle zone. Your opponent’s count too.',
      'バトルゾーンに他のウェーブストライカーが2体以上いる間、能力を得ます。相手のものも数えます。',
      '戰鬥場上另有2隻以上波濤強襲生物時，得到標示的能力。對手的也算。',
    ],
    example: [
      'You have two Wave Strikers and your opponent has one. All three have their abilities.',
      '自分に2体、相手に1体いれば、3体とも能力を得ます。',
      '自己有2隻、對手有1隻，3隻都得到能力。',
    ],
    related: ['survivor'],
    aliases: ['WS'],
  },
  {
    id: 'survivor',
    title: ['Survivor', 'サバイバー', '倖存者'],
    answer: [
      'All your Survivors have this creature’s marked ability.',
      '自分のサバイバーすべてが、このクリーチャーのサバイバー能力を得ます。',
      '自己所有的倖存者，都會得到這隻生物標記的能力。',
    ],
    example: [
      'You have two Survivors with different marked abilities. Each has both.',
      '能力の違うサバイバーが自分に2体いれば、どちらも両方の能力を持ちます。',
      '自己有2隻標記能力不同的倖存者，兩隻都同時擁有這兩種能力。',
    ],
    related: ['wave-striker'],
    aliases: ['生存者'],
  },
  {
    id: 'metamorph',
    title: ['Metamorph', 'メタモーフ', '蛻變'],
    answer: [
      'It has the listed ability while you have seven or more cards in your mana zone.',
      '自分のマナゾーンにカードが7枚以上ある間、能力を得ます。',
      '自己的魔力區有7張以上的卡時，得到標示的能力。',
    ],
    example: [
      'Your seventh mana card switches it on. Drop to six, and it is off again.',
      'マナが7枚になると能力を得て、6枚に減ると失います。',
      '魔力區到7張時得到能力，減到6張就失去。',
    ],
    related: ['mana-arms'],
  },
  {
    id: 'mana-arms',
    title: ['Mana Arms', 'マナ武装', '魔力武裝'],
    answer: [
      'It works if your mana zone holds at least the listed number of matching cards.',
      '自分のマナゾーンに、指定のカードが書かれた枚数以上あれば働きます。',
      '自己的魔力區有標示張數以上的指定卡時生效。',
    ],
    example: [
      'Mana Arms 5 for Fire needs five Fire cards in mana. Tapped and multicolour ones count.',
      '火のマナ武装5なら火が5枚必要です。タップ中のものや多色も数えます。',
      '火的魔力武裝5需要5張火的魔力，已橫置的與多色的也算。',
    ],
    related: ['metamorph'],
    unconfirmed: GLOSSARY_ONLY,
    aliases: ['まなぶそう', '法術力武裝'],
  },
  {
    id: 'revolution',
    title: ['Revolution', '革命', '革命'],
    answer: [
      'It works while you have no more shields than the listed number: two or fewer for Revolution 2.',
      '自分のシールドが書かれた数以下の時に働きます。「革命2」なら2つ以下です。',
      '自己的護盾在標示數量以下時生效，「革命2」就是2面以下。',
    ],
    example: [
      'At three shields, Revolution 2 does nothing. Lose one, and it works.',
      'シールドが3つなら革命2は働かず、1つ減ると働きます。',
      '有3面護盾時革命2不生效，少1面就生效。',
    ],
    related: ['revolution-0-trigger', 'revolution-change'],
    unconfirmed: GLOSSARY_ONLY,
    aliases: ['Revolution 2', '革命2', 'かくめい'],
  },
  {
    id: 'shield-force',
    title: ['Shield Force', 'シールド・フォース', '護盾之力'],
    answer: [
      'As it enters, you may choose one of your shields. It has the listed abilities while that shield stays in the shield zone.',
      '出る時に自分のシールドを1つ選べます。それがシールドゾーンにある間、能力を得ます。',
      '出場時可以選自己的1面護盾。只要那面護盾還在護盾區，就擁有標示的能力。',
    ],
    example: [
      'Another shield is broken, and nothing changes. The chosen one leaves, and the abilities are lost.',
      '他のシールドが割られても変わらず、選んだシールドが離れると能力を失います。',
      '其他護盾被擊破沒有影響；選的那面離開就失去能力。',
    ],
    related: ['ex-life'],
    aliases: ['SF'],
  },
  {
    id: 'hyper-mode-release',
    title: ['Hyper Mode release', 'ハイパー化', '超化'],
    answer: [
      'In your main step, do what the card asks, usually tapping another of your creatures, to switch on its Hyper Mode until your next turn starts.',
      '自分のメインステップに、カードの指示（多くは他のクリーチャーのタップ）を行うと、次の自分のターンのはじめまでハイパーモードを解放します。',
      '在自己的主要步驟照卡片指示（多半是橫置另一隻生物），就能解放超化模式，直到自己下個回合開始。',
    ],
    detail: [
      'It then has its Hyper Mode abilities as well, and its second power in place of the first.',
      '解放中はハイパーモードの能力が加わり、パワーは2つ目の数値になります。',
      '解放期間會多出超化模式的能力，力量改用第二個數值。',
    ],
    example: [
      'Its powers are 3000 and 7000. Once released, it stays at 7000 through your opponent’s turn.',
      'パワーが3000と7000なら、解放後は相手のターン中も7000です。',
      '力量是3000與7000的話，解放後在對手的回合也是7000。',
    ],
    rules: ['816.2', '816.2d'],
    related: ['hyper-creatures'],
    unconfirmed: WIKI_TEXT,
    aliases: ['hyperize', 'ハイパーモード解放'],
  },
];
