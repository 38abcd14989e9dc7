import type { Entry } from '../../../../core/entry';

export const shields: readonly Entry[] = [
  {
    id: 'break',
    title: ['Breaking shields', 'シールドのブレイク', '擊破護盾'],
    answer: [
      'An unblocked attack on a player breaks one shield, or as many as its breaker ability says. The attacker picks them, and they go to their owner’s hand together.',
      'プレイヤーへの攻撃が通ると、シールドを1つ（ブレイカー能力があればその数）ブレイクします。攻撃側が選び、同時に持ち主の手札へ入ります。',
      '對玩家的攻擊未被阻擋時，擊破1面護盾，有擊破者能力則依其數量。由攻擊方選擇，同時加入持有者的手牌。',
    ],
    detail: [
      'Shields are chosen only after the block. With several breaker abilities you use one: they do not add up, and you cannot break fewer. Breaks beyond the last shield are lost, and a shield added meanwhile cannot make up the number.\nOrder: choose, “before the break” abilities, declare shield abilities, cards to hand, resolve them, then ordinary triggers such as “when this breaks”.',
      'シールドを選ぶのはブロックの後です。ブレイカー能力が複数あれば1つを選び、合計も手加減もできません。余った分は無駄になり、途中で増えたシールドも選べません。\n順番は、選ぶ→「ブレイクの前に」→トリガーなどの宣言→手札へ→その解決→「ブレイクした時」など通常の効果。',
      '阻擋之後才選護盾。有多個擊破者能力時擇一使用，不能相加，也不能少破。多出的擊破數作廢，途中新增的護盾也不能補選。\n順序：選擇→「擊破前」能力→宣告護盾觸發等→加入手牌→處理它們→「擊破時」等一般觸發。',
    ],
    example: [
      'A Double Breaker hits. The defender looks at both cards before declaring any trigger.',
      'W・ブレイクされた側は、2枚とも見てからトリガーを宣言します。',
      '被雙重擊破時，防守方看完兩張再宣告觸發。',
    ],
    rules: ['509.2', '509.2a', '509.2b', '509.2c', '509.3', '509.5', '701.14a'],
    related: ['before-break', 'shield-check', 'double-breaker', 'one-at-a-time', 'winning'],
    unconfirmed: [
      'The rule does not name who picks the shields; that the attacker does is from a fan wiki.',
      '誰がシールドを選ぶかは条文になく、攻撃側というのはファンwikiによります。',
      '條文沒寫由誰選護盾，「攻擊方選」出自玩家wiki。',
    ],
    aliases: [
      'who chooses the shield',
      'simultaneous break',
      'where do broken shields go',
      '盾を割る',
      '盾割り',
      '同時ブレイク',
      'どっちがシールドを選ぶ？',
      '破盾',
      '防護盾擊破',
      '誰選護盾',
    ],
  },
  {
    id: 'before-break',
    title: ['Before the break', 'ブレイクの前に', '擊破之前'],
    answer: [
      '“Before the break” abilities trigger when the shields are chosen. They resolve, then any other waiting effects, and only then do the shields break.',
      '「ブレイクの前に」はシールドを選んだ時に誘発します。それと、他に待機中の効果を片付けてからブレイクします。',
      '「擊破前」能力在選好護盾時觸發。先處理它們與其他等待中的效果，然後才擊破。',
    ],
    detail: [
      'The chosen shields break even if the attacker has left by then. If one of these abilities starts another break, finish that break, with its own “before” abilities, before returning to the first.',
      'その間に攻撃クリーチャーが離れても、選んだシールドは割れます。途中で別のブレイクが始まったら、その「ブレイクの前に」とブレイクを終えてから元に戻ります。',
      '即使攻擊生物此時離場，選好的護盾仍會被擊破。若途中引發另一次擊破，先完成那次擊破及其「擊破前」能力，再回到原本的。',
    ],
    example: [
      'A Double Breaker has “before each break, draw”. Choose both shields, draw twice, then break them together.',
      '「各ブレイクの前に1枚引く」W・ブレイカーなら、2つ選び、2回引いてから同時にブレイクします。',
      '有「每次擊破前抽牌」的雙重擊破者：選好2面護盾，抽兩次，再同時擊破。',
    ],
    rules: ['509.4', '509.4c', '603.7', '603.7a', '603.7b'],
    related: ['break', 'master-double-breaker', 'ruling-603-7b', 'ruling-509-4c'],
    aliases: ['pre-break', 'before each break', '各ブレイクの前に', 'ブレイクする前に', '擊破前'],
  },
  {
    id: 'shield-check',
    title: ['Checking broken shields', 'シールドチェック', '確認被擊破的護盾'],
    answer: [
      'Before the cards join your hand, show and declare every Shield Trigger, G-Strike and Strike Back you want to use. Then resolve them in any order.',
      '手札に混ぜる前に、使うS・トリガー、G・ストライク、S・バックをすべて見せて宣言します。その後、好きな順で解決します。',
      '在加入手牌之前，一次展示並宣告所有要用的護盾觸發、守護強襲與攻擊反彈，再以任意順序處理。',
    ],
    detail: [
      'Using them is optional, but an undeclared one is lost. While you check, the cards no longer count as shields. Sabaki Z is declared once they are in hand. Each is used once per break, even if it returns to your hand.\nA shield put into hand by an effect is checked the same way unless the text forbids it, but it is not “broken”. A shield sent anywhere else is not checked.',
      '使うかは任意ですが、宣言しなかった分は後から使えません。確認中のカードはシールドに数えません。サバキZは手札に入ってから宣言します。使った後で手札に戻っても、もう一度は使えません。\n効果で手札に加えるシールドも、禁止されていなければ同様に宣言できますが、「ブレイク」ではありません。手札以外へ行くなら宣言できません。',
      '可以不使用，但沒宣告就不能事後再用。確認中的卡不算護盾。制裁Z在加入手牌後才宣告。用過後即使回到手牌也不能再用一次。\n因效果加入手牌的護盾，除非敘述禁止，同樣可以宣告，但不算「擊破」。送到其他區域的護盾不能宣告。',
    ],
    example: [
      'Two triggers are broken. You cannot resolve one and then decide about the other.',
      'トリガーが2枚なら、1枚目の結果を見てから2枚目を宣言することはできません。',
      '擊破兩張觸發時，不能先處理一張再決定要不要宣告另一張。',
    ],
    rules: ['113.6', '509.5a', '509.5b', '509.5c', '509.5d', '509.5e', '113.6a', '701.14b', '701.14c'],
    related: ['shield-trigger', 'guard-strike', 'strike-back', 'sabaki-z', 'shield-abilities-first'],
    aliases: [
      'two shield triggers at once',
      'forgot my trigger',
      'trigger check',
      'shield to hand by effect',
      'トリガー宣言',
      'トリガーチェック',
      '盾確認',
      '盾回収でトリガー使える？',
      'トリガー2枚',
      '防護觸發宣言',
      '兩張護盾觸發',
    ],
  },
];
