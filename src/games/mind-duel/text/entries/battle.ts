import type { Chapter } from '../../../../core/entry';

export const battle: Chapter = {
  title: ['Battle', 'バトル', '戰鬥'],
  entries: [
    {
      id: 'mind-battle',
      title: ['Which battles can take place', '成立するバトル', '哪些戰鬥能成立'],
      answer: [
        'Physical fights physical, and magic fights magic. Between physical and magic there is no battle, unless either is switched to mind.',
        '物理は物理と、魔法は魔法と戦います。物理と魔法の間では、どちらかをマインドに切り替えない限りバトルできません。',
        '物理對物理、魔法對魔法。物理與魔法之間打不起來，除非任一方轉為心靈。',
      ],
      related: ['mind-switch', 'mind-result', 'mind-direct'],
      aliases: ['can physical attack magic', 'ATK vs MD', 'バトル不成立', '物理打魔法', '無法成立'],
      tryIt: 'mind-duel/battle',
    },
    {
      id: 'mind-calculation',
      title: ['Damage calculation', 'ダメージ計算', '傷害計算'],
      answer: [
        'Compare the two values with all their changes. Some cards work at this moment; if one changes a value, the [[mind-adjust]] follows.',
        '増減を含めた数値を比べます。この時点で働くカードが数値を変えたら、[[mind-adjust]]に入ります。',
        '把加減都算進去後比較雙方數值。若有卡片在此時改變數值，就進入[[mind-adjust]]。',
      ],
      related: ['mind-changes', 'mind-result'],
      aliases: ['damage step', 'ダメステ', '傷判'],
      tryIt: 'mind-duel/battle',
    },
    {
      id: 'mind-result',
      title: ['The result of a battle', 'バトルの結果', '戰鬥結果'],
      answer: [
        'The lower side’s owner takes the difference: off main life in a physical or magic battle, off mind life in a mind battle. In a physical battle the lower character is destroyed.',
        '低い側の持ち主が差の分のダメージを受けます。物理・魔法ならメインライフ、マインドならマインドライフが減ります。物理バトルでは低いキャラが破壊されます。',
        '較低一方的持有者承受差額：物理與魔法戰鬥扣主生命值，心靈戰鬥扣心靈生命值。物理戰鬥中較低的角色會被破壞。',
      ],
      example: [
        'Physical 2700 attacks physical 2400: the target is destroyed, with 300 damage.',
        '物理2700が物理2400を攻撃すると、相手は破壊されて300ダメージ。',
        '物理2700攻擊物理2400：目標被破壞，並造成300點傷害。',
      ],
      unconfirmed: [
        'Assumed: the lower character is also destroyed in a magic or mind battle, and equal values destroy both with no damage.',
        '仮定：魔法・マインドのバトルでも低いキャラは破壊され、同値なら両方破壊でダメージなし。',
        '暫定：魔法與心靈戰鬥中較低的角色也會被破壞；同值時雙方都破壞且沒有傷害。',
      ],
      related: ['mind-destroy', 'mind-barrier', 'mind-open-points'],
      aliases: ['tie', 'equal attack', 'battle damage', '相打ち', '戦闘ダメージ', '同歸於盡', '戰鬥傷害'],
      tryIt: 'mind-duel/battle',
    },
    {
      id: 'mind-direct',
      title: ['Direct attack', '直接攻撃', '直接攻擊'],
      answer: [
        'Assumed: with no character to attack, the attacker’s full value comes off the matching life.',
        '仮定：攻撃できるキャラがいなければ、数値がそのまま対応するライフへのダメージになります。',
        '暫定：沒有可攻擊的角色時，攻擊方的數值全額從對應的生命值扣除。',
      ],
      unconfirmed: [
        'The written rules never mention direct attacks. The app also assumes that a character which cannot be battled does not stop one.',
        '原作に直接攻撃の記述はありません。バトルできないキャラは直接攻撃を防げない、というのもアプリの仮定です。',
        '原規則完全沒提到直接攻擊。「無法交戰的角色擋不住直接攻擊」也是本程式的暫定。',
      ],
      related: ['mind-open-points'],
      aliases: ['attack the player', 'empty field', 'ダイレクトアタック', '直攻', '空場'],
    },
    {
      id: 'mind-switch',
      title: ['Switching to mind', 'マインドへの切り替え', '轉為心靈'],
      answer: [
        'A mind card can swap a character’s main attack with its mind value. If either fighter is switched, both use their mind values, and the difference comes off mind life.',
        'マインドカードでキャラの攻撃方法をマインド値と入れ替えられます。どちらかが切り替わっていれば双方マインド値で戦い、差がマインドライフから引かれます。',
        '心靈卡能讓角色改用心靈傷害來攻擊。只要有一方轉換，雙方就比心靈傷害，差額從心靈生命值扣。',
      ],
      example: [
        'Physical 2700 (mind 5) cannot battle magic 2400 (mind 2). Once switched, it deals 3 mind damage.',
        '物理2700（マインド5）は魔法2400（マインド2）と戦えませんが、切り替えれば3マインドダメージです。',
        '物理2700（心靈5）不能和魔法2400（心靈2）交戰；轉換後可造成3點心靈傷害。',
      ],
      unconfirmed: [
        'No duration is given. The app keeps the switch until you switch back.',
        '期間の定めはありません。アプリは元に戻すまで続けます。',
        '原規則沒說持續多久，本程式會維持到你轉回來為止。',
      ],
      related: ['mind-mind-card', 'mind-mind-life'],
      aliases: ['mind battle', 'swap', 'マインドバトル', '心魂轉換', '心靈戰鬥'],
      tryIt: 'mind-duel/battle',
    },
    {
      id: 'mind-barrier',
      title: ['Barrier', 'バリア', '屏障'],
      answer: [
        'For three turns its owner takes no physical or magic damage. Either player’s turn end counts one. Mind damage still lands.',
        '3ターンの間、持ち主は物理と魔法のダメージを受けません。どちらのターン終了でも1と数えます。マインドダメージは防げません。',
        '三回合內，持有者不受物理與魔法傷害。不論誰的回合結束都算一回合。心靈傷害照樣有效。',
      ],
      example: [
        'Played on your turn, it covers that turn, your opponent’s next, and your next.',
        '自分のターンに使うと、そのターン、次の相手のターン、次の自分のターンまで有効です。',
        '在自己的回合使用，可涵蓋這回合、對手的下回合和自己的下回合。',
      ],
      unconfirmed: [
        'The card speaks only of damage to its owner, so the app still destroys characters and lets effects lower life.',
        'カードは持ち主へのダメージにしか触れていないため、アプリではキャラの破壊やライフを減らす効果は防ぎません。',
        '卡片只提到持有者所受的傷害，所以本程式中角色仍會被破壞，減少生命值的效果也仍有效。',
      ],
      related: ['mind-mind-card', 'mind-end'],
      aliases: ['shield', 'prevent damage', 'ダメージ無効', '負面屏障', '免傷'],
    },
  ],
};
