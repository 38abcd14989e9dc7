import type { Chapter } from '../../../../core/entry';

export const basics: Chapter = {
  title: ['The game', 'ゲームの基本', '遊戲基礎'],
  entries: [
    {
      id: 'mind-first-game',
      title: ['Your first game of Mind Duel', 'はじめてのマインドデュエル', '第一次玩心靈決鬥'],
      answer: [
        'You guard two lives: 3000 main life and 20 mind life. Bring either of your opponent’s to 0 and you win.',
        'メインライフ3000とマインドライフ20の両方を守ります。相手のどちらかを0にすれば勝ちです。',
        '你要守住3000點主生命值和20點心靈生命值。把對手任何一種打到0就贏了。',
      ],
      detail: [
        '1. Shuffle a deck of up to 35 cards and take 4.\n2. On your turn, draw one card, then summon characters and play cards.\n3. Attack. Physical fights physical and magic fights magic; the lower side loses the difference. See [[mind-battle]].\n4. A mind card lets a character fight anything, and hurt mind life. See [[mind-switch]].\n5. Spent cards pile up in the [[mind-abyss]], and too many lose the game.',
        '1. 35枚までのデッキをシャッフルし、4枚引きます。\n2. 自分のターンに1枚引き、キャラを召喚してカードを使います。\n3. 攻撃します。物理は物理と、魔法は魔法と戦い、低い側が差の分だけライフを失います（[[mind-battle]]）。\n4. マインドカードを使えば誰とでも戦え、マインドライフを削れます（[[mind-switch]]）。\n5. 使ったカードは[[mind-abyss]]にたまり、多すぎると負けです。',
        '1. 洗好最多35張的牌組，拿4張起手。\n2. 輪到你時先抽1張，再召喚角色、使用卡片。\n3. 進行攻擊。物理打物理、魔法打魔法，較低的一方扣掉差額（[[mind-battle]]）。\n4. 心靈卡能讓角色和任何對象交戰，並削減心靈生命值（[[mind-switch]]）。\n5. 用掉的卡會堆在[[mind-abyss]]，堆太多就輸了。',
      ],
      related: ['mind-losing', 'mind-turn', 'mind-open-points'],
      aliases: ['how to play', 'beginner', '遊び方', '初心者', '新手', '怎麼玩'],
    },
    {
      id: 'mind-deck',
      title: ['Deck and set-up', 'デッキと準備', '牌組與準備'],
      answer: [
        'A deck holds at most 35 cards. Each player starts with 4 in hand, 3000 main life and 20 mind life.',
        'デッキは35枚まで。手札4枚、メインライフ3000、マインドライフ20で始めます。',
        '牌組上限35張。起手4張，主生命值3000，心靈生命值20。',
      ],
      unconfirmed: [
        'No smallest deck, limit on copies, hand limit or redraw is given.',
        '最低枚数、同名カードの上限、手札の上限、引き直しは定められていません。',
        '原規則沒有提到牌組下限、同名卡上限、手牌上限或重抽。',
      ],
      related: ['mind-draw', 'mind-character'],
      aliases: ['deck size', 'opening hand', 'mulligan', 'copies', 'デッキ枚数', '初期手札', '起手', '幾張', '卡組'],
    },
    {
      id: 'mind-losing',
      title: ['The five ways to lose', '5つの敗北条件', '五種落敗方式'],
      answer: [
        'You lose at 0 main life, at 0 mind life, when you must draw from an empty deck, with more than 30 cards in your Abyss, or when a card says so.',
        'メインライフが0、マインドライフが0、デッキがないのに引く、アビスが30枚を超える、カードの効果、のいずれかで負けます。',
        '主生命值歸零、心靈生命值歸零、該抽牌卻無牌可抽、深淵多於30張，或卡片效果指定時，你就輸了。',
      ],
      unconfirmed: [
        'When both players lose at once, the app assumes a draw.',
        '両者が同時に負けた場合、アプリは引き分けと仮定します。',
        '雙方同時落敗時，本程式暫定為平手。',
      ],
      related: ['mind-main-life', 'mind-mind-life', 'mind-abyss'],
      aliases: ['how to win', 'deck out', 'concede', '勝利条件', 'デッキ切れ', '勝敗', '獲勝條件', '投降'],
    },
    {
      id: 'mind-main-life',
      title: ['Main life', 'メインライフ', '主生命值'],
      answer: [
        'It starts at 3000. Physical and magic damage come off it, and magic cards can raise or lower it.',
        '3000から始まり、物理と魔法のダメージで減ります。魔法カードで増減もできます。',
        '從3000開始，物理與魔法傷害都從這裡扣，也能用魔法卡加減。',
      ],
      related: ['mind-barrier', 'mind-mind-life'],
      aliases: ['LP', 'HP', 'life points', 'heal', 'ライフポイント', '血量', '補血'],
    },
    {
      id: 'mind-mind-life',
      title: ['Mind life', 'マインドライフ', '心靈生命值'],
      answer: [
        'It starts at 20 and is separate from main life. Mind damage comes off it. Only mind cards heal it or lower it directly.',
        '20から始まり、メインライフとは別に数えます。マインドダメージで減り、直接増減できるのはマインドカードだけです。',
        '從20開始，和主生命值各算各的。心靈傷害從這裡扣；能直接加減它的只有心靈卡。',
      ],
      related: ['mind-mind-card', 'mind-switch'],
      aliases: ['mind damage', 'sanity', 'マインドダメージ', '精神', '心靈傷害'],
    },
    {
      id: 'mind-abyss',
      title: ['Abyss', 'アビス', '深淵'],
      answer: [
        'Every used, destroyed, annihilated or erased card goes here for good. With more than 30 you lose; erased cards are not counted.',
        '使用・破壊・殲滅・抹消されたカードの行き先で、二度と戻りません。30枚を超えると負けですが、抹消されたカードは数えません。',
        '用過、被破壞、殲滅或抹煞的卡都放這裡，永遠拿不回來。多於30張就輸，但被抹煞的卡不算。',
      ],
      example: [
        'With 30 you play on. With 31 you lose, unless one of them is erased.',
        '30枚なら続行、31枚なら負け。31枚のうち1枚が抹消なら続行です。',
        '30張可以繼續，31張落敗；31張裡有1張被抹煞則可以繼續。',
      ],
      related: ['mind-erase', 'mind-losing'],
      aliases: ['graveyard', 'discard pile', '墓地', '深淵區域', '棄牌區'],
    },
    {
      id: 'mind-open-points',
      title: ['What the app assumes', 'アプリが仮定していること', '本程式的暫定規則'],
      answer: [
        'The written rules leave some points open. The app marks its reading as assumed; change it under “Assumed rules” in the table’s menu, or overrule any one result.',
        '原作のルールには定めのない点があります。アプリは自分の解釈に「仮定」と表示します。メニューの「仮定のルール」で変更でき、個々の結果も直せます。',
        '原規則有些地方沒有說明，本程式會把自己的解釋標為「暫定」。可以在選單的「暫定規則」更改，也能直接改掉某一次的結果。',
      ],
      detail: [
        'The loser of a magic or mind battle is destroyed, and a tie destroys both: [[mind-result]].\nA direct attack deals the full value, and passes characters that it cannot battle: [[mind-direct]].\nThe last card played resolves first: [[mind-chain]].',
        '魔法・マインドのバトルでも敗者は破壊され、同値なら両方破壊：[[mind-result]]\n直接攻撃は数値分のダメージで、バトルできないキャラには防がれない：[[mind-direct]]\n後に発動したカードから解決：[[mind-chain]]',
        '魔法與心靈戰鬥的敗方會被破壞，同值則雙方都破壞：[[mind-result]]\n直接攻擊造成全額傷害，無法交戰的角色擋不住：[[mind-direct]]\n後發動的卡先處理：[[mind-chain]]',
      ],
      aliases: ['house rules', 'assumed', 'ハウスルール', '仮定', '村規', '暫定'],
    },
  ],
};

