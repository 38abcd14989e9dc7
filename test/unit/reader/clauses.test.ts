import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { outcomes } from '../../../src/games/duel-masters/rules/reader/outcome';
import { refusal, rules } from '../../../src/games/duel-masters/rules/reader/rules';
import { splitAbilities, splitClauses, splitPlaces } from '../../../src/games/duel-masters/rules/reader/split';
import { ANSWERS, LINKS, start } from '../../../src/games/duel-masters/rules/reader/state';
import { words } from '../../../src/games/duel-masters/text/reader';

const statuses = (...clauses) =>
  outcomes(clauses.map((clause) => ({ link: 'next', ...clause })))
    .map(({ status }) => status)
    .join(' ');
const when = (met, link = 'next') => ({ link, condition: true, met });
const play = (...commands) => commands.reduce((state, command) => rules.apply(state, command).state, start());

describe('which clauses happen', () => {
  test('"if you do" waits for an answer, and so does all that follows it', () => {
    expect(statuses({}, { link: 'if-you-do' }, { link: 'then' })).toBe('must waiting waiting');
  });
  test('two plain "if" sentences stand side by side, and "otherwise" needs both to fail', () => {
    expect(statuses({}, when(false), when(true), { link: 'otherwise' })).toBe('must skipped must skipped');
    expect(statuses({}, when(true), when(false), { link: 'otherwise' })).toBe('must must skipped skipped');
    expect(statuses({}, when(false), when(false), { link: 'otherwise' })).toBe('must skipped skipped must');
  });
  test('an ability whose opening condition fails does nothing, whatever a later "if" says', () => {
    expect(statuses(when(false), when(true))).toBe('skipped skipped');
  });
  test('"then, if" stands under the earlier "if"', () => {
    expect(statuses({}, when(false), when(true, 'then'))).toBe('must skipped skipped');
  });
  test('"if you don’t" is the other branch of "if you do"', () => {
    const branches = [{ link: 'if-you-do' }, { link: 'if-you-dont' }];
    expect(statuses({ may: true, answer: 'declined' }, ...branches)).toBe('declined skipped must');
    expect(statuses({ may: true, answer: 'done' }, ...branches)).toBe('done must skipped');
  });
  test('"if you don’t" under a failed "if" does not happen', () => {
    expect(statuses({ ...when(false), may: true }, { link: 'if-you-dont' })).toBe('skipped skipped');
  });
  test('"either way" leaves every condition behind', () => {
    expect(statuses({}, when(false), { link: 'anyway' })).toBe('must skipped must');
  });
  test('"for each" with no card moved does not stop a later "then"', () => {
    expect(statuses({}, { link: 'moved', count: 0 }, { link: 'then' })).toBe('must skipped must');
  });
  test('it does not rule where no ruling is known', () => {
    expect(statuses({ answer: 'partly' }, { link: 'if-you-do' })).toBe('partly unsettled');
    expect(statuses({ answer: 'attempted' }, { link: 'otherwise' })).toBe('attempted unsettled');
  });
});

