import { describe, expect, test } from 'vitest';
import { countsOf } from '../../../src/games/duel-masters/rules/corrections';
import { having, Table, triggering } from './table';

const card = (pay, ...civilizations) => ({ seat: 'p1', pay, face: civilizations.length > 0 ? { civilizations } : {} });

describe('paying', () => {
  test('mana is tapped by itself, one card for each civilization', () => {
    const t = new Table().mana(['water'], ['fire', 'nature'], ['fire']).do('play', card(2, 'fire', 'nature'));
    expect(t.cards('p1', 'mana').map(({ tapped }) => tapped)).toEqual([undefined, true, true]);
  });

  test('a discount never removes a civilization (112.2b)', () => {
    const t = new Table().mana(['fire'], ['water'], ['light'], ['light'], ['light']).do('play', card(2));
    expect(t.do('play', card(1, 'fire', 'water', 'light')).untapped()).toBe(0);
    expect(new Table().mana(undefined, undefined).verdict('play', card(1, 'fire', 'water', 'light'))).toBe('112.2');
  });

  test('mana that nobody has described pays for anything', () => {
    expect(new Table().mana(undefined, undefined).verdict('play', card(2, 'fire', 'water'))).toBe('fine');
  });

  test('the app takes back its guess when a later card needs that mana', () => {
    const t = new Table().mana(['fire'], ['water'], ['water']).do('play', card(2));
    expect(t.do('play', card(1, 'fire')).untapped()).toBe(0);
  });

  test('but the only fire card does not pay for two fire cards', () => {
    expect(new Table().mana(['fire'], ['water']).do('play', card(1, 'fire')).verdict('play', card(1, 'fire'))).toBe(
      '112.2a',
    );
  });

  test('a guess causes no warning after a tapped card has left, or has turned out to be another colour', () => {
    const t = new Table().mana(['fire'], ['water'], ['water']).do('play', card(2));
    t.do('move', { seat: 'p1', from: 'mana', to: 'hand', cards: [t.cards('p1', 'mana')[1].id] });
    expect(t.verdict('play', card(1, 'fire'))).toBe('fine');

    const u = new Table().mana(undefined, ['water']).do('play', card(1, 'fire'));
    u.do('describe', { card: u.cards('p1', 'mana')[0].id, face: { civilizations: ['light'] } });
    expect(u.verdict('play', card(1, 'water'))).toBe('fine');
  });

  test('players can change which mana is tapped, and that stands', () => {
    const t = new Table().mana(['fire'], ['water']).do('play', card(1));
    t.do('tap', { cards: t.cards('p1', 'mana').map(({ id }) => id) });
    expect([t.verdict('play', card(1, 'fire')), t.verdict('play', card(1, 'water'))]).toEqual(['fine', '112.2a']);
  });

  test('saying that the card just charged is multicolour taps it', () => {
    const t = new Table().do('charge');
    expect(t.do('describe', { card: t.state.last.card, face: { multicolour: true } }).untapped()).toBe(0);
  });

  test('a spell goes to the graveyard, and a Charger to mana', () => {
    const t = new Table();
    t.enter('p1', { kind: 'spell' });
    t.enter('p1', { kind: 'spell', abilities: ['charger'] });
    expect(countsOf(t.state.sides.p1)).toMatchObject({ hand: 3, graveyard: 1, mana: 1, battle: 0 });
  });
});

describe('summoning sickness', () => {
  const psychic = { home: 'hyperspatial', other: {} };
  const flipped = (t, id, times = 1) => (times === 0 ? id : flipped(t.do('flip', { card: id }), id, times - 1));

  test.each([
    ['a creature just put into play', '301.5', (t) => t.enter('p1')],
    ['one that entered in the opponent’s turn', 'fine', (t) => [t.do('end-turn').enter('p1'), t.do('end-turn')][0]],
    ['a Speed Attacker', 'fine', (t) => t.enter('p1', having('speed-attacker'))],
    ['one that is sometimes a Speed Attacker', 'fine', (t) => t.enter('p1', { maybe: ['speed-attacker'] })],
    ['an evolution', 'fine', (t) => t.enter('p1', {}, { onto: [t.enter('p1')] })],
    ['one that was recorded late', 'fine', (t) => t.put('p1')],
    ['a Mach Fighter', '301.5', (t) => t.enter('p1', having('mach-fighter'))],
    ['an awakened psychic', 'fine', (t) => flipped(t, t.enter('p1', psychic))],
    ['a psychic that awakened and flipped back', '301.5', (t) => flipped(t, t.enter('p1', psychic), 2)],
    ['a weapon that entered and flipped', '301.5', (t) => flipped(t, t.enter('p1', { ...psychic, kind: 'weapon' }))],
    [
      'a dragheart flipped to and fro',
      '301.5',
      (t) => flipped(t, t.enter('p1', { ...psychic, other: { kind: 'fortress' } }), 2),
    ],
    ['an older fortress that flipped', 'fine', (t) => flipped(t, t.put('p1', { ...psychic, kind: 'fortress' }))],
  ])('%s attacks the player: %s', (_, verdict, make) => {
    const t = new Table();
    const attacker = make(t);
    expect(t.verdict('attack', { attacker })).toBe(verdict);
  });

  test('a Mach Fighter attacks untapped creatures in its first turn only, also as an evolution', () => {
    const t = new Table();
    const [attacker, target] = [t.enter('p1', having('mach-fighter')), t.put('p2')];
    expect(t.verdict('attack', { attacker, target })).toBe('fine');
    expect(t.do('end-turn').do('end-turn').verdict('attack', { attacker, target })).toBe('505.2');
    t.enter('p1', having('mach-fighter'), { onto: [attacker] });
    expect(t.verdict('attack', { attacker, target })).toBe('fine');
  });
});

