import { inZone, total } from '../../../cards/decks/deck';
import type { Chart, DeckCard, Remark } from '../../../cards/game';
import { CIVILIZATIONS, type Face } from '../rules/face';
import { names } from '../text/names';
import { faceOf } from './deck-rules';
import { COLOURLESS, COLOURS } from './words';

const SHIELDS = 5;
const TOP_COST = 8;

/** The chance that at least one of the shields is among the `triggers` cards of the deck. */
export function triggerChance(triggers: number, size: number): number {
  let none = 1;
  for (let dealt = 0; dealt < Math.min(SHIELDS, size); dealt++)
    none *= Math.max(0, size - triggers - dealt) / (size - dealt);
  return 1 - none;
}

const sides = (face: Face): Face[] => (face.twinpact && face.other ? [face, face.other] : [face]);

export function figures(cards: readonly DeckCard[]): { charts: Chart[]; remarks: Remark[] } {
  const main = inZone(cards, 'main').map(({ count, facts }) => ({ count, face: faceOf(facts) }));
  const having = (test: (face: Face) => unknown): number => total(main.filter(({ face }) => test(face)));
  const unknown = { label: '?', colour: 'line' };
  const curve: Chart['bars'] = Array.from({ length: TOP_COST }, (_, at) => ({
    label: at === 0 ? '≤1' : at + 1 === TOP_COST ? `${TOP_COST}+` : `${at + 1}`,
    count: having(({ cost }) => cost !== undefined && Math.min(TOP_COST, Math.max(1, cost)) === at + 1),
  }));
  const colours: Chart['bars'] = CIVILIZATIONS.map((it) => ({
    label: names[`civilization.${it}`],
    colour: COLOURS[it],
    count: having((face) => sides(face).some((side) => side.civilizations?.includes(it))),
  }));
  const costless = having(({ cost }) => cost === undefined);
  if (costless) curve.push({ ...unknown, count: costless });
  colours.push(
    { label: COLOURLESS, colour: 'muted', count: having(({ civilizations }) => civilizations?.length === 0) },
    { ...unknown, count: having(({ civilizations }) => !civilizations) },
  );

  const size = total(main);
  const isTrigger = (face: Face): boolean => sides(face).some((side) => side.abilities?.includes('shield-trigger'));
  const triggers = having(isTrigger);
  const open = having(
    (face) => !isTrigger(face) && sides(face).some((side) => !side.read || side.maybe?.includes('shield-trigger')),
  );
  const chance = triggerChance(triggers, size);
  // A near-certainty never reads as 100%.
  const blanks = { n: triggers, open, percent: (chance < 1 ? Math.min(99.9, chance * 100) : 100).toFixed(1) };
  const text = open
    ? ([
        'At least {percent}% for a shield trigger among the five shields: {n} known, and {open} more {open|card|cards} that could have one.',
        'シールド5枚にS・トリガーがある確率は{percent}%以上（確定{n}枚、ほかに不明なカード{open}枚）。',
        '五張護盾中有護盾觸發的機率至少 {percent}%（已知 {n} 張，另有 {open} 張不確定）。',
      ] as const)
    : ([
        '{percent}% for a shield trigger among the five shields, with {n} in the deck.',
        'シールド5枚にS・トリガーがある確率は{percent}%（デッキに{n}枚）。',
        '五張護盾中有護盾觸發的機率為 {percent}%（牌組中有 {n} 張）。',
      ] as const);
  if (costless === size && open === size) return { charts: [], remarks: [] };
  return {
    charts: [
      { title: ['Mana curve', 'マナカーブ', '費用曲線'], bars: curve },
      { title: ['Civilizations', '文明', '文明'], bars: colours.filter(({ count }) => count) },
    ],
    remarks: [{ text, blanks }],
  };
}
