import { describe, expect, test } from 'vitest';
import { powerOf } from '../../../src/games/duel-masters/rules/cards';
import { effectOrder } from '../../../src/games/duel-masters/rules/order';
import { prevailing, wouldRepeat } from '../../../src/games/duel-masters/rules/replacement';
import { having, Table, triggering } from './table';

const power = (t, id) => powerOf(t.state, t.card(id));

describe('replacements', () => {
  test('the turn player’s has priority, one applies, and a second is flagged', () => {
    const t = new Table();
    t.send(t.put('p2'), 'graveyard', { instead: true }).do('claim', { by: 'p1' });
    expect(prevailing(t.state, t.state.frames[0])).toBe('p1');
    expect(t.do('replace', { to: 'mana' }).verdict('replace', { to: 'hand' })).toBe('101.5');
    expect([t.do('next').count('p2', 'mana'), t.count('p2', 'graveyard')]).toEqual([1, 0]);
  });

  test.each([
    ['replaced', (t) => t.do('replace', { to: 'hand' }), []],
    ['not replaced', (t) => t, ['destroyed']],
  ])('a destruction that is %s triggers accordingly', (_, answer, next) => {
    const t = new Table();
    t.send(t.put('p1', { ...having('replaces-destruction'), ...triggering('destroyed') }), 'graveyard');
    expect(answer(t).do('next').next).toEqual(next);
  });

  test('in a tie the turn player is asked first', () => {
    const t = new Table();
    const face = having('replaces-destruction');
    t.attack(t.put('p1', face), t.putTapped('p2', face)).do('outcome', { outcome: 'neither' });
    expect(t.state.frames.at(-1).claims).toEqual(['p1']);
    expect(t.do('next').state.frames.at(-1).claims).toEqual(['p2']);
  });

  test('a Star Evolution loses only its top card', () => {
    const t = new Table();
    const id = t.enter('p1', having('replaces-leaving'), { onto: [t.put('p1', { name: 'base' })] });
    t.send(id, 'graveyard').do('replace', { to: 'top-card' }).do('next');
    expect([t.card(id).face.name, t.count('p1', 'graveyard')]).toEqual(['base', 1]);
  });

  test('replacing one break of two spares one shield', () => {
    const t = new Table();
    t.guided(t.put('p1', having('double-breaker'))).goTo('choose-shields');
    t.do('event', { event: 'break' }).do('replace', { to: 'stays' }).do('next').goTo();
    expect(t.count('p2', 'shields')).toBe(4);
  });

  test('a replaced loss ends the attack, and the game goes on', () => {
    const t = new Table().shift('p2', 'shields', 'hand', 5);
    t.attack(t.put('p1')).do('event', { event: 'loss' }).do('replace', { to: 'stays' }).do('next');
    expect([t.step, t.state.winner]).toEqual([undefined, undefined]);
  });
});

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

describe('piles', () => {
  test('an evolution is tapped if any base was, and bears the effects on all of them', () => {
    const t = new Table();
    const onto = [t.put('p1'), t.putTapped('p1')];
    for (const base of onto) t.mark(base, { power: -2000 });
    const id = t.enter('p1', { power: 9000 }, { onto });
    expect([t.card(id).tapped, power(t, id), t.count('p1', 'battle')]).toEqual([true, 5000, 1]);
  });

  test('a card put underneath comes from the zone that was named', () => {
    const t = new Table().mana(undefined);
    t.do('stack', { card: t.put('p1'), from: 'mana' });
    expect([t.count('p1', 'mana'), t.count('p1', 'deck')]).toEqual([0, 29]);
  });

  test('a spell cannot stay when the top card leaves', () => {
    const t = new Table();
    const card = t.put('p1');
    t.do('describe', { card, face: { kind: 'spell' } }).enter('p1', {}, { onto: [card] });
    t.do('peel', { card, index: 0, to: 'hand' });
    expect([t.count('p1', 'battle'), t.count('p1', 'graveyard')]).toEqual([0, 1]);
  });

  test('a stack of shield cards is one shield, which the attacker may pick, and each card may be a trigger', () => {
    const t = new Table();
    const [{ id }] = t.cards('p2', 'shields');
    t.do('stack', { card: id, from: 'deck' })
      .attack(t.put('p1'))
      .do('choose-shields', { count: 1, shields: [id] });
    const trigger = { seat: 'p2', cause: 'shield-trigger' };
    expect([t.count('p2', 'shields'), t.count('p2', 'hand')]).toEqual([4, 7]);
    expect(t.do('note', trigger).verdict('note', trigger)).toBe('fine');
  });

  test('a face-up shield makes the attacker choose', () => {
    const t = new Table();
    expect(t.do('turn-over', { card: t.cards('p2', 'shields')[0].id }).attack(t.put('p1')).step).toBe('choose-shields');
  });
});