describe('a warning names its rule, and a card may allow the action', () => {
  test.each([
    ['a second charge', '503.2', (t) => [t.do('charge'), 'charge']],
    ['a charge after playing a card', '500.2a', (t) => [t.do('play', card(0)), 'charge']],
    ['too little mana', '112.2', (t) => [t, 'play', card(1)]],
    ['a summon after attacking', '504.1', (t) => [t.attack(t.put('p1')), 'play', card(0)]],
    ['a summon in the other’s turn', '504.1', (t) => [t.do('end-turn'), 'play', card(0)]],
    ['a summoning-sick attacker', '301.5', (t) => [t, 'attack', { attacker: t.enter('p1') }]],
    ['a tapped attacker', '506.1a', (t) => [t, 'attack', { attacker: t.putTapped('p1') }]],
    ['an untapped target', '505.2', (t) => [t, 'attack', { attacker: t.put('p1'), target: t.put('p2') }]],
    [
      'an attacker that cannot attack',
      '101.2',
      (t) => [t, 'attack', { attacker: t.put('p1', having('cannot-attack')) }],
    ],
    [
      '“can attack” against “cannot attack players” (qa 43292)',
      '101.2',
      (t) => [t, 'attack', { attacker: t.enter('p1', having('speed-attacker', 'cannot-attack-players')) }],
    ],
    ['ending the turn before a forced attack', '506.1b', (t) => [t.put('p1', having('must-attack')) && t, 'end-turn']],
    ['ending the turn while an effect waits', '500.2', (t) => [t.do('note', { seat: 'p2' }), 'end-turn']],
  ])('%s: %s', (_, rule, make) => {
    const [t, type, values] = make(new Table());
    const { state } = t;
    expect(t.verdict(type, values)).toBe(rule);
    expect(t.allow(type, { pace: 'quick', ...values }).state).not.toEqual(state);
  });

  test('a creature that must attack but cannot does not hold the turn', () => {
    const t = new Table();
    t.enter('p1', having('must-attack'));
    expect(t.verdict('end-turn')).toBe('fine');
  });
});

