// Why an action is against the rules.
import type { Words } from '../../../core/text';

export const advice = {
  'why.too-little-mana': [
    'That costs {n}, with {have} untapped mana.',
    'コスト{n}に対して、使えるマナは{have}です。',
    '費用為{n}，但只有{have}點可用魔力。',
  ],
  'why.civilizations': [
    'Each civilization needs a mana card of its own.',
    '文明ごとに別々のマナが1枚ずつ必要です。',
    '每個文明都需要各自一張魔力。',
  ],
  'why.not-a-creature': [
    'Only creatures attack and block.',
    '攻撃やブロックができるのはクリーチャーだけです。',
    '只有生物能攻擊與阻擋。',
  ],
  'why.tapped-attacker': [
    'A tapped creature cannot attack.',
    'タップしているクリーチャーは攻撃できません。',
    '已橫置的生物不能攻擊。',
  ],
  'why.cannot-attack': [
    'It cannot make this attack, and “cannot” beats “can”.',
    'この攻撃はできません。「できない」が優先です。',
    '它不能進行這次攻擊，「不能」優先於「可以」。',
  ],
  'why.summoning-sick': [
    'It entered this turn, so it has summoning sickness.',
    'このターンに出たので召喚酔いしています。',
    '它本回合才出場，處於召喚失調。',
  ],
  'why.target-not-a-creature': [
    'Only the player or a creature can be attacked.',
    '攻撃できるのはプレイヤーかクリーチャーだけです。',
    '只能攻擊玩家或生物。',
  ],
  'why.cannot-be-attacked': [
    'That creature cannot be attacked.',
    'そのクリーチャーは攻撃されません。',
    '那隻生物不會被攻擊。',
  ],
  'why.untapped-target': [
    'Only tapped creatures can be attacked.',
    '攻撃できるのはタップしているクリーチャーだけです。',
    '只能攻擊已橫置的生物。',
  ],
  'why.blocks-for-itself': [
    'The attacked creature cannot block for itself.',
    '攻撃されているクリーチャー自身はブロックできません。',
    '被攻擊的生物不能為自己阻擋。',
  ],
  'why.tapped-blocker': [
    'A tapped creature cannot block.',
    'タップしているクリーチャーはブロックできません。',
    '已橫置的生物不能阻擋。',
  ],
  'why.guard-for-player': [
    'Guardman takes only an attack on a creature.',
    'ガードマンはクリーチャーへの攻撃にしか使えません。',
    '防禦者只能承受對生物的攻擊。',
  ],
  'why.unblockable': [
    'The attacker cannot be blocked.',
    '攻撃クリーチャーはブロックされません。',
    '攻擊者不會被阻擋。',
  ],
  'why.cannot-block': ['That creature cannot block.', 'そのクリーチャーはブロックできません。', '那隻生物不能阻擋。'],
  'why.not-a-blocker': [
    'That creature is not a Blocker.',
    'そのクリーチャーはブロッカーではありません。',
    '那隻生物不是阻擋者。',
  ],
  'why.effects-wait': [
    'Waiting effects resolve before the next step.',
    '次のステップの前に、待機中の効果を解決します。',
    '進入下一步前，須先處理等待中的效果。',
  ],
  'why.must-block': ['{card} must block if it can.', '{card}は可能ならブロックします。', '{card}若可以則必須阻擋。'],
  'why.must-attack': [
    '{card} must attack before the turn ends.',
    '{card}はターンを終える前に攻撃しなければなりません。',
    '{card}必須在回合結束前攻擊。',
  ],
  'why.already-replaced': [
    'This event has been replaced, and cannot be replaced again.',
    'このイベントは置換済みで、もう置換できません。',
    '此事件已被置換，不能再次置換。',
  ],
  'why.second-charge': ['Mana is charged once a turn.', 'マナチャージは1ターンに1枚です。', '每回合只能充能一次。'],
  'why.late-charge': [
    'The mana charge comes before playing cards and attacking.',
    'マナチャージはカードの実行や攻撃より前です。',
    '充能須在使用卡片與攻擊之前。',
  ],
  'why.after-attacking': [
    'Cards are played before attacking: there is no second main step.',
    'カードの実行は攻撃の前です。メインステップには戻れません。',
    '卡片須在攻擊前使用，不能回到主要步驟。',
  ],
  'why.not-your-turn': [
    'Cards are played in your own main step.',
    'カードは自分のメインステップに実行します。',
    '卡片須在自己的主要步驟使用。',
  ],
  'why.abyss': [
    'A card in the abyss stays there all game.',
    '深淵ゾーンのカードはゲーム中そこから動きません。',
    '深淵區的卡整場遊戲都不會離開。',
  ],
  'why.no-shield-for-castle': [
    'A castle needs a shield to fortify.',
    '城には要塞化するシールドが必要です。',
    '城需要一面護盾才能要塞化。',
  ],
  'why.cannot-tap': [
    'Only creatures, tamaseeds and mana tap, and not while sealed.',
    'タップできるのは封印のないクリーチャー、タマシード、マナだけです。',
    '只有未被封印的生物、魂種與魔力能橫置。',
  ],
  'why.uncross': [
    'Cross gear moves to another creature; it is not just taken off.',
    'クロスギアは付け替えられますが、外すだけはできません。',
    '交叉武裝可以轉移，但不能單純卸下。',
  ],
  'why.breakers': [
    'A breaker cannot be declined: it breaks {n}.',
    'ブレイカーは必ず使います。ブレイク数は{n}です。',
    '不能不使用擊破者：擊破數為{n}。',
  ],
  'why.late-shield-ability': [
    'All shield abilities are declared before any resolves.',
    'S・トリガーなどは、解決を始める前にすべて宣言します。',
    '護盾能力須在開始處理前全部宣告。',
  ],
  'why.not-their-shield': [
    'Only the player whose shields broke can use a shield ability here.',
    'ここでS・トリガーなどを使えるのは、シールドをブレイクされたプレイヤーだけです。',
    '此時只有護盾被擊破的玩家能使用護盾觸發等能力。',
  ],
  'why.one-use-per-card': [
    'Each broken card has been used already.',
    'ブレイクされたカードはすべて使用済みです。',
    '被擊破的卡都已用過。',
  ],
  'why.strike-back-not-in-hand': [
    'The Strike Back card must be in hand before the break.',
    'S・バックのカードはブレイクの前から手札に必要です。',
    '攻擊反彈的卡須在擊破前就在手牌。',
  ],
  'why.attack-is-over': [
    'The attack was cut short, so its declaration windows are gone.',
    '攻撃が中止されたので、攻撃時の宣言はできません。',
    '攻擊已中止，攻擊時的宣告時機已過。',
  ],
  'why.wrong-window': [
    'This is not the moment to declare that.',
    '今はその能力を宣言するタイミングではありません。',
    '現在不是宣告該能力的時機。',
  ],
  'why.late-declaration': [
    'Everything is declared before anything resolves.',
    '宣言は、解決を始める前にまとめて行います。',
    '須在開始處理前一次宣告完畢。',
  ],
  'why.nothing-broken': [
    'No shield was broken in this attack.',
    'この攻撃ではシールドをブレイクしていません。',
    '這次攻擊沒有擊破護盾。',
  ],
  'why.shield-ability-interrupts': [
    'The new shield ability resolves before the rest of this effect.',
    'この効果の続きより、新しいS・トリガーなどが先です。',
    '新的護盾能力先於此效果的剩餘部分。',
  ],
  'why.ninja-mana': [
    'Its Ninja Strike needs {n} mana {n|card|cards} as it resolves. With {have}, it stays in hand.',
    'このニンジャ・ストライクは解決時にマナが{n}枚必要です。{have}枚では手札に残ります。',
    '這個忍者奇襲在處理時需要{n}張魔力。只有{have}張時會留在手牌。',
  ],
  'why.binding': ['A declared ability must be used.', '宣言した能力は必ず使います。', '已宣告的能力必須使用。'],
  'why.unfinished': [
    'Finish the attack or the waiting effects first.',
    '先に攻撃や待機中の効果を終えてください。',
    '請先完成攻擊或等待中的效果。',
  ],
} satisfies Words;