describe('kinds of card', () => {
  test('cross gear is paid for again to cross or move, cannot be taken off, and stays behind', () => {
    const t = new Table().mana(undefined, undefined);
    const [card, first, second] = [t.enter('p1', { kind: 'gear' }), t.put('p1'), t.put('p1')];
    t.do('attach', { card, on: first, pay: 1 }).do('attach', { card, on: second, pay: 1 });
    expect([t.untapped(), t.verdict('attach', { card, pay: 0 })]).toEqual([0, '303']);
    expect(t.send(second, 'hand').card(card)).not.toHaveProperty('on');
  });

  test('a castle stands on a given shield, and falls with it', () => {
    const t = new Table();
    const { id } = t.cards('p2', 'shields')[1];
    t.enter('p2', { kind: 'castle' }, { on: id });
    expect(t.do('break', { seat: 'p2', count: 4 }).count('p2', 'graveyard')).toBe(0);
    expect(t.do('next').do('break', { seat: 'p2', count: 1 }).count('p2', 'graveyard')).toBe(1);
  });

  test('an S-Trigger castle fortifies a shield', () => {
    const t = new Table();
    t.attack(t.put('p1')).do('note', { seat: 'p2', cause: 'shield-trigger', face: { kind: 'castle' } });
    expect([t.count('p2', 'battle'), t.cards('p2', 'shields').at(-1).castles.length]).toEqual([0, 1]);
  });

  test('a psychic never comes from the hand or stays in it, and the same card comes out again', () => {
    const t = new Table();
    const face = { name: 'psychic', home: 'hyperspatial' };
    t.send(t.enter('p1', face), 'hand');
    expect([t.count('p1', 'hand'), t.count('p1', 'hyperspatial')]).toEqual([5, 1]);
    t.enter('p1', face);
    expect(t.count('p1', 'hyperspatial')).toBe(0);
  });

  test('a charged card is mana, whichever card was named', () => {
    expect(new Table().do('charge', { face: { home: 'gr' } }).count('p1', 'mana')).toBe(1);
  });

  test('a weapon goes home when its creature leaves, unless it has flipped', () => {
    const t = new Table();
    const on = t.put('p1');
    const [flips] = [1, 2].map(() => t.enter('p1', { kind: 'weapon', home: 'hyperspatial' }, { on }));
    t.do('flip', { card: flips }).send(on, 'hand');
    expect([t.cards('p1', 'battle').map(({ id }) => id), t.count('p1', 'hyperspatial')]).toEqual([[flips], 1]);
  });

  test('a GR creature comes from a pile of 12 and returns to it; its aura adds power and goes where it was sent', () => {
    const t = new Table();
    const on = t.enter('p1', { power: 2000 }, { from: 'gr' });
    t.enter('p1', { kind: 'aura', power: 4000 }, { on });
    expect([t.count('p1', 'gr'), power(t, on)]).toEqual([11, 6000]);
    expect([t.send(on, 'mana').count('p1', 'gr'), t.count('p1', 'mana')]).toEqual([12, 1]);
  });

  test('a sealed creature is as good as absent, and a Command brings a reminder', () => {
    const t = new Table();
    const card = t.putTapped('p2', triggering('turn-start'));
    expect(t.do('seal', { card, by: 1 }).verdict('attack', { attacker: t.put('p1'), target: card })).toBe('impossible');
    expect([t.do('end-turn').card(card).tapped, t.next]).toEqual([true, []]);
    t.enter('p2', having('command'));
    expect(t.log).toContain('log.unseal-reminder');
    expect(t.do('seal', { card, by: -1 }).count('p2', 'graveyard')).toBe(1);
  });

  test('a new D2 field removes the older one, whoever owns it', () => {
    const t = new Table();
    for (const seat of ['p2', 'p1']) t.enter(seat, { kind: 'field', ...having('d2') });
    expect([t.count('p1', 'battle'), t.count('p2', 'graveyard')]).toEqual([1, 1]);
  });

  test('a tamaseed can be tapped but not attack, and a field can do neither', () => {
    const t = new Table();
    const verdicts = (id) => [t.verdict('tap', { cards: [id] }), t.verdict('attack', { attacker: id })];
    expect(verdicts(t.put('p1', { kind: 'tamaseed' }))).toEqual(['fine', '505.3']);
    expect(verdicts(t.put('p1', { kind: 'field' }))).toEqual(['105.4a', '505.3']);
  });

  test('a twinpact is only the half that was played', () => {
    const t = new Table();
    t.enter('p1', { twinpact: true, other: { kind: 'spell' } });
    t.enter('p1', { twinpact: true, kind: 'spell', other: {} });
    expect([t.count('p1', 'battle'), t.count('p1', 'graveyard')]).toEqual([1, 1]);
  });

  test('Hyper Mode has its own power until its player’s next turn', () => {
    const t = new Table();
    const id = t.put('p1', { power: 3000, hyperPower: 9000 });
    expect(power(t.mark(id, { hyper: true, until: 'my-turn' }).do('end-turn'), id)).toBe(9000);
    expect(power(t.do('end-turn'), id)).toBe(3000);
  });

  test('nothing keeps a card out of the abyss, and even a psychic stays there', () => {
    const t = new Table();
    t.send(t.put('p1', { home: 'hyperspatial', ...having('cannot-leave', 'replaces-leaving') }), 'abyss');
    expect([t.count('p1', 'abyss'), t.verdict('move', { seat: 'p1', from: 'abyss', to: 'hand' })]).toEqual([
      1,
      '410.4',
    ]);
  });

  test('a marked trigger is added when its moment comes, but not by a correction', () => {
    const t = new Table();
    t.put('p1', triggering('ally-enters', 'other-destroyed'));
    expect(t.send(t.put('p1'), 'graveyard', { correction: true }).next).toEqual([]);
    expect(t.send(t.enter('p1'), 'graveyard').next).toEqual(['ally-enters', 'other-destroyed']);
  });
});

