import type { Entry } from '../../../../core/entry';
import { ENGLISH_NAME, GLOSSARY_ONLY, together } from './doubts';

/** Keywords that answer an attack or decide a battle. */
export const defending: Entry[] = [
  {
    id: 'blocker',
    title: ['Blocker', 'ブロッカー', '阻擋者'],
    answer: [
      'When an opposing creature attacks, you may tap this creature to make it the target. The two then battle.',
      '相手のクリーチャーが攻撃する時、タップして攻撃先をこのクリーチャーに変えられます。その後、2体はバトルします。',
      '對手的生物攻擊時，可以橫置它，把攻擊目標改成它，接著兩者戰鬥。',
    ],
    detail: [
      'It must be untapped, and cannot block an attack on itself. Summoning sickness does not stop it from blocking.\nIf it leaves after blocking, the attacker stays blocked and breaks nothing (507.2c).',
      'タップ状態ではブロックできず、自身への攻撃もブロックできません。召喚酔い中でもブロックできます。\nブロック後に除去されても、ブロックは成立したままでシールドは割れません（507.2c）。',
      '橫置時不能阻擋，也不能阻擋對自己的攻擊。有召喚失調仍然可以阻擋。\n阻擋後即使離場，攻擊者仍算被阻擋，不會擊破護盾（507.2c）。',
    ],
    example: [
      'A 1000-power Blocker blocks a Triple Breaker. It loses the battle, but no shield is broken.',
      'パワー1000でT・ブレイカーをブロックすると、バトルには負けますがシールドは無事です。',
      '用力量1000的阻擋者擋下三重擊破者：戰鬥會輸，但護盾不會被擊破。',
    ],
    cites: ['507.1a', '507.2'],
    related: ['block', 'guardman', 'stealth'],
    aliases: ['阻擋生物', '格擋', '擋'],
  },
  {
    id: 'guardman',
    title: ['Guardman', 'ガードマン', '防禦者'],
    answer: [
      'When another of your creatures is attacked, you may tap this one to take the attack. It cannot guard you.',
      '自分の他のクリーチャーが攻撃された時、タップして攻撃を肩代わりできます。プレイヤーは守れません。',
      '自己的其他生物被攻擊時，可以橫置它來代為承受。不能保護玩家。',
    ],
    detail: [
      'This is not a block, so “when it blocks” and “when it is blocked” abilities do not trigger.',
      'ブロックではないので、「ブロックした時」「ブロックされた時」の能力は誘発しません。',
      '這不是阻擋，所以「阻擋時」「被阻擋時」的能力不會觸發。',
    ],
    example: [
      'Your tapped 1000 creature is attacked. Tap a 6000 Guardman, and it battles instead.',
      'タップ中のパワー1000が攻撃されたら、6000のガードマンをタップして代わりにバトルできます。',
      '橫置中的1000生物被攻擊，橫置6000的防禦者，改由它戰鬥。',
    ],
    rules: ['507.2b'],
    cites: ['507.1a'],
    related: ['blocker'],
    aliases: ['Guard Man'],
  },
  {
    id: 'ninja-strike',
    title: ['Ninja Strike', 'ニンジャ・ストライク', '忍者奇襲'],
    answer: [
      'When an opposing creature attacks or blocks, summon this for free if you have the listed number of mana cards. It goes under your deck at the end of the turn.',
      '相手のクリーチャーが攻撃かブロックをした時、マナが指定の枚数以上あればタダで召喚できます。ターンの終わりに山札の下へ戻ります。',
      '對手的生物攻擊或阻擋時，若魔力區有指定張數以上，就能免費召喚。回合結束時放到牌庫底。',
    ],
    detail: [
      'You may use one in each attack. The defender declares it after the attacker’s effects and before blocks; the attacker, after a block.\nMana is counted when it resolves, and none is tapped.',
      '1回の攻撃につき1度だけです。防御側は攻撃側の効果の後、ブロックの前に宣言します。攻撃側はブロックされた後です。\nマナの枚数は解決する時に数え、タップはしません。',
      '每次攻擊只能用一次。防守方在攻擊方的效果之後、阻擋之前宣告；攻擊方則在被阻擋之後。\n魔力張數在處理時才計算，不必橫置。',
    ],
    example: [
      'A Ninja Strike creature with Blocker arrives in time to block that same attack.',
      'ブロッカーを持つシノビなら、出てすぐその攻撃をブロックできます。',
      '有阻擋者的忍者，出場後來得及阻擋同一次攻擊。',
    ],
    rules: ['112.3c'],
    cites: ['506.3d', '507.3d', 'qa 41804'],
    related: ['ura-ninja-strike', 'ninja-change'],
    aliases: ['NS', 'shinobi', 'ニンスト', 'シノビ', '忍者', '忍擊', '忍者突襲'],
  },
  {
    id: 'ura-ninja-strike',
    title: ['Ura Ninja Strike', 'ウラ・ニンジャ・ストライク', '裏・忍者奇襲'],
    answer: [
      'A [[ninja-strike]] that also needs the named civilization in your mana zone.',
      'マナゾーンに指定の文明も必要な[[ninja-strike]]です。',
      '魔力區還必須有指定文明的[[ninja-strike]]。',
    ],
    example: [
      'If it names Water and your mana has no Water card, you cannot use it, however much mana you have.',
      '指定が水なら、マナが何枚あっても、水がなければ使えません。',
      '指定水文明時，魔力區沒有水的卡，魔力再多也不能用。',
    ],
    cites: ['112.3c'],
    related: ['ninja-strike'],
    unconfirmed: together(GLOSSARY_ONLY, ENGLISH_NAME),
    aliases: ['裏ニンジャ・ストライク', 'ウラニン', '裏ニンスト'],
  },
  {
    id: 'ninja-change',
    title: ['Ninja Change', 'ニンジャ・チェンジ', '忍變'],
    answer: [
      'At the timing of [[ninja-strike]], swap this card from your hand with your Mecha or Shinobi of at least the listed cost, if you have used no Ninja ability in this attack.',
      '[[ninja-strike]]と同じタイミングで、その攻撃中にニンジャ能力を使っていなければ、指定コスト以上の自分のメカかシノビと、手札のこのカードを入れ替えます。',
      '在[[ninja-strike]]的時機，若這次攻擊還沒用過忍者能力，把手牌中的這張卡和自己指定費用以上的メカ或シノビ交換。',
    ],
    example: [
      'With Ninja Change 3, you can swap it with your Shinobi of cost 3, but not one of cost 2.',
      'ニンジャ・チェンジ3なら、コスト3のシノビと入れ替えられ、コスト2とはできません。',
      '忍變3可以換自己費用3的シノビ，費用2的不行。',
    ],
    cites: ['506.3d', '701.26'],
    related: ['ninja-strike'],
    unconfirmed: GLOSSARY_ONLY,
    aliases: ['ニンチェン', '忍者交替'],
  },
  {
    id: 'revolution-0-trigger',
    title: ['Revolution 0 Trigger', '革命0トリガー', '革命零觸發'],
    answer: [
      'When a creature attacks you and you have no shields, you may use this card from your hand for free.',
      '自分のシールドがない時に自分が攻撃されたら、手札からタダで使えます。',
      '自己沒有護盾且被生物攻擊時，可以從手牌免費使用。',
    ],
    detail: [
      'Declare it after the attacker’s effects and before blocks. Once declared, it must be used (qa 45607).',
      '攻撃側の効果の後、ブロックの前に宣言します。宣言したら必ず使います（qa 45607）。',
      '在攻擊方的效果之後、阻擋之前宣告。宣告了就必須使用（qa 45607）。',
    ],
    example: [
      'The attack that breaks your last shield is too early. Use it against the next attack on you.',
      '最後のシールドを割る攻撃にはまだ使えず、その次の自分への攻撃で使えます。',
      '擊破最後一面護盾的那次攻擊還不能用，下一次被攻擊時才能用。',
    ],
    cites: ['506.3d'],
    related: ['revolution', 'oni-end', 'reversal-strike'],
    aliases: ['Revolution Zero Trigger', 'rev 0', '革命ゼロトリガー', '革ゼロ', '革0', '革命0觸發'],
  },
  {
    id: 'oni-end',
    title: ['Oni End', '鬼エンド', '鬼之終結'],
    answer: [
      'It works while either player has no shields. Some cards use it for a free play from hand when any creature attacks, and may add a condition.',
      'どちらかのプレイヤーのシールドがない時に働きます。クリーチャーが攻撃する時に手札からタダで使えるカードもあります。追加の条件はカードを見てください。',
      '任一方玩家沒有護盾時生效。有些卡能藉此在任何生物攻擊時從手牌免費使用；額外條件請看卡片。',
    ],
    example: [
      'You have five shields and your opponent has none. Your Oni End works.',
      '自分のシールドが5つでも、相手が0なら働きます。',
      '你有5面護盾而對手沒有，你的鬼之終結照樣生效。',
    ],
    cites: ['506.3d', '506.3b'],
    related: ['revolution-0-trigger'],
    aliases: ['おにえんど'],
  },
  {
    id: 'reversal-strike',
    title: ['Reversal Strike', '逆転撃', '逆轉擊'],
    answer: [
      'When a creature attacks you, use this card for free, once in each attack. At the start of your next turn, pay the listed cost or lose the game.',
      '自分が攻撃された時、1回の攻撃につき1度、タダで使えます。次の自分のターンのはじめに指定のコストを払わなければ、ゲームに負けます。',
      '自己被生物攻擊時可以免費使用，每次攻擊限一次。下個自己的回合開始時要支付標示的費用，否則輸掉遊戲。',
    ],
    example: [
      'You use it with no mana left. If it lists 5 and you can pay only 4 next turn, you lose.',
      'マナがなくても使えますが、指定が5で次のターンに4しか払えなければ負けます。',
      '沒有魔力也能用；但標示5而下回合只付得出4，就會輸。',
    ],
    cites: ['506.3d'],
    related: ['revolution-0-trigger'],
    unconfirmed: ENGLISH_NAME,
    aliases: ['Reverse Strike', 'ぎゃくてんげき'],
  },
  {
    id: 'slayer',
    title: ['Slayer', 'スレイヤー', '殺手'],
    answer: [
      'After it battles, the other creature is destroyed, whether this one won or lost.',
      'バトルの後、勝っても負けても相手のクリーチャーを破壊します。',
      '戰鬥之後，不論輸贏都會破壞對方的生物。',
    ],
    detail: [
      'It works in attack and in defence. “When it wins a battle” abilities resolve before it.',
      '攻撃した時も、された時も働きます。「バトルに勝った時」の能力の方が先に解決します。',
      '攻擊或被攻擊都有效。「戰鬥勝利時」的能力會比它先處理。',
    ],
    example: [
      'A 1000 Slayer loses to a 12000 creature. Both end up destroyed.',
      'パワー1000のスレイヤーが12000に負けると、両方破壊されます。',
      '力量1000的殺手輸給12000的生物，兩隻都被破壞。',
    ],
    cites: ['701.13d', '110.7'],
    related: ['power-attacker'],
    aliases: ['deathtouch', '道連れ', '屠殺者', '同歸於盡'],
  },
  {
    id: 'just-diver',
    title: ['Just Diver', 'ジャストダイバー', '即潛'],
    answer: [
      'After it enters, your opponent cannot choose it or attack it until your next turn starts.',
      '出た後、次の自分のターンのはじめまで、相手に選ばれず、攻撃もされません。',
      '出場後到下個自己的回合開始為止，不會被對手選擇，也不會被攻擊。',
    ],
    example: [
      'A trigger that chooses a creature cannot pick it, but “destroy all creatures” still works.',
      '1体を選ぶトリガーでは選べませんが、「すべて破壊する」は効きます。',
      '「選1隻生物」的觸發選不到它，但「破壞所有生物」仍然有效。',
    ],
    rules: ['qa 40523'],
    related: ['stealth'],
    unconfirmed: GLOSSARY_ONLY,
    aliases: ['JD', 'ジャスダ'],
  },
];
