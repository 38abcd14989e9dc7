import type { Entry } from '../../../../core/entry';
import { ENGLISH_NAME, GLOSSARY_ONLY, together } from './doubts';

/** Keywords that say how many shields an attack breaks. */
export const breakers: Entry[] = [
  {
    id: 'double-breaker',
    title: ['Double Breaker', 'W・ブレイカー', '雙重擊破者'],
    answer: ['It breaks two shields at the same time.', 'シールドを2つ同時にブレイクします。', '同時擊破2面護盾。'],
    detail: [
      'Breakers do not add up: with several, choose one. You cannot choose to break only one shield.',
      'ブレイカー能力は合計せず、複数あれば1つ選びます。1つだけブレイクすることは選べません。',
      '擊破者能力不會累加，有多個時選一個。不能選擇只擊破1面。',
    ],
    example: [
      'Against one shield it breaks that shield. The spare break does not win the game (509.1).',
      'シールドが残り1つなら、それを割って終わりです。余った分で勝つことはできません（509.1）。',
      '對手只剩1面護盾時，擊破那面就結束，多出的次數不能獲勝（509.1）。',
    ],
    rules: ['509.2b'],
    cites: ['509.2c'],
    related: ['triple-breaker', 'master-double-breaker'],
    aliases: ['W Breaker', 'WB', 'DB', 'ダブル・ブレイカー', 'ダブブレ', '2点', '雙破', '雙重破壞者'],
  },
  {
    id: 'triple-breaker',
    title: ['Triple Breaker', 'T・ブレイカー', '三重擊破者'],
    answer: ['It breaks three shields at the same time.', 'シールドを3つ同時にブレイクします。', '同時擊破3面護盾。'],
    example: [
      'Against five shields it leaves two. Against two it breaks both, and does not win yet.',
      'シールド5つなら残り2つ。2つなら両方割りますが、まだ勝ちではありません。',
      '對5面護盾會剩2面；對2面則全破，但還沒獲勝。',
    ],
    cites: ['509.2b'],
    related: ['double-breaker', 'quattro-breaker'],
    aliases: ['T Breaker', 'TB', 'トリプル・ブレイカー', '3点', '三破', '三重破壞者'],
  },
  {
    id: 'quattro-breaker',
    title: ['Quattro Breaker', 'Q・ブレイカー', '四重擊破者'],
    answer: ['It breaks four shields at the same time.', 'シールドを4つ同時にブレイクします。', '同時擊破4面護盾。'],
    example: ['Against five shields it leaves one.', 'シールド5つなら残り1つです。', '對5面護盾會剩1面。'],
    cites: ['509.2b'],
    related: ['triple-breaker', 'world-breaker'],
    unconfirmed: together(GLOSSARY_ONLY, ENGLISH_NAME),
    aliases: ['Q Breaker', 'QB', 'Quadruple Breaker', 'クアトロ・ブレイカー', 'クワトロ・ブレイカー', '4点', '四破'],
  },
  {
    id: 'world-breaker',
    title: ['World Breaker', 'ワールド・ブレイカー', '世界擊破者'],
    answer: [
      'It breaks all of the opponent’s shields. Winning still takes another attack.',
      '相手のシールドをすべてブレイクします。勝つには、もう1回攻撃が必要です。',
      '擊破對手所有的護盾。要獲勝仍需要再攻擊一次。',
    ],
    example: [
      'Against seven shields, all seven break together.',
      'シールドが7つあれば、7つ同時にブレイクします。',
      '對手有7面護盾，就同時擊破7面。',
    ],
    cites: ['509.2b'],
    related: ['double-breaker'],
    unconfirmed: GLOSSARY_ONLY,
    aliases: ['ワルブレ', '全破'],
  },
  {
    id: 'powered-breaker',
    title: ['Powered Breaker', 'パワード・ブレイカー', '馬力擊破者'],
    answer: [
      'It breaks one more shield for each full 6000 of its power.',
      'パワー6000ごとに、シールドをさらに1つブレイクします。',
      '力量每滿6000，就多擊破1面護盾。',
    ],
    example: [
      'At 5000 it breaks one shield, at 6000 two, and at 12000 three.',
      'パワー5000なら1つ、6000なら2つ、12000なら3つです。',
      '力量5000擊破1面，6000擊破2面，12000擊破3面。',
    ],
    cites: ['509.2b'],
    related: ['double-breaker'],
    unconfirmed: GLOSSARY_ONLY,
    aliases: ['パワブレ'],
  },
  {
    id: 'crew-breaker',
    title: ['Crew Breaker', 'クルー・ブレイカー', '群體擊破者'],
    answer: [
      'It breaks one more shield for each of your other creatures of the named race.',
      '指定の種族の自分の他のクリーチャー1体につき、シールドをさらに1つブレイクします。',
      '自己每有1隻指定種族的其他生物，就多擊破1面護盾。',
    ],
    example: [
      'With two other creatures of that race on your side, it breaks three shields.',
      'その種族が自分の場に他に2体いれば、3つブレイクします。',
      '自己另有2隻該種族的生物，就擊破3面護盾。',
    ],
    cites: ['509.2b'],
    related: ['double-breaker'],
  },
  {
    id: 'master-double-breaker',
    title: ['Master Double Breaker', 'マスター・W・ブレイカー', '王者雙重擊破者'],
    answer: [
      'It breaks two shields. On the turn it enters, it destroys an opposing creature before each break.',
      'シールドを2つブレイクします。出たターンは、各ブレイクの前に相手のクリーチャーを1体破壊します。',
      '擊破2面護盾。出場的回合，每次擊破前先破壞1隻對手的生物。',
    ],
    example: [
      'Breaking two shields on the turn it enters destroys two creatures. On later turns it destroys none.',
      '出たターンに2つブレイクすれば2体破壊します。次のターンからは破壊しません。',
      '出場的回合擊破2面護盾，就破壞2隻生物；之後的回合不會破壞。',
    ],
    cites: ['509.3', '509.4'],
    related: ['double-breaker'],
    unconfirmed: GLOSSARY_ONLY,
    aliases: ['Master Breaker', 'マスター・ブレイカー', 'マスター・ダブル・ブレイカー'],
  },
];