describe('an effect that moves only the top card (qa 42391)', () => {
  function pile(face) {
    const t = new Table();
    return { t, card: t.enter('p2', face, { onto: [t.put('p2', { name: 'Base' })] }) };
  }

  test('asks about “instead of leaving”, and without a replacement only that card goes', () => {
    const { t, card } = pile(having('replaces-leaving'));
    t.do('peel', { card, index: 0, to: 'mana' });
    expect(t.count('p2', 'mana')).toBe(0);
    t.do('next');
    expect([t.count('p2', 'mana'), t.card(card).face.name]).toEqual([1, 'Base']);
  });

  test('does not move a creature that cannot leave, though it takes a card from under it', () => {
    const { t, card } = pile(having('cannot-leave'));
    expect(t.do('peel', { card, index: 0, to: 'mana' }).count('p2', 'mana')).toBe(0);
    expect(t.do('peel', { card, index: 1, to: 'mana' }).count('p2', 'mana')).toBe(1);
  });

  test('triggers nothing as a correction, and may arrive tapped', () => {
    const { t, card } = pile({ ...having('cannot-leave'), ...triggering('leaves') });
    t.do('peel', { card, index: 0, to: 'mana', correction: true, tapped: true });
    expect([t.next, t.count('p2', 'mana'), t.untapped('p2')]).toEqual([[], 1, 0]);
  });
});

test('only at power 0 does it matter whether staying is free', () => {
  const t = new Table();
  const card = t.put('p2', { power: 3000, ...having('replaces-destruction') });
  const repeats = () => wouldRepeat(t.state, t.state.frames.at(-1));
  t.send(card, 'graveyard');
  expect(repeats()).toBe(false);
  t.do('replace', { to: 'stays' }).do('next').mark(card, { power: -3000 });
  expect(repeats()).toBe(true);
});

test('a Strike Back declared for one of several shields says that it must have been in hand (112.3b)', () => {
  const t = new Table();
  t.attack(t.put('p1', having('double-breaker'))).do('note', { seat: 'p2', cause: 'strike-back' });
  expect(effectOrder(t.state)).toMatchObject([{ state: 'next', rule: '112.3b' }]);
});

test('a twinpact cast from the mana zone is its spell half, and lies in the graveyard as the card that it was', () => {
  const t = new Table().mana(undefined);
  const card = t.cards('p1', 'mana')[0].id;
  const face = { name: 'Ox', kind: 'creature', power: 1000, twinpact: true, other: { name: 'Zap', kind: 'spell' } };
  t.do('describe', { card, face }).enter('p1', { kind: 'spell' }, { from: 'mana', card });
  expect(t.state.effects[0].face.name).toBe('Zap');
  expect(t.cards('p1', 'graveyard')[0].face).toEqual(face);
});
