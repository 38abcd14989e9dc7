import type { Entry } from '../../../../core/entry';

export const round: Entry[] = [
  {
    id: 'digimon-discard',
    title: ['Discarding', 'カードを捨てる', '棄牌'],
    answer: [
      'From round 2, before drawing, send any cards from your hand, and any of your Digimon and Options, to the Dark Area. With 7 or more in hand you must go down to 6.',
      '2ターン目から、引く前に手札や自分のデジモン、オプションを好きなだけダークエリアに送れます。手札が7枚以上なら6枚まで減らします。',
      '第二回合起，抽牌前可把任意手牌及自己的數碼獸、選項卡送到黑暗區。手牌有7張以上時必須減到6張。',
    ],
    aliases: ['hand limit', '1-B', '手札上限', '手牌上限'],
  },
  {
    id: 'digimon-refill',
    title: ['Drawing up to 6', '手札の補充', '補充手牌'],
    answer: [
      'Draw until you hold 6. If the Net Ocean has too few for that, go through [[digimon-lifespan]].',
      '手札が6枚になるよう引きます。ネットの海が足りなければ[[digimon-lifespan]]です。',
      '抽到手上有6張。網路之海不夠時改做[[digimon-lifespan]]。',
    ],
    related: ['digimon-redraw'],
    aliases: ['draw', 'refill', '1-C', 'ドロー', '抽牌'],
  },
  {
    id: 'digimon-redraw',
    title: ['The redraw', '引き直し', '重抽'],
    answer: [
      'With no Level III among your 6 cards, you may show them, shuffle them into the Net Ocean and draw 6. Only once, whatever comes.',
      '6枚にレベルⅢがなければ、手札を見せてネットの海に混ぜ、6枚引き直せます。結果にかかわらず1回だけです。',
      '6張裡沒有等級III時，可以展示手牌、洗回網路之海再抽6張。不論結果都只有一次。',
    ],
    unconfirmed: [
      'The Chinese rules put it in every round’s draw; a Japanese fan page describes it for the opening hand. The table offers it each round.',
      '中国語のルールでは毎ターンの補充の一部、日本語のファンサイトでは最初の手札の説明にあります。アプリでは毎ターン選べます。',
      '中文規則把它寫在每回合的補牌裡，日文玩家網站則寫在起手。本程式每回合都提供。',
    ],
    aliases: ['mulligan', 'no level III', 'マリガン', '重置手牌', '調度'],
  },
  {
    id: 'digimon-lifespan',
    title: ['Lifespan', '寿命処理', '壽命處理'],
    answer: [
      'When the Net Ocean cannot fill your hand to 6, all your field cards but Options go to the Dark Area, which is shuffled into the Net Ocean. Draw up to 6, and put no card on the field this round.',
      'ネットの海が足りず手札を6枚にできないとき、オプション以外の自分の場のカードをダークエリアに送り、それをネットの海に混ぜて6枚まで引きます。このターンはカードを出せません。',
      '網路之海不夠補滿6張時，把選項卡以外的己方場上卡送到黑暗區，再將黑暗區洗回網路之海並補到6張。本回合不能出牌。',
    ],
    detail: [
      'It happens only in the prepare phase. An empty Net Ocean at any other time causes nothing.',
      '起きるのは準備フェイズだけで、ほかの時にネットの海が尽きても何も起きません。',
      '只發生在準備階段，其他時候網路之海空了也沒有影響。',
    ],
    example: [
      'With 3 in hand, a Net Ocean of 3 is enough; one of 2 brings Lifespan.',
      '手札3枚なら、ネットの海が3枚あれば足り、2枚なら寿命処理です。',
      '手牌3張時，網路之海有3張就夠，只有2張就要壽命處理。',
    ],
    aliases: ['empty deck', 'out of cards', 'reshuffle', 'デッキ切れ', '山札切れ', '沒牌'],
  },
  {
    id: 'digimon-set',
    title: ['Setting cards', 'カードを出す', '蓋牌出場'],
    answer: [
      'Each round, set face down at most 3 Digimon, evolutions included, and 3 Options, with costs of 10 or less in all.',
      '1ターンに裏向きで出せるのは、デジモン3枚（進化を含む）とオプション3枚まで、コストは合計10までです。',
      '每回合至多蓋3張數碼獸（含進化）與3張選項卡，COST合計不超過10。',
    ],
    detail: [
      'A Level III stands alone. Level IV and up go on the Digimon that they evolve from. An Option needs a free slot.',
      'レベルⅢはそのまま、レベルⅣ以上は進化元の上に、オプションは空きスロットに出します。',
      '等級III單獨出場，等級IV以上疊在進化前的數碼獸上，選項卡要有空格。',
    ],
    related: ['digimon-cost', 'digimon-options'],
    aliases: ['play', 'summon', 'face down', '1-D', 'セット', '召喚', '出牌'],
  },
  {
    id: 'digimon-cost',
    title: ['The cost total', 'コストの合計', 'COST合計'],
    answer: [
      'Turn up this round’s cards and add their costs. A total over 10 does not undo them: it causes a [[digimon-burst]].',
      'このターンに出したカードを表にしてコストを足します。10を超えても取り消しにはならず、[[digimon-burst]]を行います。',
      '翻開本回合蓋的卡並加總COST。超過10不會取消，而是進行[[digimon-burst]]。',
    ],
    aliases: ['reveal', '2-A', '2-B', '費用', '翻牌'],
  },
  {
    id: 'digimon-burst',
    title: ['Burst', 'バースト処理', 'BURST處理'],
    answer: [
      'Each point of cost over 10 sends one card from the Net Ocean to the Dark Area. If there are too few, all the cards just turned up go there.',
      'コストが10を1超えるごとに、ネットの海から1枚をダークエリアへ送ります。足りなければ、いま表にしたカードをすべて送ります。',
      'COST每超出1，就從網路之海送1張到黑暗區。張數不足時，剛翻開的卡全部送去。',
    ],
    example: [
      'At cost 13, a Net Ocean of 5 loses 3. One of 3 is emptied, with no Lifespan now. With 2, the new cards are lost.',
      'コスト13のとき、ネットの海が5枚なら3枚減ります。3枚なら0枚になりますが、いまは寿命処理をしません。2枚なら出したカードを失います。',
      'COST為13時，網路之海有5張就少3張；有3張就歸零，但此時不做壽命處理；只有2張則失去剛出的卡。',
    ],
    unconfirmed: [
      'No source says whether a Burst with too few cards also empties the Net Ocean. The table asks.',
      '足りないときにネットの海の残りも送るかは資料にありません。アプリはその場でたずねます。',
      '張數不足時，網路之海剩下的卡是否也送去並無資料。本程式會詢問。',
    ],
    aliases: ['over 10', 'overpay', 'コストオーバー', '爆牌', '超過10'],
  },
  {
    id: 'digimon-evolution',
    title: ['Evolution', '進化', '進化'],
    answer: [
      'After the costs, check each evolution’s conditions. If they are met, the old card goes to the Dark Area; if not, the new one does.',
      'コストの後で進化条件を確かめます。満たしていれば進化元を、満たしていなければ新しいカードをダークエリアに送ります。',
      '確認COST後檢查進化條件。符合就把舊卡送到黑暗區，不符合則送新卡。',
    ],
    unconfirmed: [
      'Where the cards go comes from fan pages; the Chinese rules do not say.',
      'カードの行き先はファンサイトによるもので、中国語のルールにはありません。',
      '卡片的去向出自玩家網站，中文規則沒有寫。',
    ],
    aliases: ['digivolve', 'evolve', 'level IV', '2-C', '進化条件', '進化條件'],
  },
  {
    id: 'digimon-line-up',
    title: ['The line-up', 'デジモンを並べる', '排列數碼獸'],
    answer: [
      'Arrange your Digimon by speed, fastest on the left. You choose the order of ties, and so which of them acts first.',
      '自分のデジモンを速い順に左から並べます。同じスピードの並びは自由で、それが行動順になります。',
      '把自己的數碼獸由左到右從快排到慢。同速的先後自選，這也就是行動順序。',
    ],
    related: ['digimon-speed'],
    aliases: ['2-D', 'position', '並び順'],
  },
];
