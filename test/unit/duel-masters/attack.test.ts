import { describe, expect, test } from 'vitest';
import { declarable } from '../../../src/games/duel-masters/rules/attack';
import { checklist } from '../../../src/games/duel-masters/rules/checklist';
import { STAND_INS, startAttack } from '../../../src/games/duel-masters/rules/tools';
import { having, Table, triggering } from './table';

const TRIGGER = { seat: 'p2', cause: 'shield-trigger' };
const declaring = (seat, ability, face) => ({ seat, ability, face: { read: true, ...face } });

describe('pace', () => {
  test('a plain turn at quick pace is charge, play, attack, end turn', () => {
    const t = new Table();
    const attacker = t.put('p1');
    t.do('charge').do('play', { seat: 'p1', face: {}, pay: 1 }).attack(attacker);
    expect(t.step).toBe('shield-abilities');
    expect(t.do('end-turn').state).toMatchObject({ active: 'p2', step: 'charge', frames: [] });
    expect([t.count('p2', 'shields'), t.count('p2', 'hand')]).toEqual([4, 7]);
  });

  test('the next attack answers “shield trigger?”, unless an ability waits at the end of the attack', () => {
    const t = new Table();
    const [first, second] = [t.put('p1'), t.put('p1')];
    expect(t.attack(first).attack(second).count('p2', 'shields')).toBe(3);
    t.do('next').attack(t.put('p1', triggering('attack-end')));
    expect(t.verdict('end-turn')).toBe('500.2');
    expect(t.do('next').next).toEqual(['attack-end']);
  });

  test('quick pace asks about a possible blocker until told that there is none', () => {
    const t = new Table();
    t.put('p2');
    expect(t.attack(t.put('p1')).step).toBe('block');
    expect(t.do('no-blockers').attack(t.put('p1')).step).toBe('shield-abilities');
  });

  test('quick pace stops once before a winning attack', () => {
    const t = new Table().shift('p2', 'shields', 'hand', 5);
    expect([t.attack(t.put('p1')).step, t.state.winner]).toEqual(['direct-attack', undefined]);
    expect(t.do('next').state.winner).toEqual({ seat: 'p1', by: 'direct-attack' });
  });

  test('quick pace stops in the window of an ability that a deck holds, when it could be used', () => {
    const t = new Table().do('deck', { seat: 'p2', declares: ['revolution-0'] });
    expect(t.attack(t.put('p1')).goTo()).toEqual(['shield-abilities']);
    expect(t.shift('p2', 'shields', 'hand', 4).attack(t.put('p1')).step).toBe('defender-window');
  });

  test('guided pace stops at every step, and the checklist says who answers by which rule', () => {
    const t = new Table();
    t.guided(t.put('p1')).do('next');
    expect(checklist(t.state).map(({ status, who, rule }) => `${status} ${who} ${rule}`)).toEqual([
      'done p1 506.1',
      'done p1 506.3b',
      'current p2 506.3d',
      'coming p2 507.1',
      'coming p1 509.2',
      'coming p2 509.5a',
      'coming p1 510.1',
    ]);
    expect(t.goTo()).toEqual(['defender-window', 'block', 'choose-shields', 'shield-abilities', 'end']);
  });

  test('the walkthrough asks for the target, and walks a battle step by step', () => {
    const t = Object.assign(new Table(), { state: startAttack() });
    expect(t.do('aim', { target: STAND_INS.target }).goTo('compare')).toEqual([
      'attacker-window',
      'defender-window',
      'block',
      'not-blocked',
      'battle-start',
    ]);
    expect(t.do('outcome', { outcome: 'attacker' }).goTo()).toEqual(['battle-result', 'after-battle', 'end']);
  });
});

describe('things that change mid-attack', () => {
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
});

describe('declarations', () => {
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
});

