import { expect, test } from 'vitest';
import { refusal, rules } from '../../../src/games/duel-masters/rules/reader/rules';
import { splitAbilities, splitClauses, splitPlaces } from '../../../src/games/duel-masters/rules/reader/split';
import { start } from '../../../src/games/duel-masters/rules/reader/state';

const play = (...commands) => commands.reduce((state, command) => rules.apply(state, command).state, start());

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
  ['めくる。カエルであれば、出す。それ以外のカードの場合は捨てる。', 'next next+if otherwise'],
  ['めくる。カエルの場合は出す。ヘビの場合には、捨てる。', 'next next+if next+if'],
  ['1減らす。ただし、0にはならない。跳ばなければならない。', 'next next next'],
  ['カエルを捨ててもよい。そうしたら、跳ぶ。カエルを捨てなかった場合、眠る。', 'next+may if-you-do if-you-dont'],
  ['捨ててもよい。そうしたら、めくる。カエルが出なかった場合、眠る。', 'next+may if-you-do next+if'],
  ['跳ぶ。勝った場合、山札を見る。カエルを出す。その後、山札をシャッフルする。', 'next next+if next then'],
  ['Hop. If it rains, search your deck. Take a Toad. Then shuffle your deck.', 'next next+if next then'],
  ['一番重いカエルを選ぶ。2体以上あれば、どちらかを選ぶ。それは眠る。', 'next next+if anyway'],
  ['Choose the heaviest Toad. If there’s a tie, you pick. It sleeps.', 'next next+if anyway'],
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
