import type { Entry } from '../../../../core/entry';
import { ENGLISH_NAME, GLOSSARY_ONLY, together, WIKI_TEXT } from './doubts';

/** Keywords that change a cost or play another card. */
export const playing: Entry[] = [
  {
    id: 'gravity-zero',
    title: ['Gravity Zero', 'G・ゼロ', '零重力'],
    answer: [
      'While its condition is met, you may play this card without paying its cost. That is still summoning or casting it.',
      '条件を満たしていれば、コストを払わずに使えます。それでも「召喚」「唱える」ことに変わりはありません。',
      '符合條件時，可以不付費用使用。這仍然算是召喚或詠唱。',
    ],
    example: [
      'With its condition met, you can play it in your main step with no untapped mana.',
      '条件を満たせば、マナがすべてタップしていてもメインステップに使えます。',
      '只要符合條件，即使魔力全部橫置也能在主要步驟使用。',
    ],
    rules: ['112.3e'],
    cites: ['112.3g'],
    related: ['sympathy'],
    aliases: ['G-Zero', 'G0', 'グラビティ・ゼロ', '重力零'],
  },
  {
    id: 'sympathy',
    title: ['Sympathy', 'シンパシー', '共鳴'],
    answer: [
      'It costs 1 less for each matching creature of yours, down to the least that the card states. You must still pay each of its civilizations.',
      '指定の自分のクリーチャー1体につき、コストが1下がります。下限はカードに書かれており、文明の支払いは必要です。',
      '自己每有1隻指定的生物，費用就少1，下限依卡片所寫。每個文明仍然都要支付。',
    ],
    example: [
      'A 7-cost card with three matching creatures costs 4.',
      'コスト7で指定のクリーチャーが3体いれば、4で使えます。',
      '費用7的卡，有3隻指定生物時只要4。',
    ],
    cites: ['110.7', '112.2b'],
    related: ['gravity-zero', 'hyper-energy'],
  },
  {
    id: 'hyper-energy',
    title: ['Hyper Energy', 'ハイパーエナジー', '超化能源'],
    answer: [
      'As you summon it, you may tap your creatures, each of a different cost. Each takes 2 off the cost, but not down to 0.',
      '召喚する時、コストが異なる自分のクリーチャーを好きな数タップできます。1体につきコストが2下がりますが、0にはなりません。',
      '召喚時可以橫置自己費用各不相同的生物，每隻減少2費，但不會減到0。',
    ],
    example: [
      'Tap a 2-cost and a 3-cost creature to pay 4 less. Two 2-cost creatures cannot both be used.',
      'コスト2と3をタップすれば4軽減。コスト2を2体は使えません。',
      '橫置費用2與3的生物可少付4；兩隻費用2的不能同時使用。',
    ],
    cites: ['112.2b'],
    related: ['sympathy', 'hyper-mode-release'],
    unconfirmed: GLOSSARY_ONLY,
    aliases: ['ハイエナ'],
  },
  {
    id: 'bad',
    title: ['B.A.D.', 'B・A・D', '惡行炸彈'],
    answer: [
      'You may summon it for the listed amount less. If you do, destroy it at the end of your turn.',
      '書かれた数だけ安く召喚できます。そうしたら、自分のターンの終わりに破壊します。',
      '可以少付標示的費用來召喚；這麼做的話，自己的回合結束時要破壞它。',
    ],
    example: [
      'At cost 5 with B.A.D. 2, pay 3 and destroy it as your turn ends, or pay 5 and keep it.',
      'コスト5でB・A・D 2なら、3払うとターンの終わりに破壊し、5払うと残ります。',
      '費用5且有惡行炸彈2：付3就在回合結束時破壞，付5則留下。',
    ],
    related: ['abyss-rush'],
    unconfirmed: GLOSSARY_ONLY,
    aliases: ['Bad Action Dynamite', 'バッド・アクション・ダイナマイト', 'バッド'],
  },
  {
    id: 'abyss-rush',
    title: ['Abyss Rush', 'アビスラッシュ', '深淵衝刺'],
    answer: [
      'You may summon it from your graveyard. It can then attack the player this turn, and goes under your deck at the end of the turn.',
      '墓地から召喚できます。そのターンはプレイヤーを攻撃でき、ターンの終わりに山札の下へ置きます。',
      '可以從墓地召喚。這樣出場的回合能攻擊玩家，回合結束時放到牌庫底。',
    ],
    example: [
      'Pay its cost to summon it from the graveyard, attack the player, then put it under your deck as the turn ends.',
      'コストを払って墓地から召喚し、プレイヤーを攻撃して、ターンの終わりに山札の下へ。',
      '付費從墓地召喚，攻擊玩家，回合結束時放到牌庫底。',
    ],
    cites: ['qa 46393'],
    related: ['bad'],
    unconfirmed: GLOSSARY_ONLY,
    aliases: ['アビラ'],
  },
  {
    id: 'mekraid',
    title: ['Mekraid', 'メクレイド', '命驅強襲'],
    answer: [
      'Look at the top three cards of your deck. You may play one of the named race, up to the listed cost, for free. The rest go under the deck in any order.',
      '山札の上から3枚を見て、指定の種族で指定コスト以下のカードを1枚、タダで使えます。残りは好きな順で山札の下に置きます。',
      '查看牌庫頂的3張卡，可以從中免費使用1張指定種族、指定費用以下的卡，其餘以任意順序放到牌庫底。',
    ],
    example: [
      'Armored Mekraid 5 shows a 5-cost and a 7-cost Armored card. You can play only the first.',
      'アーマード・メクレイド5でコスト5と7のアーマードが見えたら、使えるのは5の方だけです。',
      '「アーマード命驅強襲5」看到費用5與7的アーマード，只能使用費用5的那張。',
    ],
    related: ['yobinion'],
    unconfirmed: together(WIKI_TEXT, ENGLISH_NAME),
    aliases: ['Mekureido', 'Mechraid'],
  },
  {
    id: 'yobinion',
    title: ['Yobinion', 'ヨビニオン', '呼朋引伴'],
    answer: [
      'When you summon it, you may reveal cards from your deck until a cheaper creature appears, and put that creature into play. Shuffle the rest and put them under the deck.',
      '召喚した時、より低コストのクリーチャーが出るまで山札をめくり、それを出せます。残りはシャッフルして山札の下に置きます。',
      '召喚它時，可以翻開牌庫直到出現費用更低的生物，讓那隻生物出場。其餘洗勻後放到牌庫底。',
    ],
    example: [
      'It costs 4. You reveal a spell, a creature of cost 4, then one of cost 2. The last one enters.',
      'コスト4で、呪文、コスト4、コスト2のクリーチャーの順にめくれたら、コスト2を出します。',
      '它的費用是4，依序翻到咒文、費用4與費用2的生物，由費用2的出場。',
    ],
    related: ['mekraid'],
    unconfirmed: together(GLOSSARY_ONLY, ENGLISH_NAME),
    aliases: ['Callnion'],
  },
  {
    id: 'gr-summon',
    title: ['GR Summon', 'GR召喚', 'GR召喚'],
    answer: [
      'Summon the top card of your GR pile without paying mana.',
      '超GRの一番上のカードを、マナを払わずに召喚します。',
      '不付魔力，召喚超GR最上面的卡。',
    ],
    detail: [
      'When a GR creature leaves the battle zone, it returns to the bottom of that pile.',
      'バトルゾーンを離れたGRクリーチャーは、超GRの一番下に戻ります。',
      'GR生物離開戰鬥場後，會回到超GR的最下面。',
    ],
    example: [
      'You can GR Summon with all your mana tapped. If that creature is destroyed, it ends up under the GR pile.',
      'マナを使い切っていてもGR召喚できます。破壊されたら超GRの一番下に戻ります。',
      '魔力已用完也能GR召喚。那隻生物被破壞後，會回到超GR的最下面。',
    ],
    rules: ['701.30'],
    cites: ['811', '118.1'],
    related: ['gr-creatures', 'auras'],
    aliases: ['Gacharange', 'ガチャレンジ召喚'],
  },
];
