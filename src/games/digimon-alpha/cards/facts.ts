import type { CardReader } from '../../../cards/game';
import { isBlank, optionIn, stated, wholeIn } from '../../../cards/import/cells';
import { MAX_NUMBER, MAX_TEXT } from '../rules/state';

const LEVELS = {
  option: /option|オプション|選項/i,
  higher: /V|[4-7]|成熟|完全|究極|champion|ultimate|mega/i,
  III: /III|3|成長|rookie/i,
};

export default {
  columns: {
    level: 'level lv レベル 等級',
    speed: 'speed スピード 速度',
    hp: 'hp',
    type: 'battletype バトルタイプ 戰鬥類型 type タイプ 類型',
    faction: 'faction 勢力',
  },
  factsOf: ({ cells }, doubt) =>
    stated({
      name: cells.name.slice(0, MAX_TEXT),
      level: optionIn(cells.level?.normalize('NFKC').replace(/^(?:lv|level)/i, ''), LEVELS),
      speed: wholeIn(cells.speed, MAX_NUMBER, doubt),
      hp: wholeIn(cells.hp, MAX_NUMBER, doubt),
      type: optionIn(cells.type?.normalize('NFKC'), { A: /^a$/i, B: /^b$/i, C: /^c$/i }),
      faction: isBlank(cells.faction) ? undefined : cells.faction!.slice(0, MAX_TEXT),
    }),
} satisfies CardReader;