describe('pasted text', () => {
  const marks = (text) =>
    splitClauses(text)
      .map(({ link, may, condition }) => link + (condition ? '+if' : '') + (may ? '+may' : ''))
      .join(' ');
  test.each([
    ['When it lands, if you have a Toad, you may hop. If you do, if it rains, croak.', 'next+if+may if-you-do+if'],
    ['you may hop. if you don’t, croak', 'next+may if-you-dont'],
    ['If it rains, hop. If it snows, sleep.', 'next+if anyway+if'],
    ['When it lands, if it rains, look. If you see a Toad, hop.', 'next+if next+if'],
    ['Hop, then you may croak.', 'next then+may'],
    ['Toads get "You may hop. Then croak." Then draw.', 'next then'],
    ['Find Dr. Toad Jr. in your deck. It attacks if able.', 'next next'],
    ['Look at 3 cards. If one is a Toad, take it. Put the rest back.', 'next next+if anyway'],
    ['Destroy any Toads. For each Toad destroyed this way, draw.', 'next moved'],
    ['カエルを1体捨ててもよい｡そうした場合､2枚引く｡そのあと､跳ぶ｡', 'next+may if-you-do then'],
    ['跳ぶ。それは可能なら攻撃する。', 'next next'],
    ['３枚見る。カエルがあれば、取る。その後、残りを戻す。', 'next next+if anyway'],
    ['可以捨棄1張。如果這麼做的話，抽2張。之後，若有青蛙，跳躍。', 'next+may if-you-do then+if'],
  ])('%s', (text, expected) => expect(marks(text)).toBe(expected));

  test('each paragraph is an ability; keywords and reminders are left out', () => {
    const text = 'Blocker (It may block.)\r\n■ You may hop. (Toads hop.)\r\nIf you do, croak. ■ When it sleeps, draw.';
    expect(splitAbilities(text)).toEqual(['You may hop. If you do, croak.', 'When it sleeps, draw.']);
  });
  test('a card with several abilities waits for the player to pick one', () => {
    const paste = { type: 'paste', text: 'Hop.\nCroak. Then sleep.' };
    expect(play(paste).clauses).toEqual([]);
    expect(play(paste, { type: 'pick', ability: 1 }).clauses).toHaveLength(2);
  });
  test('a clause can be split, and joined again with no word lost', () => {
    const text = 'You may hop and croak.';
    const split = [
      { type: 'paste', text },
      { type: 'split', at: 0, place: splitPlaces(text)[0] },
    ];
    expect(play(...split).clauses).toMatchObject([{ may: true }, { link: 'and', text: 'and croak.' }]);
    expect(play(...split, { type: 'join', at: 1 }).clauses).toMatchObject([{ text, may: true }]);
  });
  test.each([
    [' (A reminder.) ', 'no-text'],
    ['Hop. '.repeat(27), 'too-many'],
    ['x'.repeat(4001), 'too-long'],
  ])('unreadable text is refused with its cause (%#)', (text, cause) => {
    expect(refusal(text)).toBe(cause);
    expect(rules.check(start(), { type: 'paste', text }).kind).toBe('impossible');
  });
});

test('any situation that touches can reach is saved, read back and explained', () => {
  const at = fc.nat(4);
  const clause = fc.record(
    {
      link: fc.constantFrom(...LINKS),
      may: fc.boolean(),
      condition: fc.boolean(),
      met: fc.boolean(),
      needs: fc.nat(2),
      count: fc.nat(3),
    },
    { requiredKeys: ['link'] },
  );
  const command = fc.oneof(
    { weight: 3, arbitrary: fc.record({ type: fc.constant('add'), clause }) },
    fc.record({ type: fc.constant('change'), at, change: clause }),
    fc.record({ type: fc.constant('answer'), at, answer: fc.constantFrom(...ANSWERS) }),
    fc.record({ type: fc.constantFrom('join', 'raise', 'remove'), at }),
    fc.record({
      type: fc.constant('paste'),
      text: fc.string({ unit: fc.constantFrom('If you do, ', 'hop', '. ', '。', '(', ')', '\n', '"') }),
    }),
  );
  const walk = (commands) => {
    let state = start();
    for (const next of commands) {
      if (rules.check(state, next).kind === 'impossible') continue;
      const result = rules.apply(state, next);
      state = rules.read(JSON.parse(JSON.stringify(result.state)));
      expect(state).toEqual(result.state);
      for (const { key } of [...result.happened, ...outcomes(state.clauses).map(({ why }) => why)])
        expect(key in words, key).toBe(true);
    }
  };
  fc.assert(fc.property(fc.array(command, { maxLength: 25, size: 'max' }), walk), { seed: 1013, numRuns: 150 });
  expect(rules.read({ ...start(), clauses: [{ link: 'unless' }] })).toBeUndefined();
});
