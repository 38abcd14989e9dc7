// Each step's line in the checklist, and one sentence on what may happen there.
import type { Text, Words } from '../../../core/text';
import type { Condition, StepId } from '../rules/steps';

export const STEP_NAMES: Words<StepId> = {
  'turn-end': ['End-of-turn abilities', 'ターンの終わりの能力', '回合結束時的能力'],
  'turn-end-other': ['Their end-of-turn abilities', '相手側の終わりの能力', '另一方的回合結束能力'],
  handover: ['“This turn” effects end', '「このターン」の効果が終わる', '「本回合」效果結束'],
  'silent-skill': ['Silent Skill?', 'サイレントスキルは？', '使用靜默技能？'],
  untap: ['Untap', 'アンタップ', '重置'],
  'turn-start': ['Start-of-turn abilities', 'ターンのはじめの能力', '回合開始時的能力'],
  draw: ['Draw', 'ドロー', '抽牌'],
  declare: ['Tap the attacker, name the target', 'タップして攻撃先を指定', '橫置並指定目標'],
  'attacker-window': ['Attack abilities', '攻撃時の能力', '攻擊時的能力'],
  'defender-window': ['Ninja Strike and the like', 'ニンジャ・ストライクなど', '忍者奇襲等'],
  block: ['Block?', 'ブロックする？', '要阻擋嗎？'],
  'blocked-attacker': ['After the block', 'ブロック後の能力', '阻擋後的能力'],
  'blocked-defender': ['The blocker’s abilities', 'ブロックした側の能力', '阻擋方的能力'],
  'not-blocked': ['“Not blocked” abilities', 'ブロックされなかった時の能力', '未被阻擋時的能力'],
  battle: ['Battle', 'バトル', '戰鬥'],
  'direct-attack': ['Direct attack', 'ダイレクトアタック', '直接攻擊'],
  break: ['Break', 'ブレイク', '擊破'],
  'cut-short': ['The attack is cut short', '攻撃の中止', '攻擊中止'],
  end: ['End of the attack', '攻撃の終わり', '攻擊結束'],
  'first-tapped': ['“First tapped” effects', 'はじめてタップした時の効果', '初次橫置時的效果'],
  'while-attacking': ['“While attacking” comes on', '「攻撃中」の能力が働く', '「攻擊中」能力生效'],
  'attack-triggers': ['Attack triggers', 'アタックトリガー', '攻擊觸發'],
  'block-triggers': ['Block triggers', 'ブロック時の能力', '阻擋觸發'],
  'last-chance': ['Last effects before the win', '勝利の前の効果', '獲勝前的效果'],
  'battle-start': ['“When it battles” abilities', 'バトルする時の能力', '戰鬥時的能力'],
  compare: ['Compare power', 'パワーを比べる', '比較力量'],
  'battle-result': ['Win, lose and destroyed abilities', '勝敗・破壊された時の能力', '勝敗與被破壞時的能力'],
  'after-battle': ['After the battle: Slayer', 'バトルの後：スレイヤー', '戰鬥後：殺手'],
  'choose-shields': ['Choose shields to break', 'ブレイクするシールドを選ぶ', '選擇要擊破的護盾'],
  'before-break': ['“Before the break” abilities', 'ブレイクの前の能力', '擊破前的能力'],
  'shield-broken': ['“When broken” effects', 'ブレイクされた時の効果', '護盾被擊破時的效果'],
  'shield-abilities': ['Shield trigger?', 'S・トリガーは？', '有護盾觸發嗎？'],
  'after-break': ['Other waiting effects', '待機中のほかの効果', '其他等待中的效果'],
};

const TURN_PLAYER_FIRST: Text = [
  'The turn player’s resolve first, then the other’s.',
  'ターン・プレイヤーの効果から順に解決します。',
  '先處理回合玩家的，再處理另一方的。',
];

