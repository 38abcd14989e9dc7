import { expect, test } from 'vitest';
import { checklist } from '../../../src/games/duel-masters/rules/checklist';
import { declaring, having, Table, triggering } from './table';

const underway = (attackerFace) => {
  const t = new Table();
  const [attacker, target, blocker] = [t.put('p1', attackerFace), t.putTapped('p2'), t.put('p2')];
  return { t: t.guided(attacker, target), attacker, target, blocker };
};

test.each(['attacker', 'target'])(
  'the %s leaves: waiting effects resolve, with no new declaration, and it ends',
  (who) => {
    const { t, ...ids } = underway(triggering('attacks'));
    expect([t.send(ids[who], 'hand').step, t.next]).toEqual(['cut-short', ['attacks']]);
    expect(t.verdict('declare', declaring('p2', 'ninja-strike'))).toBe('505.6a');
    expect(t.resolve('attacks').goTo()).toEqual(['cut-short', 'end']);
  },
);

test('the blocker leaves: no battle and no break', () => {
  const { t, target, blocker } = underway();
  t.goTo('block');
  t.do('block', { cards: [blocker] }).send(blocker, 'hand');
  expect(checklist(t.state).find(({ status }) => status === 'current').rule).toBe('507.2c');
  expect([t.goTo(), t.count('p2', 'shields'), t.card(target).id]).toEqual([['cut-short', 'end'], 5, target]);
});

test('the first target leaves after a block: the blocker still battles', () => {
  const { t, target, blocker } = underway();
  t.goTo('block');
  t.do('block', { cards: [blocker] })
    .send(target, 'hand')
    .goTo('compare');
  expect(t.do('outcome', { outcome: 'attacker' }).card(blocker)).toBeUndefined();
});

test('the attacker leaves after shields are chosen: they still break', () => {
  const t = new Table();
  const attacker = t.put('p1', triggering('before-break'));
  t.attack(attacker).begin('before-break').send(attacker, 'hand').do('finish');
  expect(t.count('p2', 'shields')).toBe(4);
});

test.each([
  ['the attacker untaps', (t, { attacker }) => t.do('tap', { cards: [attacker] })],
  ['the target untaps', (t, { target }) => t.do('tap', { cards: [target] })],
  ['“cannot attack” arrives late', (t, { attacker }) => t.mark(attacker, { keyword: 'cannot-attack' })],
  ['the attacker evolves', (t, { attacker }) => t.enter('p1', {}, { onto: [t.put('p1'), attacker] })],
  ['the attacker awakens', (t, { attacker }) => t.do('flip', { card: attacker })],
])('%s: the attack goes on', (_, change) => {
  const { t, ...ids } = underway();
  change(t, ids);
  expect(t.goTo('compare')).toEqual(['attacker-window', 'defender-window', 'block']);
});

test('the blocker untaps, or “cannot block” arrives late: the block stands', () => {
  const { t, blocker } = underway();
  t.goTo('block');
  t.do('block', { cards: [blocker] })
    .do('tap', { cards: [blocker] })
    .mark(blocker, { keyword: 'cannot-block' })
    .goTo('compare');
  expect(t.state.frames.at(-1).defender).toBe(blocker);
});

test('the attacker stops being a creature: the attack ends', () => {
  const { t, attacker } = underway({ home: 'hyperspatial', other: { kind: 'fortress' } });
  expect(t.do('flip', { card: attacker }).step).toBe('cut-short');
});

test('the attacker is swapped: the new creature is tapped, attacks and enters', () => {
  const t = new Table();
  const old = t.put('p1');
  t.guided(old).do(
    'declare',
    declaring('p1', 'revolution-change', { ...having('triple-breaker'), ...triggering('enters', 'attacks') }),
  );
  expect([t.begin('revolution-change').next, t.card(old), t.cards('p1', 'battle')[0].tapped]).toEqual([
    ['enters'],
    undefined,
    true,
  ]);
  t.resolve('enters').goTo();
  expect([t.count('p2', 'shields'), t.count('p1', 'hand')]).toEqual([2, 5]);
});

test('the attacker cannot leave: nothing moves, and it goes on attacking', () => {
  const { t, attacker } = underway(having('cannot-leave'));
  t.do('declare', declaring('p1', 'revolution-change')).begin('revolution-change').goTo('compare');
  expect([t.state.frames.at(-1).attacker, t.count('p1', 'hand')]).toEqual([attacker, 5]);
});

test('an attacker with a replacement that is not used is swapped after all', () => {
  const { t, attacker } = underway(having('replaces-leaving'));
  t.do('declare', declaring('p1', 'revolution-change')).begin('revolution-change').do('next').goTo('compare');
  expect(t.card(attacker)).toBeUndefined();
});

test('an Invasion declared for the creature that was swapped out fails', () => {
  const { t } = underway();
  t.do('declare', declaring('p1', 'revolution-change')).do('declare', declaring('p1', 'invasion'));
  expect(t.begin('revolution-change').begin('invasion').log).toContain('log.failed');
});

test('a shield added before a direct attack is broken instead', () => {
  const t = new Table().shift('p2', 'shields', 'hand', 5);
  t.attack(t.put('p1')).shift('p2', 'deck', 'shields').goTo();
  expect([t.count('p2', 'shields'), t.state.winner]).toEqual([0, undefined]);
});
