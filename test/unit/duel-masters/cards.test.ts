import { describe, expect, test } from 'vitest';
import { otherSide } from '../../../src/games/duel-masters/rules/cards';
import { having, Table, triggering } from './table';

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
  expect([t.count('p1', 'gr'), t.power(on)]).toEqual([11, 6000]);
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

test('Hyper Mode has its own power until its player’s next turn', () => {
  const t = new Table();
  const id = t.put('p1', { power: 3000, hyperPower: 9000 });
  expect(t.mark(id, { hyper: true, until: 'my-turn' }).do('end-turn').power(id)).toBe(9000);
  expect(t.do('end-turn').power(id)).toBe(3000);
});

test('nothing keeps a card out of the abyss, and even a psychic stays there', () => {
  const t = new Table();
  t.send(t.put('p1', { home: 'hyperspatial', ...having('cannot-leave', 'replaces-leaving') }), 'abyss');
  expect([t.count('p1', 'abyss'), t.verdict('move', { seat: 'p1', from: 'abyss', to: 'hand' })]).toEqual([1, '410.4']);
});

test.each([
  ['a charge', (t, face) => t.do('charge', { face }), 'mana'],
  ...['revolution-change', 'invasion'].map((ability) => [
    ability,
    (t, face) => t.guided(t.put('p1')).do('declare', { seat: 'p1', ability, face }).begin(ability),
    'battle',
  ]),
])('a card that was seen going to the hand leaves it again by %s, with what was known of it', (_, use, zone) => {
  const t = new Table();
  t.send(t.put('p1', { name: 'X', power: 7000 }), 'hand');
  use(t, { name: 'X' });
  expect([t.cards('p1', 'hand'), t.cards('p1', zone)[0].face.power]).toEqual([[], 7000]);
});

describe('twinpacts', () => {
  const twinpact = (creature, spell) => ({
    kind: 'creature',
    civilizations: creature,
    twinpact: true,
    other: { kind: 'spell', civilizations: spell, abilities: ['charger'] },
  });

  test('a twinpact is only the half that was played', () => {
    const t = new Table();
    t.enter('p1', { twinpact: true, other: { kind: 'spell' } });
    t.enter('p1', { twinpact: true, kind: 'spell', other: {} });
    expect([t.count('p1', 'battle'), t.count('p1', 'graveyard')]).toEqual([1, 1]);
  });

  test('a twinpact in the mana zone pays for the civilizations of both halves, and no others', () => {
    const t = new Table().do('charge', { face: { ...twinpact(['fire', 'nature'], ['water']), multicolour: true } });
    t.do('end-turn').do('end-turn');
    const paying = (civilization) => t.verdict('play', { seat: 'p1', pay: 1, face: { civilizations: [civilization] } });
    expect(['fire', 'water', 'light'].map(paying)).toEqual(['fine', 'fine', '112.2a']);
  });

  test('a twinpact cast as a Charger is multicolour mana, and comes back from there as a creature', () => {
    const t = new Table();
    t.enter('p1', otherSide(twinpact(['fire'], ['nature'])));
    const [{ id, tapped }] = t.do('finish').cards('p1', 'mana');
    t.do('move', { seat: 'p1', from: 'mana', to: 'battle', cards: [id] });
    expect([tapped, t.cards('p1', 'battle')[0].face.kind]).toEqual([true, 'creature']);
  });

  test('a twinpact cast from the mana zone is its spell half, and lies in the graveyard as the card that it was', () => {
    const t = new Table().mana(undefined);
    const card = t.cards('p1', 'mana')[0].id;
    const face = { name: 'Ox', kind: 'creature', power: 1000, twinpact: true, other: { name: 'Zap', kind: 'spell' } };
    t.do('describe', { card, face }).enter('p1', { kind: 'spell' }, { from: 'mana', card });
    expect(t.state.effects[0].face.name).toBe('Zap');
    expect(t.cards('p1', 'graveyard')[0].face).toEqual(face);
  });
});

test.each([
  ['a paid creature', 'log.summoned', { pay: 1, granted: false }],
  ['a creature paid for from the graveyard', 'log.summoned', { pay: 1, from: 'graveyard' }],
  ['a creature by an effect', 'log.put', {}],
  ['a psychic', 'log.put', { face: { home: 'hyperspatial' } }],
  ['a psychic whose cost was touched', 'log.put', { pay: 1, from: 'hyperspatial' }],
  ['a weapon', 'log.put', { face: { kind: 'weapon', home: 'hyperspatial' } }],
  ['a field by an effect', 'log.put', { face: { kind: 'field' } }],
  ['a paid field', 'log.played', { pay: 1, face: { kind: 'field' } }],
  ['a free castle', 'log.played', { face: { kind: 'castle' } }],
  ['a free spell', 'log.cast', { face: { kind: 'spell' } }],
])('%s is logged as %s', (_, line, how) => {
  const t = new Table().mana(undefined);
  expect(t.do('play', { seat: 'p1', face: {}, pay: 0, granted: true, ...how }).log).toEqual([line]);
});

test('seals silence only a creature: a sealed field still triggers (116.2)', () => {
  const t = new Table();
  t.do('seal', { card: t.put('p2', { kind: 'field', ...triggering('turn-start') }), by: 1 });
  expect(t.do('end-turn').next).toEqual(['turn-start']);
});

test.each(['cannot-leave', 'replaces-leaving'])('a sealed creature’s “%s” does not keep it in play', (keyword) => {
  const t = new Table();
  const card = t.put('p2', having(keyword));
  expect(t.do('seal', { card, by: 1 }).send(card, 'hand').count('p2', 'battle')).toBe(0);
});

test('a dragheart that left as a creature comes out again as the same weapon (807.4b)', () => {
  const t = new Table();
  const weapon = { name: 'Spear', kind: 'weapon', home: 'hyperspatial' };
  const card = t.enter('p1', { ...weapon, other: { name: 'Dragon', power: 9000 } }, { on: t.put('p1') });
  t.do('flip', { card }).send(card, 'graveyard');
  const { face } = t.card(t.enter('p1', weapon));
  expect([t.count('p1', 'hyperspatial'), face.power, face.other?.name]).toEqual([0, undefined, 'Dragon']);
});

test('a sealed tamaseed can be tapped, as only creatures are ignored (116.2)', () => {
  const t = new Table();
  const cards = [t.put('p1', { kind: 'tamaseed' }), t.put('p1', { kind: 'field' }), t.put('p1')];
  for (const card of cards) t.do('seal', { card, by: 1 });
  expect(cards.map((card) => t.verdict('tap', { cards: [card] }))).toEqual(['fine', '105.4a', '116']);
});
