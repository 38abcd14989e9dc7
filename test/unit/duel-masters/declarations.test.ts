import { describe, expect, test } from 'vitest';
import { declarable } from '../../../src/games/duel-masters/rules/attack';
import { declaring, having, Table, triggering } from './table';

test.each([
  ['attacker-window', 'p1', ['revolution-change', 'invasion', 'attack-chance', 'oni-end']],
  ['defender-window', 'p2', ['ninja-strike', 'revolution-0', 'oni-end']],
  ['end', 'p1', ['kirifudash']],
])('%s is for %s’s %j', (step, seat, abilities) => {
  const t = new Table();
  t.guided(t.put('p1')).goTo(step);
  for (const ability of abilities) expect(t.verdict('declare', { seat, ability })).toBe('fine');
  expect(t.verdict('declare', { seat: seat === 'p1' ? 'p2' : 'p1', ability: abilities[0] })).toBe('603.2e');
});

test('the defender’s trigger waits for the attacker’s, and for the defender’s own window', () => {
  const t = new Table();
  t.put('p2', triggering('enemy-attacks'));
  expect(t.guided(t.put('p1', triggering('attacks'))).next).toEqual(['attacks']);
  expect(t.verdict('next')).toBe('500.2');
  expect(t.resolve('attacks').next).toEqual([]);
  expect(t.do('next').next).toEqual(['enemy-attacks']);
});

test('a Ninja Strike creature may block, opens the attacker’s window, and goes under the deck at end of turn', () => {
  const t = new Table();
  t.guided(t.put('p1'))
    .do('next')
    .do('declare', declaring('p2', 'ninja-strike', having('blocker')));
  const [{ id }] = t.begin('ninja-strike').cards('p2', 'battle');
  expect(
    t
      .do('next')
      .do('block', { cards: [id] })
      .verdict('declare', declaring('p1', 'ninja-strike')),
  ).toBe('fine');
  t.do('next').do('outcome', { outcome: 'defender' }).goTo();
  expect(t.do('end-turn').begin('returns-to-deck').card(id)).toBeUndefined();
});

test('a Ninja Strike is summoned if the mana has arrived by then, or if the players say that the count is wrong', () => {
  const t = new Table();
  t.guided(t.put('p1'))
    .do('next')
    .do('declare', declaring('p2', 'ninja-strike', { ninjaMana: 1 }));
  const declared = t.state;
  expect(t.allow('start', { effect: t.effect('ninja-strike') }).count('p2', 'battle')).toBe(1);
  t.state = declared;
  expect(t.shift('p2', 'deck', 'mana').begin('ninja-strike').count('p2', 'battle')).toBe(1);
});

test('a Slayer battled by an attack trigger goes before Revolution Change, which then fails (701.13e)', () => {
  const t = new Table();
  const [attacker, defender] = [t.put('p1', triggering('attacks')), t.put('p2', having('slayer'))];
  t.guided(attacker).do('declare', declaring('p1', 'revolution-change')).begin('attacks');
  expect(t.do('battle', { attacker, defender }).do('outcome', { outcome: 'attacker' }).do('next').next).toEqual([
    'slayer',
  ]);
  expect(t.begin('slayer').do('finish').begin('revolution-change').log).toContain('log.failed');
  expect(t.verdict('declare', declaring('p2', 'ninja-strike'))).toBe('505.6a');
});

test('a shield broken by an effect of the attack counts for Kirifudash', () => {
  const t = new Table();
  t.guided(t.put('p1'), t.putTapped('p2')).do('break', { seat: 'p2', count: 1 }).goTo('end');
  expect(t.verdict('declare', declaring('p1', 'kirifudash'))).toBe('fine');
});

describe('once an effect has started, the moment to declare is over (qa 40437)', () => {
  function invaded(pace) {
    const t = new Table().do('deck', { seat: 'p1', declares: ['invasion'] });
    t.attack(t.put('p1'), undefined, pace).do('declare', { seat: 'p1', ability: 'invasion', face: { read: true } });
    return t.begin('invasion');
  }

  test('guided pace offers no second Invasion', () => {
    const t = invaded('guided');
    expect([t.step, declarable(t.state, t.state.frames[0])]).toEqual(['attacker-window', []]);
  });

  test('quick pace goes straight on', () => expect(invaded('quick').step).toBe('shield-abilities'));
});

test.each(['guided', 'quick'])(
  '%s pace: the attacker’s ability, noted late, leaves the defender’s window open',
  (pace) => {
    const t = new Table().do('deck', { seat: 'p2', declares: ['ninja-strike'] });
    t.attack(t.put('p1'), undefined, pace).goTo('defender-window');
    t.do('note', { seat: 'p1', cause: 'attacks' }).resolve('attacks');
    expect([t.step, t.verdict('declare', declaring('p2', 'ninja-strike'))]).toEqual(['defender-window', 'fine']);
  },
);

test.each([
  ['attacker-window', 'p1', 'invasion', '506.3b'],
  ['defender-window', 'p2', 'ninja-strike', '506.3d'],
  ['blocked-attacker', 'p1', 'ninja-strike', '507.3d'],
  ['end', 'p1', 'kirifudash', '603.2e'],
])('a late declaration at %s cites that window’s rule', (step, seat, ability, rule) => {
  const t = new Table();
  const cards = [t.put('p2')];
  t.guided(t.put('p1'));
  if (step === 'blocked-attacker') {
    t.goTo('block');
    t.do('block', { cards });
  }
  t.goTo(step);
  expect(t.do('note', { seat }).resolve('other').verdict('declare', declaring(seat, ability))).toBe(rule);
});

test('a Ninja that may stay instead of going under the deck is asked, and is not said to have failed', () => {
  const t = new Table();
  t.mark(t.put('p2', { abilities: ['replaces-leaving'] }), { keyword: 'returns-to-deck' });
  expect(t.do('end-turn').begin('returns-to-deck').log).not.toContain('log.failed');
  expect(t.do('next').count('p2', 'battle')).toBe(0);
});