describe('from turn to turn', () => {
  test('end-of-turn abilities resolve turn player first, and hold the turn', () => {
    const t = new Table();
    t.put('p2', triggering('enemy-turn-end'));
    t.put('p1', triggering('turn-end'));
    expect(t.do('end-turn').next).toEqual(['turn-end']);
    expect([t.resolve('turn-end').next, t.state.active]).toEqual([['enemy-turn-end'], 'p1']);
    expect(t.resolve('enemy-turn-end').state).toMatchObject({ active: 'p2', step: 'charge', turn: 2 });
  });

  test.each([
    ['current', undefined],
    ['2010', true],
  ])('%s rules: a start-of-turn ability comes before the draw, with creatures still tapped: %s', (edition, tapped) => {
    const t = new Table({ edition });
    const id = t.putTapped('p2', triggering('turn-start'));
    expect([t.do('end-turn').next, t.card(id).tapped, t.count('p2', 'hand')]).toEqual([['turn-start'], tapped, 5]);
    expect([t.resolve('turn-start').card(id).tapped, t.count('p2', 'hand')]).toEqual([undefined, 6]);
  });

  test('Silent Skill leaves its creature tapped, and resolves after the others untap', () => {
    const t = new Table();
    const [silent, plain] = [t.putTapped('p2', having('silent-skill')), t.putTapped('p2')];
    t.do('end-turn').do('silent-skill', { card: silent });
    expect([t.card(silent).tapped, t.card(plain).tapped, t.next]).toEqual([true, undefined, ['silent-skill']]);
  });

  test('extra turns come next, the turn player’s first, and then play goes on as before', () => {
    const t = new Table().do('extra-turn', { seat: 'p2' }).do('extra-turn', { seat: 'p1' });
    expect([1, 2, 3, 4].map(() => t.do('end-turn').state.active)).toEqual(['p1', 'p2', 'p2', 'p1']);
  });

  test('skipping the rest of the turn drops waiting effects and ends this turn’s markers', () => {
    const t = new Table();
    const id = t.put('p1', triggering('attacks'));
    t.mark(id, { power: 1000 }).attack(id).do('skip-turn');
    expect([t.state.active, t.state.effects, t.card(id).markers]).toEqual(['p2', [], undefined]);
  });

  test.each([
    ['turn', 1],
    ['my-turn', 2],
    ['untap', 2],
  ])('a marker until “%s” is gone after %i ends of turn', (until, turns) => {
    const t = new Table();
    const id = t.put('p1');
    t.mark(id, { keyword: 'blocker', until }).mark(id, { keyword: 'slayer', until: 'game' });
    const left = [1, 2].map(() => t.do('end-turn').card(id).markers.length);
    expect(left.indexOf(1) + 1).toBe(turns);
    expect(t.card(id).markers).toMatchObject([{ keyword: 'slayer' }]);
  });

  test('“does not untap” misses one untap only', () => {
    const t = new Table();
    const id = t.putTapped('p2');
    expect(t.mark(id, { keyword: 'no-untap', until: 'untap' }).do('end-turn').card(id).tapped).toBe(true);
    expect(t.do('end-turn').do('end-turn').card(id).tapped).toBeUndefined();
  });

  test('a player can concede, and players can go on after an empty deck', () => {
    expect(new Table().do('win', { seat: 'p2', by: 'concession' }).state.winner.seat).toBe('p2');
    const t = new Table({ deckSize: 11 }).do('end-turn').do('play-on');
    expect([t.do('charge').state.winner, t.state.active]).toEqual([undefined, 'p2']);
  });
});

describe('when players forget to record', () => {
  const catchUp = (t, p1, turn = t.state.turn, active = t.state.active) =>
    t.do('catch-up', {
      turn,
      active,
      counts: { p1: { ...countsOf(t.state.sides.p1), ...p1 }, p2: countsOf(t.state.sides.p2) },
    });

  test('catching up sets every count and the turn, and triggers nothing', () => {
    const t = new Table();
    t.put('p1', triggering('ally-enters', 'shield-leaves'));
    const counts = { deck: 25, hand: 2, shields: 3, mana: 5, untapped: 2, battle: 3, graveyard: 3 };
    expect(countsOf(catchUp(t, counts, 7).state.sides.p1)).toEqual(counts);
    expect(t.state).toMatchObject({ turn: 7, step: 'charge', effects: [] });
    expect(t.verdict('attack', { attacker: t.cards('p1', 'battle')[2].id })).toBe('fine');
  });

  test('it removes undescribed creatures first, and ends markers whose turn has passed', () => {
    const t = new Table();
    const id = t.put('p1', { name: 'kept' });
    t.mark(id, { hyper: true, until: 'my-turn' }).put('p1');
    expect(catchUp(t, { battle: 1 }, 2, 'p2').card(id).markers).toHaveLength(1);
    expect(catchUp(t, {}, 4, 'p2').card(id).markers).toBeUndefined();
  });

  test('which mana it taps is only a guess', () => {
    const t = catchUp(new Table().mana(['fire'], ['water']), { untapped: 1 });
    expect(t.verdict('play', card(1, 'fire'))).toBe('fine');
  });

  test('charging from an empty hand works, and never costs the game', () => {
    const t = new Table({ deckSize: 11 }).shift('p1', 'hand', 'graveyard', 5).do('charge');
    expect([t.count('p1', 'mana'), t.state.winner]).toEqual([1, undefined]);
  });

  test('light mode has no mana warnings and no loss by empty deck, but still knows summoning sickness', () => {
    const t = new Table({ light: true, deckSize: 11 }).do('play', card(7, 'fire'));
    expect(t.verdict('attack', { attacker: t.state.last.card })).toBe('301.5');
    expect(t.do('end-turn').do('end-turn').do('end-turn').state.winner).toBeUndefined();
  });
});

test('whoever is said to have the first turn went first', () => {
  const t = new Table().do('set-turn-player', { seat: 'p2' });
  expect(t.state.first).toBe('p2');
  expect(t.do('end-turn').do('set-turn-player', { seat: 'p2' }).do('set-turn-player', { seat: 'p1' }).state.first).toBe(
    'p2',
  );
});