export const STEP_HINTS: Partial<Words<StepId>> = {
  'turn-end': [
    'The turn player declares, then resolves.',
    'ターン・プレイヤーが宣言し、解決します。',
    '回合玩家先宣告，再處理。',
  ],
  'turn-end-other': [
    'Now the other player declares and resolves.',
    '続いて相手が宣言し、解決します。',
    '接著由另一方宣告並處理。',
  ],
  'silent-skill': [
    'Touch a creature to leave it tapped and use its skill.',
    'タップしたままにして能力を使うクリーチャーを選びます。',
    '點選要保持橫置並使用能力的生物。',
  ],
  'turn-start': TURN_PLAYER_FIRST,
  declare: [
    'Attack the player, or one of their tapped creatures.',
    '相手か、相手のタップしているクリーチャーを攻撃します。',
    '攻擊對手，或對手已橫置的生物。',
  ],
  'attacker-window': [
    'Any “when it attacks” abilities? Declare all now, then resolve in any order.',
    '「攻撃する時」の能力があれば今まとめて宣言し、好きな順に解決します。',
    '有「攻擊時」的能力嗎？現在一次宣告，再依任意順序處理。',
  ],
  'defender-window': [
    'Any card that answers an attack? Declare all now; they must then be used.',
    '攻撃に対して使うカードがあればまとめて宣言します。宣言したら必ず使います。',
    '有能應對攻擊的卡嗎？一次宣告完畢，宣告後必須使用。',
  ],
  block: [
    'An untapped Blocker may tap to take the attack; a Guardman, only one on a creature.',
    'アンタップしているブロッカーをタップすると攻撃先を変更できます。ガードマンはクリーチャーへの攻撃のみです。',
    '可橫置未橫置的阻擋者來承受攻擊；防禦者只限對生物的攻擊。',
  ],
  'blocked-attacker': [
    '“Is blocked” abilities, and the attacking side’s Ninja Strike.',
    'ブロックされた時の能力と、攻撃側のニンジャ・ストライクです。',
    '被阻擋時的能力，以及攻擊方的忍者奇襲。',
  ],
  'blocked-defender': [
    '“When it blocks” abilities resolve now.',
    'ブロックした時の能力を解決します。',
    '處理阻擋時的能力。',
  ],
  'not-blocked': TURN_PLAYER_FIRST,
  'direct-attack': [
    'No shields and no block: this attack wins, unless a card prevents it.',
    'シールドもブロックもありません。防ぐカードがなければ勝負が決まります。',
    '沒有護盾也未被阻擋，若無卡片阻止即分出勝負。',
  ],
  end: [
    'End-of-attack abilities resolve; then “while attacking” ends.',
    '攻撃の終わりの能力を解決し、その後「攻撃中」の効果が終わります。',
    '處理攻擊結束時的能力，之後「攻擊中」效果結束。',
  ],
  'first-tapped': [
    'Effects of being tapped for the first time this turn.',
    'このターンはじめてタップしたことによる効果です。',
    '因本回合初次橫置而發動的效果。',
  ],
  'while-attacking': [
    'Power Attacker, and abilities about tapped creatures.',
    'パワーアタッカーや、タップ状態を参照する能力です。',
    '威力攻擊者，以及參照橫置狀態的能力。',
  ],
  'attack-triggers': TURN_PLAYER_FIRST,
  'block-triggers': TURN_PLAYER_FIRST,
  'last-chance': [
    'Unblocked-attack effects, then “when the opponent wins”.',
    'ブロックされなかった時の効果、次に相手が勝つ時の効果です。',
    '先是未被阻擋的效果，再來是對手獲勝時的效果。',
  ],
  'battle-start': ['They resolve before power is compared.', 'パワーを比べる前に解決します。', '在比較力量之前處理。'],
  compare: [
    'The higher power wins. On a tie, both lose.',
    'パワーの大きい方が勝ち、同じなら両方が負けます。',
    '力量高者勝，相同則雙方皆敗。',
  ],
  'battle-result': [
    'Losers are destroyed. Resolve what that triggers.',
    '負けたクリーチャーは破壊されます。誘発した能力を解決します。',
    '落敗者被破壞，處理因此觸發的能力。',
  ],
  'after-battle': [
    'Slayer destroys the other creature, win or lose.',
    'スレイヤーは勝敗に関係なく相手を破壊します。',
    '殺手不論勝敗都會破壞對方。',
  ],
  'choose-shields': [
    'One shield, or two for a Double Breaker. Spare breaks never win.',
    'ふつうは1つ、W・ブレイカーなら2つ。余っても勝ちにはなりません。',
    '通常1面，雙重擊破者是2面。多出的擊破不會獲勝。',
  ],
  'before-break': [
    'The chosen shields break even if the attacker leaves now.',
    'ここで攻撃クリーチャーが離れても、選んだシールドはブレイクされます。',
    '即使攻擊者此時離場，已選的護盾仍會被擊破。',
  ],
  'shield-broken': [
    'In this edition these come before shield triggers.',
    'この版ではS・トリガーより先に解決します。',
    '在此版本中，這些效果先於護盾觸發。',
  ],
  'shield-abilities': [
    'Look at the broken cards. Show each trigger you use, then resolve in any order.',
    'ブレイクされたカードを確認。使うものをすべて見せ、好きな順に解決します。',
    '查看被擊破的卡。先展示所有要用的，再依任意順序處理。',
  ],
  'after-break': TURN_PLAYER_FIRST,
};

export const CONDITIONS: Words<Condition> = {
  blocked: ['If blocked', 'ブロックされたら', '若被阻擋'],
  unblocked: ['If not blocked', 'ブロックされなければ', '若未被阻擋'],
  'on-creature': ['If the target is a creature', '攻撃先がクリーチャーなら', '若目標是生物'],
  'no-shields': ['On a player with no shields', 'シールドのないプレイヤーへの攻撃なら', '若攻擊沒有護盾的玩家'],
  shields: ['On a player with shields', 'シールドのあるプレイヤーへの攻撃なら', '若攻擊有護盾的玩家'],
  left: ['If the attacker or its target leaves', '攻撃クリーチャーか攻撃先が離れたら', '若攻擊者或目標離場'],
  'outside-effect': ['Unless an effect is still resolving', '効果の解決中でなければ', '若沒有效果正在處理'],
};
