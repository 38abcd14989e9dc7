import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rules } from '../../../src/games/duel-masters/rules';
import { totalCards } from '../../../src/games/duel-masters/rules/cards';
import { checklist } from '../../../src/games/duel-masters/rules/checklist';
import { effectOrder } from '../../../src/games/duel-masters/rules/order';
import { start } from '../../../src/games/duel-masters/rules/start';
import { ZONES } from '../../../src/games/duel-masters/rules/state';
import { STEP_IDS } from '../../../src/games/duel-masters/rules/steps';
import { words } from '../../../src/games/duel-masters/text/words';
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

function playOn(state, pick, moves) {
  for (let move = 0; move < moves; move++) {
    const command = pick(anyCommands(state, pick));
    if (rules.check(state, command).kind !== 'impossible') state = rules.apply(state, command).state;
  }
  return state;
}

const places = (data) =>
  Object.entries(data).flatMap(([key, value]) => [
    [data, key],
    ...(value && typeof value === 'object' ? places(value) : []),
  ]);

/** Mostly with values of the right type, which are the ones that get past a check of shape. */
function damage(save, pick) {
  const [holder, key] = pick(
    places(pick([save, [save.frames, save.effects], [save.sides.p1.battle, save.sides.p2.battle]])),
  );
  const value = holder[key];
  const alike = places(save)
    .filter(([, other]) => other === key)
    .map(([it]) => it[key]);
  const near = {
    number: [0, 1, value - 1, value + 1, 1e9],
    string: [pick(STEP_IDS), 'p1', 'p2', '2010', 'current'],
    boolean: [!value],
    object: Array.isArray(value) ? [[], value.toReversed(), value.slice(1), [...value, ...value]] : [{}],
  };
  holder[key] = structuredClone(pick([undefined, null, pick([value, ...alike]), ...(near[typeof value] ?? [])]));
}

test(
  'a damaged save is refused, or can be shown and played to the end',
  () => {
    const verdicts = new Set();
    fc.assert(
      fc.property(fc.infiniteStream(fc.noBias(fc.nat())), (numbers) => {
        const pick = (list) => list[numbers.next().value % list.length];
        const whole = JSON.stringify(playOn(anyStart(pick), pick, 40));
        for (let tries = 0; tries < 25; tries++) {
          const save = JSON.parse(whole);
          damage(save, pick);
          let state = rules.read(save);
          verdicts.add(state ? 'read' : 'refused');
          if (!state) continue;
          show(state);
          state = playOn(state, pick, 5);
          for (let answers = 0; wayOut(state); answers++) {
            expect(answers, 'a dead end').toBeLessThan(500);
            state = rules.apply(state, wayOut(state)).state;
            show(state);
          }
        }
      }),
      { seed: 20270102, numRuns: 30, endOnFailure: true },
    );
    expect(verdicts).toEqual(new Set(['read', 'refused']));
  },
  SLOW_MACHINE,
);
