import type { Chapter } from '../../../../core/entry';

export const cards: Chapter = {
  title: ['Cards and effects', 'カードと効果', '卡片與效果'],
  entries: [
    {
      id: 'mind-character',
      title: ['Character cards', 'キャラクターカード', '角色卡'],
      answer: [
        'A character has physical attack (ATK) or magic damage (MD), never both, and always a mind value.',
        'キャラは物理攻撃力（ATK）か魔法ダメージ（MD）の一方だけと、マインド値を必ず持ちます。',
        '角色只會有物理攻擊力（ATK）或魔法傷害（MD）其中一種，另外一定有心靈傷害。',
      ],
      related: ['mind-battle', 'mind-main'],
      aliases: ['monster', 'ATK', 'MD', 'モンスター', '怪獸'],
    },
    {
      id: 'mind-physical-card',
      title: ['Physical cards', '物理カード', '物理卡'],
      answer: [
        'They strengthen, weaken or remove characters with physical attack, and no others.',
        '物理攻撃力を持つキャラだけを強化・弱体化・除去します。',
        '用來強化、削弱或移除有物理攻擊力的角色，對其他角色無效。',
      ],
      example: [
        'A physical card’s +800 cannot go on a magic character.',
        '物理カードの+800は、魔法のキャラには使えません。',
        '物理卡的+800不能用在魔法角色身上。',
      ],
      unconfirmed: [
        'When physical and mind cards may be played is not stated. The app allows any time.',
        '物理カードとマインドカードを使えるタイミングは定められていません。アプリはいつでも認めます。',
        '原規則沒說物理卡與心靈卡何時能用，本程式不限制時機。',
      ],
      related: ['mind-changes'],
      aliases: ['equip', '装備', '裝備'],
    },
    {
      id: 'mind-magic-card',
      title: ['Magic cards', '魔法カード', '魔法卡'],
      answer: [
        'General support, playable in any phase of either turn once its condition is met: summoning, removal, magic damage, and changes to values or main life. The other player may answer it.',
        '条件を満たせば、どちらのターンのどのフェイズでも使えます。召喚、除去、魔法ダメージ、数値やメインライフの増減などができ、相手は対応できます。',
        '泛用的輔助卡，符合條件就能在雙方回合的任何階段使用：召喚、移除、魔法傷害、加減數值或主生命值。對手可以連鎖。',
      ],
      related: ['mind-chain'],
      aliases: ['spell', 'quick-play', 'trap', '速攻魔法', '罠', '陷阱'],
    },
    {
      id: 'mind-mind-card',
      title: ['Mind cards', 'マインドカード', '心靈卡'],
      answer: [
        'The only cards that heal or directly lower mind life. Others of them switch a character to mind or raise a barrier.',
        'マインドライフを直接増減できる唯一のカードです。マインドへの切り替えやバリアもこの種類です。',
        '唯一能直接加減心靈生命值的卡。轉為心靈和屏障也屬於這一類。',
      ],
      related: ['mind-mind-life', 'mind-switch', 'mind-barrier'],
      aliases: ['heal mind', 'マインド回復', '恢復心靈'],
    },
    {
      id: 'mind-chain',
      title: ['The chain', 'チェーン', '連鎖'],
      answer: [
        'When a card or effect is activated, the other player may answer it or negate it. A negated card does nothing, and still goes to the Abyss.',
        'カードや効果の発動に、相手は対応したり無効にしたりできます。無効になったカードは何もせず、アビスへ行きます。',
        '卡片或效果發動時，對手可以應對或使它無效。被無效的卡沒有作用，但仍送入深淵。',
      ],
      unconfirmed: [
        'The order is not stated. The app assumes that the last one played resolves first, as in Yu-Gi-Oh, on which the game is modelled.',
        '解決の順番は書かれていません。元になった遊戯王と同じく、後に発動したものから解決すると仮定します。',
        '原規則沒寫處理順序。本程式比照它所參考的遊戲王，暫定後發動的先處理。',
      ],
      related: ['mind-magic-card', 'mind-open-points'],
      aliases: ['negate', 'counter', 'respond', 'stack', 'LIFO', '無効', '逆順処理', '鎖鏈封殺', '無效'],
    },
    {
      id: 'mind-changes',
      title: ['Changes to values', '数値の増減', '數值的增減'],
      answer: [
        'A change reaches only the characters and the kind of value that it names, for as long as it says.',
        '増減は、指定されたキャラの指定された種類の数値にだけ、書かれた期間だけ働きます。',
        '增減只作用於卡片指定的角色與數值種類，並在指定的期間內有效。',
      ],
      example: [
        '“+300 magic damage to your characters this turn” leaves physical 1300 as it is, and makes magic 2400 into 2700.',
        '「このターン、自分のキャラの魔法ダメージ+300」なら、物理1300はそのまま、魔法2400は2700になります。',
        '「這回合我方角色魔法傷害+300」：物理1300不變，魔法2400變成2700。',
      ],
      unconfirmed: [
        'Assumed: a value stops at 0, and characters summoned later are not affected.',
        '仮定：数値は0未満にならず、後から召喚されたキャラには働きません。',
        '暫定：數值最低為0，之後才召喚的角色不受影響。',
      ],
      related: ['mind-adjust', 'mind-end'],
      aliases: ['buff', 'debuff', 'boost', 'バフ', '強化', '增益', '弱化'],
    },
    {
      id: 'mind-destroy',
      title: ['Destroy', '破壊', '破壞'],
      answer: [
        'The character goes to the Abyss, unless it is immune to that kind of destruction: by battle, or by effects.',
        'キャラをアビスへ送ります。戦闘破壊・効果破壊のうち、該当する耐性があれば残ります。',
        '把角色送入深淵；若它有對應的抗性（戰鬥破壞或效果破壞）則留在場上。',
      ],
      example: [
        '“Destroy all opposing magic characters” leaves the physical ones.',
        '「相手の魔法のキャラをすべて破壊」では、物理のキャラは残ります。',
        '「破壞對方所有魔法角色」不會影響物理角色。',
      ],
      related: ['mind-annihilate', 'mind-erase', 'mind-return'],
      aliases: ['immune', 'indestructible', '耐性', '抗性'],
    },
    {
      id: 'mind-annihilate',
      title: ['Annihilate', '殲滅', '殲滅'],
      answer: [
        'The character goes to the Abyss even if it is immune to destruction.',
        '破壊耐性があっても、キャラをアビスへ送ります。',
        '就算角色有破壞抗性，也照樣送入深淵。',
      ],
      related: ['mind-destroy'],
      aliases: ['ignore immunity', 'せんめつ', '無視抗性'],
    },
    {
      id: 'mind-erase',
      title: ['Erase', '抹消', '抹煞'],
      answer: [
        'The card goes to the Abyss face down. It has no name or effect for the rest of the game, and does not count toward the limit of 30.',
        'カードを裏向きでアビスに置きます。以後は名前も効果も持たず、30枚の上限にも数えません。',
        '卡片背面朝上放入深淵，此後沒有名稱與效果，也不算在30張的上限內。',
      ],
      related: ['mind-abyss'],
      aliases: ['banish', 'exile', 'face down', '除外', '抹殺'],
    },
    {
      id: 'mind-return',
      title: ['Return', '戻す', '返回'],
      answer: [
        'The card goes back to the hand, or into the deck, which is then normally shuffled. Nothing returns from the Abyss.',
        'カードを手札かデッキに戻します。デッキなら通常はシャッフルします。アビスからは戻せません。',
        '把卡放回手牌或牌組，放回牌組通常要洗牌。深淵裡的卡不能返回。',
      ],
      related: ['mind-abyss'],
      aliases: ['bounce', 'shuffle', 'バウンス', '彈回'],
    },
  ],
};
