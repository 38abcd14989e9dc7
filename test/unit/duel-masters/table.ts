// A game to test on. Every touch must be fine by the rules, unless the test says that a card allows it.
import { expect } from 'vitest';
import { rules } from '../../../src/games/duel-masters/rules';
import { count, locate, powerOf, totalCards } from '../../../src/games/duel-masters/rules/cards';
import { innermost } from '../../../src/games/duel-masters/rules/checklist';
import { untappedMana } from '../../../src/games/duel-masters/rules/mana';
import { eligible } from '../../../src/games/duel-masters/rules/order';
import { start } from '../../../src/games/duel-masters/rules/start';

export class Table {
  constructor(setup) {
    this.state = start(setup);
  }

  touch(verdict, command) {
    expect(rules.check(this.state, command), JSON.stringify(command)).toMatchObject({ kind: verdict });
    const { state, happened } = rules.apply(this.state, command);
    for (const side of Object.values(state.sides)) expect(totalCards(side) - side.brought).toBe(state.deckSize);
    return Object.assign(this, { state, log: happened.map(({ key }) => key) });
  }

  do = (type, values) => this.touch('fine', { type, ...values });
  allow = (type, values) => this.touch('against', { type, ...values });

  /** The rule that a touch would be against, or else `fine` or `impossible`. */
  verdict(type, values) {
    const verdict = rules.check(this.state, { type, ...values });
    return verdict.rule ?? verdict.kind;
  }

  /** Plays a card by an effect, and gives its id. */
  enter(seat, face = {}, more) {
    return this.do('play', { seat, face, pay: 0, granted: true, ...more }).state.last.card;
  }

  /** A creature that has been there since an earlier turn. */
  put = (seat, face) => this.enter(seat, face, { from: 'outside', correction: true });

  putTapped(seat, face) {
    const id = this.put(seat, face);
    this.do('tap', { cards: [id] });
    return id;
  }

  /** Untapped mana for p1, each given by its civilizations or left undescribed. */
  mana(...cards) {
    for (const civilizations of cards) {
      const { card } = this.shift('p1', 'deck', 'mana').state.last;
      if (civilizations)
        this.do('describe', { card, face: { civilizations } }).do('tap', { cards: [card], tapped: false });
    }
    return this;
  }

  shift = (seat, from, to, n = 1) => this.do('move', { seat, from, to, count: n });
  send = (id, to, how) =>
    this.do('move', { seat: locate(this.state, id).seat, from: 'battle', to, cards: [id], ...how });
  mark = (card, marker) => this.do('mark', { card, marker: { until: 'turn', seat: 'p1', ...marker } });
  attack = (attacker, target, pace = 'quick') => this.do('attack', { attacker, target, pace });
  guided = (attacker, target) => this.attack(attacker, target, 'guided');

  /** Answers every step before this one, or all that are left, and lists those that it stopped at. */
  goTo(step) {
    const stops = [];
    while (this.step && this.step !== step && !this.state.winner) {
      stops.push(this.step);
      this.do('next');
    }
    expect(this.state.winner ? undefined : this.step).toBe(step);
    return stops;
  }

  effect = (cause) => this.state.effects.find((effect) => effect.cause === cause).id;
  begin = (cause) => this.do('start', { effect: this.effect(cause) });
  resolve = (cause) => this.do('start', { effect: this.effect(cause), whole: true });

  card = (id) => locate(this.state, id)?.card;
  power = (id) => powerOf(this.state, this.card(id));
  count = (seat, zone) => count(this.state.sides[seat], zone);
  cards = (seat, zone) => this.state.sides[seat][zone].cards;
  untapped = (seat = 'p1') => untappedMana(this.state.sides[seat]);

  get step() {
    return innermost(this.state)?.step;
  }

  get next() {
    return eligible(this.state).map(({ cause }) => cause);
  }
}

export const having = (...abilities) => ({ abilities });
export const triggering = (...triggers) => ({ triggers });
export const declaring = (seat, ability, face) => ({ seat, ability, face: { read: true, ...face } });

/** A card for p1 to play. */
export const costing = (pay, ...civilizations) => ({
  seat: 'p1',
  pay,
  face: civilizations.length > 0 ? { civilizations } : {},
});
