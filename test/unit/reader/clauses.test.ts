// Which clauses happen.
import { expect, test } from 'vitest';
import { outcomes } from '../../../src/games/duel-masters/rules/reader/outcome';

const statuses = (...clauses) =>
  outcomes(clauses.map((clause) => ({ link: 'next', ...clause })))
    .map(({ status }) => status)
    .join(' ');
const when = (met, link = 'next') => ({ link, condition: true, met });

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
test('each replaced draw is finished before the spell’s own discard (114.4a)', () => {
  const found = outcomes([{ link: 'next', answer: 'attempted' }, { link: 'instead', count: 2 }, { link: 'then' }]);
  expect(found.map(({ status, times }) => `${status} ${times}`)).toEqual(['attempted 0', 'must 2', 'must 1']);
});