describe('blocking', () => {
  test.each([
    ['a tapped Blocker', '507.1a', {}, (t) => t.putTapped('p2', having('blocker'))],
    ['a Blocker against “cannot be blocked”', '507.1a', having('unblockable'), (t) => t.put('p2', having('blocker'))],
    ['a Guardman for the player', '507.1a', {}, (t) => t.put('p2', having('guardman'))],
    ['a creature that cannot block', '101.2', {}, (t) => t.put('p2', having('blocker', 'cannot-block'))],
    ['a creature whose text has no Blocker', '507.1', {}, (t) => t.put('p2', { read: true })],
    ['a Blocker that has just entered', 'fine', {}, (t) => t.enter('p2', having('blocker'))],
  ])('%s: %s', (_, verdict, face, make) => {
    const t = new Table();
    const cards = [make(t)];
    t.guided(t.put('p1', face)).goTo('block');
    expect(t.verdict('block', { cards })).toBe(verdict);
  });

  test('of several blockers all tap, and only the last battles and triggers', () => {
    const t = new Table();
    const cards = [t.put('p2', triggering('blocks')), t.put('p2', triggering('blocks'))];
    expect(t.attack(t.put('p1')).do('block', { cards }).next).toEqual(['blocks']);
    expect(t.resolve('blocks').state.frames.at(-1).defender).toBe(cards[1]);
    expect(cards.map((id) => t.card(id).tapped)).toEqual([true, true]);
  });

  test('a Guardman takes the attack without blocking it', () => {
    const t = new Table();
    const guard = t.put('p2', having('guardman'));
    t.attack(t.put('p1', { ...having('unblockable'), ...triggering('blocked', 'not-blocked') }), t.putTapped('p2'));
    expect(t.do('block', { cards: [guard] }).next).toEqual(['not-blocked']);
    expect(t.resolve('not-blocked').state.frames.at(-1).defender).toBe(guard);
  });

  test('a creature that must block is not passed over', () => {
    const t = new Table();
    t.put('p2', having('blocker', 'must-block'));
    expect(t.attack(t.put('p1')).verdict('next')).toBe('507.1b');
  });
});

describe('battles', () => {
  const wins = having('wins-battles');

  test.each([
    ['higher power wins', { power: 3000 }, { power: 2000 }, [1, 0]],
    ['a tie destroys both', { power: 2000 }, { power: 2000 }, [0, 0]],
    [
      'Power Attacker counts for the attacker only',
      { power: 1000, powerAttacker: 2000 },
      { power: 2000, powerAttacker: 9000 },
      [1, 0],
    ],
    ['infinite power beats any number', { power: 99000 }, { power: 'infinite' }, [0, 1]],
    ['two infinite powers tie', { power: 'infinite' }, { power: 'infinite' }, [0, 0]],
    ['“wins every battle” beats infinite power', wins, { power: 'infinite' }, [1, 0]],
    ['if both win every battle, both stay', wins, wins, [1, 1]],
  ])('%s', (_, ours, theirs, left) => {
    const t = new Table();
    t.attack(t.put('p1', ours), t.putTapped('p2', theirs)).do('next');
    expect([t.count('p1', 'battle'), t.count('p2', 'battle')]).toEqual(left);
  });

  test('a Slayer that loses destroys the winner, after “when it wins” and “when destroyed”', () => {
    const t = new Table();
    t.attack(
      t.put('p1', triggering('wins-battle')),
      t.putTapped('p2', { ...having('slayer'), ...triggering('destroyed') }),
    );
    expect(t.do('outcome', { outcome: 'attacker' }).next).toEqual(['wins-battle']);
    expect(t.resolve('wins-battle').next).toEqual(['destroyed']);
    expect(t.resolve('destroyed').begin('slayer').count('p1', 'battle')).toBe(0);
  });

  test('a battle marker ends with the battle, and an attack marker after the end-of-attack abilities', () => {
    const t = new Table();
    const id = t.put('p1', triggering('attack-end'));
    t.attack(id, t.putTapped('p2')).mark(id, { power: 1, until: 'battle' }).mark(id, { power: 2, until: 'attack' });
    expect(t.do('outcome', { outcome: 'attacker' }).card(id).markers).toMatchObject([{ until: 'attack' }]);
    expect(t.resolve('attack-end').card(id).markers).toBeUndefined();
  });
});

