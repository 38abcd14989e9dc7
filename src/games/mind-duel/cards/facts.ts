import type { CardReader } from '../../../cards/game';
import { optionIn, stated, wholeIn } from '../../../cards/import/cells';
import { MAX_NAME } from '../rules/state';

export const MAX_VALUE = 9_999_999;

export default {
  columns: {
    type: 'attacktype type タイプ 種類 類型',
    attack: 'attack atk 攻撃力 攻擊力 攻擊',
    mind: 'mind mindvalue マインド値 マインド 心靈傷害 心靈 精神値 精神值 精神',
  },
  factsOf: ({ cells }, doubt) =>
    stated({
      name: cells.name.slice(0, MAX_NAME),
      type: optionIn(cells.type, { physical: /physical|物理/i, magic: /magic|魔法/i }),
      attack: wholeIn(cells.attack, MAX_VALUE, doubt),
      mind: wholeIn(cells.mind, MAX_VALUE, doubt),
    }),
} satisfies CardReader;
