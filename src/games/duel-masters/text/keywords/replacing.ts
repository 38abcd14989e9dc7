import type { Entry } from '../../../../core/entry';
import { GLOSSARY_ONLY } from './doubts';

/** Keywords that put one event in place of another. */
export const replacing: Entry[] = [
  {
    id: 'charger',
    title: ['Charger', 'チャージャー', '突進者'],
    answer: [
      'After you cast this spell, it goes to your mana zone instead of your graveyard.',
      '唱えた後、墓地のかわりにマナゾーンに置きます。',
      '詠唱後不進墓地，改放到魔力區。',
    ],
    detail: [
      'This beats any other replacement that would send the spell elsewhere. It is not your mana charge for the turn.',
      '呪文の行き先を変える他の置換効果より優先されます。そのターンのマナチャージには数えません。',
      '優先於其他改變咒文去向的置換效果。不佔用該回合的充能。',
    ],
    example: [
      'You cast a 3-cost Charger with 3 mana cards, and end up with 4.',
      'マナ3枚でコスト3のチャージャーを唱えると、マナは4枚になります。',
      '用3張魔力詠唱費用3的突進者，之後魔力變成4張。',
    ],
    cites: ['609.8a'],
    related: ['which-replacement', 'ruling-609-8a'],
  },
  {
    id: 'saver',
    title: ['Saver', 'セイバー', '救星'],
    answer: [
      'When a matching creature of yours would be destroyed, you may destroy this creature instead.',
      '指定の自分のクリーチャーが破壊される時、かわりにこのクリーチャーを破壊できます。',
      '自己的指定生物將被破壞時，可以改為破壞這隻生物。',
    ],
    detail: [
      'It is a replacement effect, so the Saver’s own destruction cannot be replaced again (101.5).',
      '置換効果なので、セイバー自身の破壊をさらに置き換えることはできません（101.5）。',
      '這是置換效果，所以救星本身的破壞不能再被置換（101.5）。',
    ],
    example: [
      'Your Dragon loses a battle. Destroy your “Saver: Dragon” creature, and the Dragon stays.',
      'ドラゴンがバトルに負けても、「セイバー：ドラゴン」を破壊すれば残ります。',
      '你的龍戰鬥落敗，改為破壞「救星：龍」的生物，龍就留下。',
    ],
    cites: ['609'],
    related: ['shield-saver', 'escape'],
    aliases: ['セーバー', '身代わり', '替死'],
  },
  {
    id: 'shield-saver',
    title: ['Shield Saver', 'シールド・セイバー', '護盾保護者'],
    answer: [
      'When one of your shields would be broken, you may destroy this creature instead.',
      '自分のシールドが1つブレイクされる時、かわりにこのクリーチャーを破壊できます。',
      '自己的1面護盾將被擊破時，可以改為破壞這隻生物。',
    ],
    example: [
      'Your last shield would be broken. Destroy this creature, and the shield stays.',
      '最後のシールドがブレイクされる時、これを破壊すればシールドは残ります。',
      '最後1面護盾將被擊破時，破壞這隻生物，護盾就會留下。',
    ],
    cites: ['609'],
    related: ['saver'],
    unconfirmed: GLOSSARY_ONLY,
  },
  {
    id: 'escape',
    title: ['Escape', 'エスケープ', '迴避'],
    answer: [
      'When it would be destroyed, you may put one of your shields into your hand instead. You cannot use that card’s Shield Trigger.',
      '破壊される時、かわりに自分のシールドを1つ手札に加えられます。そのS・トリガーは使えません。',
      '將被破壞時，可以改為把自己的1面護盾加入手牌，但不能使用它的護盾觸發。',
    ],
    example: [
      'It survives a lost battle for one shield, but cannot escape being returned to hand.',
      'バトルに負けてもシールド1つで耐えますが、手札に戻す効果は防げません。',
      '戰鬥落敗時可用1面護盾保命，但擋不住彈回手牌。',
    ],
    cites: ['609'],
    related: ['saver', 'ex-life'],
    unconfirmed: GLOSSARY_ONLY,
    aliases: ['逃脫'],
  },
  {
    id: 'ex-life',
    title: ['EX Life', 'EXライフ', '增命'],
    answer: [
      'As it enters, the top card of your deck becomes a shield. When it would leave, that shield goes to your graveyard instead.',
      '出る時に山札の一番上をシールド化します。離れる時は、かわりにそのシールドを墓地に置きます。',
      '出場時把牌庫頂的卡變成護盾。將離場時，改為把那面護盾放入墓地。',
    ],
    detail: [
      'Once that shield has gone, by a break or otherwise, the creature leaves as usual.',
      'そのシールドがブレイクなどでなくなった後は、普通に離れます。',
      '那面護盾因擊破等原因消失後，生物就會照常離場。',
    ],
    example: [
      'The first removal spell takes its shield. The second takes the creature.',
      '1回目の除去ではシールドが墓地へ行き、2回目でクリーチャーが離れます。',
      '第一次除去只失去那面護盾，第二次生物才離場。',
    ],
    cites: ['609'],
    related: ['escape', 'shield-force'],
    aliases: ['Extra Life', 'エクストラライフ', 'ディスペクター'],
  },
  {
    id: 'eternal-omega',
    title: ['Eternal Omega', 'エターナル・Ω', '永恆Ω'],
    answer: [
      'When it would leave the battle zone, it returns to your hand instead.',
      'バトルゾーンを離れる時、かわりに手札に戻ります。',
      '將離開戰鬥場時，改為回到手牌。',
    ],
    example: [
      'A spell would put it into your mana zone. It goes to your hand instead.',
      '呪文でマナゾーンに置かれる時も、かわりに手札に戻ります。',
      '咒文要把它放到魔力區時，改為回到手牌。',
    ],
    cites: ['609'],
    related: ['escape'],
    unconfirmed: GLOSSARY_ONLY,
    aliases: ['エターナル・オメガ'],
  },
];
