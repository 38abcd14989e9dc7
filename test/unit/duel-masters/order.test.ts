import { describe, expect, test } from 'vitest';
import { effectOrder } from '../../../src/games/duel-masters/rules/order';
import { having, Table, triggering } from './table';

describe('an effect that is resolving', () => {
  const rules = (t) => effectOrder(t.state).map(({ effect, state, rule }) => `${effect.cause} ${state} ${rule}`);

  test('contains a spell that it casts', () => {
    const t = new Table().do('note', { seat: 'p1' }).begin('other');
    t.enter('p1', { kind: 'spell' });
    expect(rules(t)).toEqual(['spell resolving 101.4d', 'other resolving 101.4d']);
  });

  test('is interrupted by a shield ability, and cannot finish before it', () => {
    const t = new Table().do('note', { seat: 'p1' }).begin('other').do('note', { seat: 'p2', cause: 'shield-trigger' });
    expect(rules(t)).toEqual(['shield-trigger next 101.4a', 'other resolving 101.4g']);
    expect(t.verdict('finish')).toBe('101.4g');
  });

  test('is not interrupted by a shield trigger that was declared along with it', () => {
    const trigger = { seat: 'p2', cause: 'shield-trigger' };
    const t = new Table().do('note', trigger).do('note', trigger).begin('shield-trigger');
    expect(rules(t)).toEqual(['shield-trigger resolving 101.4d', 'shield-trigger waiting 101.4d']);
  });
});

describe('power 0', () => {
  test('destroys in the middle of an effect, and what that triggers waits', () => {
    const t = new Table();
    const id = t.put('p2', { power: 2000, triggers: ['destroyed'] });
    t.enter('p1', { kind: 'spell' });
    expect([t.mark(id, { power: -2000 }).count('p2', 'battle'), t.next]).toEqual([0, []]);
    expect(t.do('finish').next).toEqual(['destroyed']);
  });

  test.each([
    {},
    { power: 'infinite' },
    { power: 1000, powerVaries: true },
    { power: 1000, ...having('cannot-leave') },
  ])('is not declared for %j', (face) => {
    const t = new Table();
    expect(t.mark(t.put('p2', face), { power: -9000 }).count('p2', 'battle')).toBe(1);
  });
});

test('a marked trigger is added when its moment comes, but not by a correction', () => {
  const t = new Table();
  t.put('p1', triggering('ally-enters', 'other-destroyed'));
  expect(t.send(t.put('p1'), 'graveyard', { correction: true }).next).toEqual([]);
  expect(t.send(t.enter('p1'), 'graveyard').next).toEqual(['ally-enters', 'other-destroyed']);
});

test.each([1, 2])('one effect breaks %i of each player’s shields: the turn player’s trigger is first (101.4a)', (n) => {
  const t = new Table().do('note', { seat: 'p1' }).begin('other');
  t.do('break', { seat: 'p1', count: 2 }).do('note', { seat: 'p1', cause: 'shield-trigger' });
  t.do('break', { seat: 'p2', count: n }).do('note', { seat: 'p2', cause: 'g-strike' });
  expect(t.next).toEqual(['shield-trigger']);
  expect(t.resolve('shield-trigger').next).toEqual(['g-strike']);
});
