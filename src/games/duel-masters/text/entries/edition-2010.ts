import type { Entry } from '../../../../core/entry';
import { OLD_WIKI, OUTSIDE_THE_RULES } from './doubts';

export const edition2010: readonly Entry[] = [
  {
    id: 'changes-since-2010',
    title: ['What changed since 2010', '2010年からの変更点', '2010年以來的變更'],
    answer: [
      'Two orders were reversed: you now untap before start-of-turn effects, and shield triggers now come before “when a shield is broken” effects.',
      '大きな逆転は2つ。今はアンタップが「ターンのはじめに」より先で、S・トリガーが「ブレイクした時」より先です。',
      '有兩個順序顛倒了：現在先重置才處理回合開始效果，護盾觸發也先於「護盾被擊破時」的效果。',
    ],
    detail: [
      'Shields break together, and triggers are declared before the cards reach the hand.\n“First tapped” triggers share the attack triggers’ moment, and static abilities apply at once. “Is attacked” triggers before the block, not at the battle.\nThe last attack has no second “not blocked” moment and no “when the opponent wins” moment.\nIf the attacker or target leaves, the defender loses any declaration not yet made. Chosen shields still break, and a swapped attacker carries on.\nNew: declaring hidden abilities, Guardman, “before the break”, end-of-attack and after-battle steps, colourless cards, the GR and abyss zones, and many card types.\nOld guides also simplify. In fact rock-paper-scissors decides who starts, each player orders only their own effects, gear can be generated from any zone that an effect allows, summoning sickness covers any arrival, a Shield Trigger creature is summoned, a spell never sits in play, and a castle falls however its shield leaves.',
      'ブレイクは同時で、トリガーは手札に入る前に宣言します。\n「はじめてタップした時」は攻撃時の効果と同じタイミング、常在型は即座に有効。「攻撃された時」はバトル時でなくブロック前です。\nとどめの攻撃に、2度目の「ブロックされなかった時」や「相手が勝つ時」のタイミングはありません。\n攻撃クリーチャーや攻撃先が離れると防御側は以後宣言できません。選んだシールドは割れ、入れ替えなら攻撃は続きます。\n新要素：使用宣言、ガードマン、「ブレイクの前に」、攻撃終了とバトル後の処理、無色、超GRと深淵、多くのカードタイプ。\n古い解説には省略もあります。正しくは、先攻はじゃんけんで決め、順番を選べるのは自分の効果だけで、ジェネレートは効果が許せば手札以外からもでき、召喚酔いは出し方を問わず、S・トリガーのクリーチャーも召喚で、呪文は場に出ず、城はシールドの離れ方を問わず落ちます。',
      '護盾同時擊破，觸發在加入手牌前宣告。\n「初次橫置時」與攻擊觸發同一時機，常駐能力立即生效。「被攻擊時」在阻擋前觸發，不是戰鬥時。\n最後一擊沒有第二次「未被阻擋時」，也沒有「對手獲勝時」的時機。\n攻擊生物或目標離場後，防守方不能再宣告。選好的護盾仍會擊破，被交換的生物繼續攻擊。\n新增：能力宣告、防禦者、「擊破前」、攻擊結束與戰鬥後的處理、無色卡、超GR與深淵區，以及許多卡牌種類。\n舊教學也有簡化之處。實際上：先攻由猜拳決定、各自只能排自己效果的順序、效果允許時也能從手牌以外生成交叉武裝、任何出場方式都有召喚失調、護盾觸發的生物也算召喚、咒文不會停留在場上、護盾不論如何離開城都會淪陷。',
    ],
    example: [
      'A Double Breaker hits two triggers. Today you declare both before either resolves.',
      'W・ブレイクでトリガーが2枚なら、今は両方を宣言してから解決を始めます。',
      '雙重擊破出現兩張觸發，現在要兩張都宣告後才開始處理。',
    ],
    related: ['edition-2010-turn', 'edition-2010-attack', 'edition-2010-order', 'one-at-a-time'],
    unconfirmed: [
      'The old rules are known from a fan wiki. That “first tapped” has no moment of its own today is inferred.',
      '旧ルールはファンwikiによります。今「はじめてタップした時」に専用のタイミングがない点は推測です。',
      '舊規則出自玩家wiki。「初次橫置時」現在沒有獨立時機是推論。',
    ],
    aliases: [
      'old rules',
      'rule changes',
      'returning player',
      '昔のルール',
      '旧ルール',
      'ルール改定',
      '復帰勢',
      '舊規則',
      '規則改變',
      '回鍋',
    ],
  },
  {
    id: 'edition-2010-turn',
    title: ['2010: the turn', '2010年版：ターン', '2010年版：回合'],
    answer: [
      'Start-of-turn effects come first, before the untap. Then draw, charge, play cards, attack and end.',
      '「ターンのはじめに」の効果がアンタップより先です。続いてドロー、チャージ、カードの使用、攻撃、終了。',
      '先處理回合初的效果，然後才重置，接著抽牌、充能、使用卡牌、攻擊、結束。',
    ],
    detail: [
      'The first player skips their first draw, and players decide who starts any way they like. Untapping has come first since the revision of 2017-03-25.',
      '先攻の最初のドローはなく、先攻の決め方は自由です。アンタップが先になったのは2017年3月25日の改定からです。',
      '先攻第一回合不抽牌，先後攻可用任何方式決定。2017年3月25日修訂後才改為先重置。',
    ],
    example: [
      'A creature that attacked last turn is still tapped while your start-of-turn effects resolve.',
      '前のターンに攻撃したクリーチャーは、「ターンのはじめに」の解決中はまだタップしています。',
      '上回合攻擊過的生物，在處理回合初效果時仍是橫置的。',
    ],
    related: ['start-step', 'changes-since-2010'],
    unconfirmed: [
      'This rests on fan wikis, not on an official text.',
      'ファンwikiによるもので、公式の文書では未確認です。',
      '依據玩家wiki，未經官方文件確認。',
    ],
    aliases: ['old turn order', '旧ルールのターン', '舊版回合流程'],
  },
  {
    id: 'edition-2010-attack',
    title: ['2010: an attack', '2010年版：攻撃', '2010年版：攻擊'],
    answer: [
      'An attack has seven steps, and shield triggers come after “when a shield is broken” effects. At each step the turn player’s effects go first.',
      '攻撃は7段階で、S・トリガーは「ブレイクした時」の効果の後です。どの段階もターン・プレイヤーの効果から解決します。',
      '攻擊分七步，護盾觸發在「護盾被擊破時」的效果之後。每一步都先處理回合玩家的效果。',
    ],
    detail: [
      '1. Declare the attacker.\n2. Tap it and choose the target; “first tapped this turn” effects.\n3. “While attacking” abilities, and static ones about tapped creatures, come on.\n4. Attack triggers.\n5. If blocked: tap the blocker, block triggers, battle, go to 7. If not: “not blocked” triggers.\n6. On a creature: “when battling” effects, then battle. On a player with shields: break them into the hand, “when broken” effects, then shield triggers. On a player with none: “attacks the player unblocked” effects, their “when the opponent wins” effects, then you win.\n7. The attack ends, and “while attacking” with it.\nBattle: “battles” and “is attacked” effects; compare power, a tie destroying both; “wins” and “loses” effects.\nIf the attacker, target or blocker leaves, finish that step and go to 7. Untapping does not end an attack.\nEach step also takes in the entry, leave and other effects that it sets off. Cards can restrict this basic sequence.',
      '1. 攻撃クリーチャーを宣言。\n2. タップして攻撃先を選ぶ。「はじめてタップした時」。\n3.「攻撃中」やタップ状態に関する常在型が有効に。\n4. アタック・トリガー。\n5. ブロックするなら、タップ、ブロック時の効果、バトルをして7へ。しないなら「ブロックされなかった時」。\n6. クリーチャーへは「バトルする時」の後バトル。シールドがあれば手札へブレイク、「ブレイクした時」、S・トリガーの順。なければ「プレイヤーを攻撃してブロックされなかった時」、相手の「相手が勝つ時」の後に勝利。\n7. 攻撃と「攻撃中」が終了。\nバトルは「バトルする時」「攻撃された時」、パワー比べ（同じなら相打ち）、勝敗時の効果の順。\n攻撃クリーチャー、攻撃先、ブロッカーが離れたらその段階を終えて7へ。アンタップでは攻撃は止まりません。\n各段階では、途中で生じた「出た時」「離れた時」なども処理します。これは基本の流れで、カードが制限することもあります。',
      '1. 宣告攻擊生物。\n2. 橫置並選目標；處理「本回合初次橫置時」。\n3.「攻擊中」及針對橫置生物的常駐能力生效。\n4. 攻擊觸發。\n5. 有阻擋：橫置阻擋者、阻擋觸發、戰鬥，跳到7。沒有：「未被阻擋時」。\n6. 目標是生物：「戰鬥時」效果後戰鬥。玩家有護盾：擊破加入手牌、「擊破時」效果，再護盾觸發。沒有護盾：「攻擊玩家且未被阻擋時」、對方的「對手獲勝時」，然後獲勝。\n7. 攻擊與「攻擊中」能力結束。\n戰鬥：「戰鬥時」「被攻擊時」效果；比力量，相同則都破壞；勝利與落敗的效果。\n攻擊生物、目標或阻擋者離場時，做完該步就跳到7。重置不會中止攻擊。\n每一步也包含途中引起的出場、離場等效果。這是基本流程，卡牌可能加以限制。',
    ],
    example: [
      'Your “when this breaks a shield, draw” resolves before the opponent’s Shield Trigger. Today it resolves after.',
      '「ブレイクした時、1枚引く」は相手のS・トリガーより先です。今は逆です。',
      '你的「擊破護盾時抽牌」比對手的護盾觸發先處理，現在則相反。',
    ],
    related: ['attack', 'edition-2010-order', 'changes-since-2010'],
    unconfirmed: OLD_WIKI,
    aliases: ['old attack steps', '旧ルールの攻撃', '舊版攻擊流程'],
  },
  {
    id: 'edition-2010-order',
    title: ['2010: effect order', '2010年版：効果の順番', '2010年版：效果順序'],
    answer: [
      'The turn player’s effects go first, with whatever they set off, and each player orders their own. Shield triggers have no priority: they come at their place in the attack.',
      'ターン・プレイヤーの効果を派生分まで先に解決し、自分の効果の順は自分で決めます。S・トリガーに優先権はなく、攻撃の中の決まった位置で使います。',
      '回合玩家的效果連同衍生效果先處理，各自決定自己效果的順序。護盾觸發沒有優先權，只在攻擊流程的固定位置處理。',
    ],
    detail: [
      'Several triggers resolve in their owner’s order. A trigger spell resolves in full, while a creature only enters and its ability waits. Replacement effects do not chain.',
      '複数のトリガーは持ち主の好きな順です。呪文は最後まで解決し、クリーチャーは出るだけで能力は待機します。置換効果は連鎖しません。',
      '多張觸發由持有者決定順序。觸發咒文整張處理完；生物只是出場，能力要等待。置換效果不能連鎖。',
    ],
    example: [
      'Your attack trigger puts a creature into play. Its entry ability resolves before the opponent’s “when a creature attacks”.',
      '攻撃時の効果で出したクリーチャーの「出た時」は、相手の「攻撃する時」より先です。',
      '攻擊觸發放出的生物，其出場能力比對手的「生物攻擊時」先處理。',
    ],
    related: ['effect-order', 'edition-2010-attack', 'replacement-effects'],
    unconfirmed: [
      'This rests on a fan wiki of 2010. It says whoever set the effects off orders them; “each player orders their own” is our reading.',
      '2010年のファンwikiによります。原文は「発生させた側が決める」で、「各自が決める」は解釈です。',
      '依據2010年的玩家wiki。原文說由發起的玩家決定，「各自決定」是我們的解讀。',
    ],
    aliases: ['old effect order', '旧ルールの処理順', '舊版效果順序'],
  },
  {
    id: 'one-at-a-time',
    title: ['Breaking shields one at a time', '1枚ずつのブレイク', '逐一擊破護盾'],
    answer: [
      'Under this older rule, each shield is broken and its trigger resolved before the next is broken. The English game played this way, as did Japan before March 2017.',
      '古いルールでは、1枚割るごとにトリガーを解決してから次を割ります。英語版と、2017年3月より前の日本の方式です。',
      '依這項舊規則，每擊破1面護盾就先處理它的觸發，再擊破下一面。英文版以及2017年3月以前的日本都這樣玩。',
    ],
    detail: [
      'Today’s rules break them together. Agree before the game which you use; the table has an option for it.',
      '今のルールは同時ブレイクです。どちらにするかは対戦前に決めておき、対戦の設定で選べます。',
      '現行規則是同時擊破。請在對局前約定，對局設定中可以選擇。',
    ],
    example: [
      'A Double Breaker’s first shield is a trigger. Its owner must decide on it without seeing the second.',
      'W・ブレイクの1枚目がトリガーなら、2枚目を見ずに使うか決めます。',
      '雙重擊破的第一張是觸發時，要在沒看到第二張之前決定是否使用。',
    ],
    related: ['break', 'english-game'],
    unconfirmed: OUTSIDE_THE_RULES,
    aliases: ['sequential break', 'one by one', '順次ブレイク', '一枚ずつ', '一張一張破'],
  },
];
