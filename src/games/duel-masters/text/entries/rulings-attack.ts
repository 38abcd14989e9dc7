import type { Entry } from '../../../../core/entry';
import { SECOND_HAND } from './doubts';

export const rulingsAttack: readonly Entry[] = [
  {
    id: 'qa-41804',
    title: [
      'Declaring Ninja Strike without enough mana',
      'マナが足りないニンジャ・ストライクの宣言',
      '魔力不足能宣告忍者奇襲嗎？',
    ],
    answer: [
      'You may declare Ninja Strike 4 with 3 mana cards. If you still have only 3 when it resolves, it is not summoned and stays in hand.',
      'マナ3枚でもニンジャ・ストライク4は宣言できます。解決時にも3枚なら召喚されず、手札に残ります。',
      '只有3張魔力也能宣告忍者奇襲4。若處理時仍只有3張，就不會召喚，留在手牌。',
    ],
    rules: ['qa 41804', '112.3c'],
    related: ['ninja-strike', 'declaring'],
  },
  {
    id: 'qa-45607',
    title: ['Declining after declaring', '宣言した後でやめられる？', '宣告後可以不用嗎？'],
    answer: [
      'No. A declared ability, such as one for “when a creature attacks you”, must be used even if its text says “may”.',
      'やめられません。「自分が攻撃された時」などの宣言した能力は、「してもよい」とあっても必ず使います。',
      '不行。已宣告的能力（例如「生物攻擊你時」）即使寫著「可以」也必須使用。',
    ],
    rules: ['qa 45607', '603.2e'],
    related: ['declaring', 'qa-42940'],
    aliases: ['take back a declaration', '宣言キャンセル', '取消宣告'],
  },
  {
    id: 'ruling-701-26',
    title: [
      'Revolution Change on a creature that flips instead',
      '離れるかわりに裏返る時の革命チェンジ',
      '改為翻面的生物進行革命交替',
    ],
    answer: [
      'The swap fails. Nothing flips, the card stays in your hand, and the original creature goes on attacking.',
      '入れ替えは失敗します。裏返りもせず、チェンジ先は手札に残り、元のクリーチャーが攻撃を続けます。',
      '交換失敗。不會翻面，那張卡留在手牌，原本的生物繼續攻擊。',
    ],
    rules: ['701.26', '701.26b', 'rulechange/31638'],
    related: ['swapping', 'revolution-change'],
    aliases: ['龍回避', 'バトライ武神', 'ドギラゴン剣', 'チェンジ失敗', '龍迴避'],
  },
  {
    id: 'qa-40435',
    title: ['Several Invasions in one attack', '1回の攻撃で複数の侵略', '一次攻擊使用多個侵略'],
    answer: [
      'Declare them all before anything resolves. They and the “when this attacks” abilities then resolve in any order.',
      '何かを解決する前に、全部まとめて宣言します。その後は「攻撃する時」の能力も含めて好きな順です。',
      '在處理任何效果前全部宣告，之後它們與「攻擊時」能力以任意順序處理。',
    ],
    rules: ['qa 40435', '506.3b'],
    related: ['invasion', 'declaring'],
    unconfirmed: SECOND_HAND,
    aliases: ['多重侵略', '侵略2枚'],
  },
  {
    id: 'qa-40437',
    title: ['Qualifying for an Invasion after the first', '侵略した後で条件を満たした侵略', '侵略後才符合另一個侵略'],
    answer: [
      'The second cannot be used. The attacker had to meet its condition when the attack was declared.',
      '2枚目は使えません。条件は攻撃を宣言した時に満たしている必要があります。',
      '第二個不能用。攻擊生物必須在宣告攻擊時就符合條件。',
    ],
    rules: ['qa 40437', '506.3b'],
    related: ['invasion', 'ruling-506-3a'],
    unconfirmed: SECOND_HAND,
  },
  {
    id: 'qa-42940',
    title: ['Withdrawing an Invasion', '侵略の宣言は取り消せる？', '可以收回侵略嗎？'],
    answer: [
      'No. A declared Invasion cannot be withdrawn.',
      '取り消せません。宣言した侵略は必ず使います。',
      '不行。已宣告的侵略不能收回。',
    ],
    rules: ['qa 42940'],
    related: ['invasion', 'qa-45607'],
    unconfirmed: SECOND_HAND,
  },
  {
    id: 'ruling-506-3a',
    title: ['Qualifying for an attack trigger too late', '攻撃の途中で誘発条件に合った', '攻擊途中才符合觸發條件'],
    answer: [
      'It does not trigger. If the attacker gains the race or other trait it asks for during the attack, that is too late: only the moment of declaration counts.',
      '誘発しません。攻撃の途中で種族などが条件に合っても遅く、見るのは攻撃宣言の瞬間だけです。',
      '不會觸發。攻擊途中才得到所需的種族等特性已經太晚，只看宣告攻擊的當下。',
    ],
    rules: ['506.3a'],
    related: ['attack-triggers'],
    aliases: ['チェンジ後の攻撃時効果'],
  },
  {
    id: 'ruling-507-2c',
    title: ['The blocker is removed after blocking', 'ブロック後にブロッカーを除去した', '阻擋後阻擋者被除去'],
    answer: [
      'The attacker stays blocked. There is no battle, it breaks no shield, and “not blocked” abilities do not trigger.',
      'ブロックされたままです。バトルもブレイクもなく、「ブロックされなかった時」も誘発しません。',
      '攻擊生物仍算被阻擋。不戰鬥、不擊破護盾，「未被阻擋時」也不觸發。',
    ],
    cites: ['507.2c', '507.3c'],
    related: ['block', 'mid-attack'],
    aliases: ['blocker destroyed', 'ブロッカーがいなくなった', '阻擋者離場'],
  },
  {
    id: 'ruling-509-2c',
    title: ['Can I break fewer shields?', 'ブレイク数を減らせる？', '可以少擊破幾個護盾嗎？'],
    answer: [
      'No. A creature with both Double and Triple Breaker breaks 2 or 3, as you choose, but never 1, and never 5.',
      'できません。W・ブレイカーとT・ブレイカーの両方を持つなら2つか3つを選べますが、1つや5つにはできません。',
      '不行。同時有雙重與三重擊破者時可以選2個或3個，但不能是1個或5個。',
    ],
    cites: ['509.2c'],
    related: ['break', 'double-breaker', 'triple-breaker'],
    aliases: ['do breakers stack', 'break only one', '1枚だけブレイク', 'ブレイカーの重複', '只破一張'],
  },
  {
    id: 'ruling-509-4c',
    title: [
      'The attacker leaves just before the break',
      'ブレイク直前に攻撃クリーチャーが離れた',
      '擊破前攻擊生物離場',
    ],
    answer: [
      'Shields that were already chosen still break, even if a “before the break” effect removes the attacker.',
      '「ブレイクの前に」の効果で離れても、すでに選んだシールドはブレイクします。',
      '即使「擊破前」的效果使攻擊生物離場，已選好的護盾仍會被擊破。',
    ],
    cites: ['509.4c'],
    related: ['before-break', 'mid-attack'],
  },
  {
    id: 'qa-43863',
    title: ['The turn is skipped just before the break', 'ブレイク直前にターンがとんだ', '擊破前回合被跳過'],
    answer: [
      'The chosen shields are not broken if a “before the break” effect skips the rest of the turn.',
      '「ブレイクの前に」の処理中にターンの残りがとばされたら、選んだシールドはブレイクされません。',
      '處理「擊破前」效果時若跳過剩餘回合，選好的護盾不會被擊破。',
    ],
    rules: ['qa 43863'],
    related: ['before-break', 'qa-46393'],
    unconfirmed: SECOND_HAND,
  },
  {
    id: 'ruling-603-7b',
    title: ['A break inside “before the break”', '「ブレイクの前に」の中のブレイク', '「擊破前」之中的擊破'],
    answer: [
      'The inner one finishes first. Two such abilities wait; the first starts a new break, which triggers a third. Then come the third, the new break, the second, and the original break.',
      '内側を先に終えます。2つ待機中、1つ目で新たなブレイクが始まり3つ目が誘発したら、3つ目、新しいブレイク、2つ目、元のブレイクの順です。',
      '先完成內層。兩個能力在等待，第一個引發新的擊破並觸發第三個：順序是第三個、新的擊破、第二個、原本的擊破。',
    ],
    cites: ['603.7b'],
    related: ['before-break'],
    aliases: ['芸魔王将 カクメイジン', 'テキサス・ストーム'],
  },
  {
    id: 'ruling-112-3b',
    title: ['Strike Back broken with its payment', 'S・バックが捨てるカードと同時に割れた', '攻擊反彈與代價同時被擊破'],
    answer: [
      'It cannot be used, because the Strike Back card is not yet in your hand when you declare. Sabaki Z, declared later, can.',
      '使えません。宣言の時点でS・バックのカードがまだ手札にないからです。後で宣言するサバキZなら使えます。',
      '不能使用，因為宣告時攻擊反彈的卡還不在手牌。較晚宣告的制裁Z則可以。',
    ],
    rules: ['112.3b'],
    related: ['strike-back', 'sabaki-z', 'shield-check'],
  },
];