describe('breaking', () => {
  test.each([
    [{}, 1],
    [having('double-breaker'), 2],
    [having('triple-breaker'), 3],
    [having('quattro-breaker'), 4],
    [having('world-breaker'), 5],
    [{ ...having('powered-breaker'), power: 12000 }, 3],
  ])('%j breaks %i', (face, n) => {
    const t = new Table();
    expect(t.attack(t.put('p1', face)).count('p2', 'shields')).toBe(5 - n);
  });

  test('“+1 shield” joins the same break, and is remembered', () => {
    const t = new Table();
    const id = t.put('p1');
    t.attack(id).do('one-more-shield').do('note', TRIGGER).do('note', TRIGGER);
    expect(t.verdict('note', TRIGGER)).toBe('509.5a');
    expect(t.do('skip-turn').do('end-turn').attack(id).count('p2', 'shields')).toBe(1);
  });

  test('shield abilities are declared together, and go before the attacker’s “when it breaks”', () => {
    const t = new Table();
    t.attack(t.put('p1', { ...having('triple-breaker'), ...triggering('breaks') }));
    expect(t.do('note', TRIGGER).do('note', { seat: 'p2', cause: 'g-strike' }).next).toEqual([
      'shield-trigger',
      'g-strike',
    ]);
    expect(t.resolve('g-strike').verdict('note', TRIGGER)).toBe('509.5a');
    expect(t.resolve('shield-trigger').next).toEqual(['breaks', 'breaks', 'breaks']);
  });

  test('an S-Trigger creature enters, and its entry ability waits behind the turn player’s', () => {
    const t = new Table();
    t.attack(t.put('p1', triggering('breaks'))).do('note', { ...TRIGGER, face: { kind: 'creature' } });
    expect([t.count('p2', 'battle'), t.count('p2', 'hand'), t.next]).toEqual([1, 5, ['breaks']]);
    expect(t.resolve('breaks').next).toEqual(['enters']);
  });

  test('a G-Strike stays in hand, and stops one creature for this turn', () => {
    const t = new Table();
    const attacker = t.put('p1');
    t.attack(t.put('p1')).do('note', { seat: 'p2', cause: 'g-strike' }).do('finish', { target: attacker });
    expect([t.verdict('attack', { attacker }), t.count('p2', 'hand')]).toEqual(['101.2', 6]);
    expect(t.do('end-turn').do('end-turn').verdict('attack', { attacker })).toBe('fine');
  });

  test('a G-Strike stops only an opponent’s creature', () => {
    const t = new Table();
    const [own, gear] = [t.put('p2', having('not-blocker')), t.put('p1', { kind: 'gear' })];
    t.attack(t.put('p1')).do('note', { seat: 'p2', cause: 'g-strike' });
    expect([own, gear].map((target) => t.verdict('finish', { target }))).toEqual(['impossible', 'impossible']);
  });

  test('the attacking player has no shield ability to use for the other’s broken shield', () => {
    const t = new Table();
    t.attack(t.put('p1'));
    expect(t.verdict('note', { seat: 'p1', cause: 'g-strike' })).toBe('509.5a');
    t.allow('note', { seat: 'p1', cause: 'shield-trigger' });
    expect(t.verdict('note', { seat: 'p2', cause: 'g-strike' })).toBe('fine');
  });

  test.each(['strike-back', 'sabaki-z'])('%s discards the shield and plays a card from the hand', (cause) => {
    const t = new Table();
    t.attack(t.put('p1')).do('note', { seat: 'p2', cause, face: { kind: 'creature' } });
    expect(['hand', 'graveyard', 'battle'].map((zone) => t.count('p2', zone))).toEqual([4, 1, 1]);
  });

  test('a shield that goes to the graveyard instead offers no trigger', () => {
    const t = new Table();
    expect([t.attack(t.put('p1', having('burns-shields'))).step, t.count('p2', 'graveyard')]).toEqual([undefined, 1]);
  });

  test('one at a time, each shield’s trigger resolves before the next break', () => {
    const t = new Table({ oneAtATime: true });
    expect(
      t
        .attack(t.put('p1', having('double-breaker')))
        .do('note', TRIGGER)
        .count('p2', 'shields'),
    ).toBe(4);
    expect([t.do('finish').step, t.count('p2', 'shields')]).toEqual(['shield-abilities', 3]);
  });
});

describe('the 2010 edition', () => {
  test('has its own steps', () => {
    const t = Object.assign(new Table(), { state: startAttack({ edition: '2010' }) });
    expect(t.goTo()).toEqual([
      'declare',
      'first-tapped',
      'while-attacking',
      'attack-triggers',
      'block',
      'not-blocked',
      'choose-shields',
      'shield-broken',
      'shield-abilities',
      'after-break',
      'end',
    ]);
  });

  test('“when a shield is broken” comes before shield triggers', () => {
    const t = new Table({ edition: '2010' });
    expect([t.attack(t.put('p1', triggering('breaks'))).step, t.next]).toEqual(['shield-broken', ['breaks']]);
    expect(t.resolve('breaks').step).toBe('shield-abilities');
  });

  test.each([
    ['current', 'defender-window'],
    ['2010', 'battle-start'],
  ])('%s rules: “when attacked” resolves at %s', (edition, step) => {
    const t = new Table({ edition });
    expect([t.attack(t.put('p1'), t.putTapped('p2', triggering('attacked'))).step, t.next]).toEqual([
      step,
      ['attacked'],
    ]);
  });

  test('the defender may use Ninja Strike after the attacker’s abilities have resolved', () => {
    const t = new Table({ edition: '2010' });
    t.guided(t.put('p1', triggering('attacks'))).resolve('attacks');
    expect(t.verdict('declare', declaring('p2', 'ninja-strike'))).toBe('fine');
  });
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
