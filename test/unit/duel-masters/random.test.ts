import { expect, test } from 'vitest';
import { rules } from '../../../src/games/duel-masters/rules';
import { totalCards } from '../../../src/games/duel-masters/rules/cards';
import { checklist } from '../../../src/games/duel-masters/rules/checklist';
import { effectOrder } from '../../../src/games/duel-masters/rules/order';
import { start } from '../../../src/games/duel-masters/rules/start';
import { ZONES } from '../../../src/games/duel-masters/rules/state';
import { EDITIONS, STEP_IDS } from '../../../src/games/duel-masters/rules/steps';
import { words } from '../../../src/games/duel-masters/text/words';
import { playOnDamaged } from '../damaged-saves';
import { playAtRandom } from '../random-play';
import { anyCommands, anyStart, makers, wayOut } from './anything';

const SLOW_MACHINE = 300_000;

/** What the screens derive from a state. */
function show(state) {
  const current = checklist(state).filter(({ status }) => status === 'current');
  expect(current.length).toBe(Number(state.frames.some((frame) => 'step' in frame)));
  expect(new Set(effectOrder(state).map(({ effect }) => effect.id)).size).toBe(state.effects.length);
}

test(
  'random games keep every card, survive a reload after each touch, and never reach a dead end',
  () => {
    const played = new Set();
    const apply = (state, command) => played.add(command.type) && rules.apply(state, command);
    playAtRandom({
      rules: { ...rules, apply },
      words,
      start: anyStart,
      commands: anyCommands,
      wayOut,
      invariant(state) {
        for (const side of Object.values(state.sides)) {
          expect(totalCards(side) - side.brought).toBe(state.deckSize);
          expect(Math.min(...ZONES.map((zone) => side[zone].unknown))).toBeGreaterThanOrEqual(0);
        }
        show(state);
        if (state.frames.length === 0 && state.effects.length > 0) expect(effectOrder(state)[0].state).toBe('next');
      },
    });
    expect(Object.keys(makers(start())).filter((type) => !played.has(type))).toEqual([]);
  },
  SLOW_MACHINE,
);

test(
  'a damaged save is refused, or can be shown and played to the end',
  () =>
    playOnDamaged({
      rules,
      start: anyStart,
      commands: anyCommands,
      show,
      wayOut,
      parts: ({ frames, effects, sides }) => [
        [frames, effects],
        [sides.p1.battle, sides.p2.battle],
      ],
      strings: [...STEP_IDS, ...EDITIONS],
    }),
  SLOW_MACHINE,
);