export const turn: Chapter = {
  title: ['The turn', 'ターン', '回合'],
  entries: [
    {
      id: 'mind-turn',
      title: ['The five phases', '5つのフェイズ', '五個階段'],
      answer: [
        'Draw, main, battle, adjust, end. Most turns skip the adjust phase.',
        'ドロー、メイン、バトル、調整、エンドの順です。調整フェイズはほとんどのターンで飛ばします。',
        '依序是抽牌、主要、戰鬥、調濾、結束。大多數回合不會有調濾階段。',
      ],
      related: ['mind-draw', 'mind-main', 'mind-attack', 'mind-adjust', 'mind-end'],
      aliases: ['turn order', 'ターンの流れ', '回合流程'],
    },
    {
      id: 'mind-draw',
      title: ['Draw phase', 'ドローフェイズ', '抽牌階段'],
      answer: [
        'Draw one card. The first player draws on the first turn too. If your deck is empty when you must draw, you lose.',
        '1枚引きます。先攻も最初のターンから引きます。引くときにデッキがなければ負けです。',
        '抽1張牌，先攻的第一回合也要抽。該抽的時候牌組已空就輸了。',
      ],
      related: ['mind-losing'],
      aliases: ['does the first player draw', '先攻ドロー', '先攻抽牌'],
    },
    {
      id: 'mind-main',
      title: ['Main phase', 'メインフェイズ', '主要階段'],
      answer: ['Summon characters and play cards.', 'キャラを召喚し、カードを使います。', '召喚角色、使用卡片。'],
      unconfirmed: [
        'Characters have levels, but no summoning cost, limit per turn or size of field is given. The app limits none of them.',
        'キャラにはレベルがありますが、召喚のコスト、回数、場の上限は定められていません。アプリは制限しません。',
        '角色雖有等級，原規則卻沒提到召喚代價、次數或場上上限，本程式一律不限制。',
      ],
      related: ['mind-character'],
      aliases: ['summon', 'tribute', 'level', '召喚', 'リリース', '主階段', '祭品'],
    },
    {
      id: 'mind-attack',
      title: ['Battle phase', 'バトルフェイズ', '戰鬥階段'],
      answer: [
        'The turn player’s characters attack, one at a time. An effect can let one attack twice.',
        'ターンプレイヤーのキャラが1体ずつ攻撃します。効果で2回攻撃できることもあります。',
        '回合玩家的角色逐一攻擊。有些效果能讓角色攻擊兩次。',
      ],
      unconfirmed: [
        'One attack each is inferred from that effect. Nothing forbids attacking on the first turn or just after a summon, so the app allows both.',
        '「各1回」はその効果からの推定です。最初のターンや召喚直後の攻撃を禁じる記述はないため、アプリは認めます。',
        '「每個角色一次」是從該效果推得的。原規則沒禁止第一回合或剛召喚就攻擊，所以本程式都允許。',
      ],
      related: ['mind-battle', 'mind-direct'],
      aliases: [
        'attack twice',
        'double attack',
        'first turn attack',
        'summoning sickness',
        '2回攻撃',
        '召喚酔い',
        '兩次攻擊',
        '召喚失調',
      ],
      tryIt: 'mind-duel/battle',
    },
    {
      id: 'mind-adjust',
      title: ['Adjust phase', '調整フェイズ', '調濾階段'],
      answer: [
        'A rare recheck of a battle that may have been misjudged, usually because a value changed in damage calculation. The battle is judged again with the new values.',
        '判定を誤ったおそれのあるバトルを見直す、まれなフェイズです。主にダメージ計算中に数値が変わったとき、新しい数値で判定し直します。',
        '用來複查可能判錯的戰鬥，很少出現。多半是傷害計算時數值變了，要用新的數值再判一次。',
      ],
      example: [
        '2700 attacks 2600, which gains 500 in damage calculation. Now the attacker is destroyed, and its owner takes 400.',
        '2700が2600を攻撃し、計算中に相手が+500。攻撃側が破壊され、その持ち主に400ダメージです。',
        '2700攻擊2600，對方在計算時+500。結果改為攻擊方被破壞，其持有者受到400點傷害。',
      ],
      related: ['mind-calculation'],
      aliases: ['recheck', 'misjudged', '調濾', '再判定', '誤判'],
      tryIt: 'mind-duel/battle',
    },
    {
      id: 'mind-end',
      title: ['End phase', 'エンドフェイズ', '結束階段'],
      answer: [
        'Effects for this turn end, and every barrier counts one turn.',
        '「このターン」の効果が終わり、すべてのバリアが1ターン進みます。',
        '只限這回合的效果結束，每個屏障都算過一回合。',
      ],
      related: ['mind-changes', 'mind-barrier'],
      aliases: ['end of turn', 'ターン終了', '回合結束'],
    },
  ],
};
