import type { Entry } from '../../../../core/entry';

export const basics: Entry[] = [
  {
    id: 'digimon-first-game',
    title: ['Your first game', 'はじめての対戦', '第一場對戰'],
    answer: [
      'Each round, both players set cards face down, turn them up, and then their Digimon act, fastest first. An attack that nobody defends takes 10 of the opponent’s 100 points.',
      '毎ターン、2人ともカードを裏向きに出して表にし、速いデジモンから行動します。防御されなかったアタックで、相手の100ポイントを10ずつ減らします。',
      '每回合雙方先蓋牌、再翻開，接著數碼獸由快到慢行動。對手有100點，每次沒被防禦的攻擊扣10點。',
    ],
    detail: [
      'Shuffle a [[digimon-deck]] each, play rock-paper-scissors to go first, and draw 6.\nPrepare: put down Level III Digimon, evolutions and Options ([[digimon-set]]).\nEvolve: turn them up, add the costs ([[digimon-cost]]) and line up by speed.\nBattle: each Digimon attacks or passes ([[digimon-attack]]).\nLater rounds begin with readying, discarding and drawing back up to 6.',
      '[[digimon-deck]]をシャッフルし、じゃんけんで先攻を決めて6枚引きます。\n準備：レベルⅢ、進化先、オプションを出します（[[digimon-set]]）。\n進化：表にしてコストを数え（[[digimon-cost]]）、スピード順に並べます。\nバトル：各デジモンがアタックかパスをします（[[digimon-attack]]）。\n次のターンからは、未行動に戻す、捨てる、6枚まで引く、で始まります。',
      '各自洗好[[digimon-deck]]，猜拳決定先攻，抽6張。\n準備：放下等級III、進化卡與選項卡（[[digimon-set]]）。\n進化：翻牌、計算COST（[[digimon-cost]]），依速度排列。\n戰鬥：每隻數碼獸攻擊或跳過（[[digimon-attack]]）。\n之後的回合從轉回未行動、棄牌、補到6張開始。',
    ],
    related: ['digimon-winning', 'digimon-zones'],
    aliases: ['how to play digimon', 'round', 'phases', '遊び方', 'ターンの流れ', '玩法', '回合流程'],
  },
  {
    id: 'digimon-deck',
    title: ['Deck', 'デック', '牌組'],
    answer: [
      'Exactly 32 cards, with at most 3 of one name and at least one Level III Digimon.',
      'ちょうど32枚で、同名カードは3枚まで。レベルⅢのデジモンを1枚以上入れます。',
      '剛好32張，同名卡至多3張，且至少要有1張等級III數碼獸。',
    ],
    unconfirmed: [
      'The Level III minimum comes from Wikimon alone.',
      'レベルⅢが必須という点の出典はWikimonだけです。',
      '必須有等級III這一點只見於Wikimon。',
    ],
    aliases: ['deck size', 'copies', 'デッキ', '枚数', '構築', '張數'],
  },
  {
    id: 'digimon-winning',
    title: ['Points and winning', 'ポイントと勝敗', '點數與勝負'],
    answer: [
      'Both start with 100 points, and a player at 0 loses. Running out of cards does not lose the game: see [[digimon-lifespan]].',
      '100ポイントから始め、0になったら負けです。山札が尽きても負けにはなりません（[[digimon-lifespan]]）。',
      '雙方從100點開始，歸零就輸。牌抽完並不會輸，見[[digimon-lifespan]]。',
    ],
    unconfirmed: [
      'No source covers both players reaching 0 at once.',
      '2人が同時に0になった場合は資料にありません。',
      '雙方同時歸零的情況並無資料。',
    ],
    aliases: ['life', 'victory', 'deck out', '勝利条件', '勝利條件'],
  },
  {
    id: 'digimon-zones',
    title: ['Net Ocean, Dark Area and the field', 'ネットの海・ダークエリア・場', '網路之海、黑暗區與場上'],
    answer: [
      'The Net Ocean is your deck and the Dark Area your discards. The field holds your Digimon and three Option slots. Deleted cards leave the game.',
      'ネットの海は山札、ダークエリアは捨て札です。場にはデジモンと3つのオプションスロットがあります。デリートされたカードはゲームから除外します。',
      '網路之海是牌庫，黑暗區是棄牌堆。場上有數碼獸與三個選項格。被DELETE的卡會離開遊戲。',
    ],
    aliases: ['zones', 'graveyard', 'trash', 'Digimon Box', 'デジモンボックス', '墓地', '網海'],
  },
  {
    id: 'digimon-first-player',
    title: ['Who goes first', '先攻と後攻', '先攻與後攻'],
    answer: [
      'Rock-paper-scissors decides round 1. Each later round, the player with fewer points is first; on a tie it does not change.',
      '最初はじゃんけんです。以後は各ターンの初めにポイントの少ない側が先攻になり、同点なら変わりません。',
      '第一回合靠猜拳。之後每回合開始時由點數少的一方先攻，同分則不變。',
    ],
    detail: [
      'It never changes within a round. Outside battle, the first player does each step first.',
      'ターンの途中では変わりません。バトル以外の手順は先攻から行います。',
      '回合途中不會更換。戰鬥以外的每個步驟都由先攻方先做。',
    ],
    example: [
      'At 80 to 70, the player with 70 is first.',
      '80対70なら、70の側が先攻です。',
      '80比70時，70點的一方先攻。',
    ],
    aliases: ['turn order', 'initiative', '先手', '手番'],
  },
  {
    id: 'digimon-ready',
    title: ['Ready and spent', '未行動と行動済み', '未行動與已行動'],
    answer: [
      'An upright card is ready and a sideways one is spent. A spent Digimon cannot attack, support or defend. From round 2, each round begins with all your cards becoming ready.',
      '縦向きが未行動、横向きが行動済みです。行動済みのデジモンはアタックも援護も防御もできません。2ターン目からは、初めに自分のカードをすべて未行動に戻します。',
      '直放是未行動，橫放是已行動。已行動的數碼獸不能攻擊、援護或防禦。第二回合起，每回合先把自己的卡全部轉回未行動。',
    ],
    aliases: ['tap', 'untap', 'rest', 'タップ', 'レスト', '橫置'],
  },
  {
    id: 'digimon-options',
    title: ['Options', 'オプション', '選項卡'],
    answer: [
      'An Option is set in a free one of your three slots. With all three taken you cannot set another, but you may discard one while preparing.',
      'オプションは3つのスロットの空きに出します。空きがなければ出せませんが、準備フェイズに捨てて空けられます。',
      '選項卡要放進三個選項格中的空格。沒有空格就不能再放，但可以在準備階段棄掉舊的。',
    ],
    related: ['digimon-discard', 'digimon-set'],
    aliases: ['slot', 'option card', 'スロット', 'OPTION格'],
  },
];
