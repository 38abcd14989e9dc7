// Whatever a player might try, legal or not.
import { SEATS } from '../../../src/core/seats';
import { countsOf } from '../../../src/games/duel-masters/rules/corrections';
import * as F from '../../../src/games/duel-masters/rules/face';
import { top } from '../../../src/games/duel-masters/rules/frames';
import { eligible } from '../../../src/games/duel-masters/rules/order';
import { start } from '../../../src/games/duel-masters/rules/start';
import { CAUSES, EVENTS, EXPIRIES, OUTCOMES, PACES, ZONES } from '../../../src/games/duel-masters/rules/state';
import { EDITIONS, STEP_IDS, TURN_STEPS } from '../../../src/games/duel-masters/rules/steps';
import { startAttack, startOrder } from '../../../src/games/duel-masters/rules/tools';

export const anyStart = (pick) =>
  pick([start, start, startAttack, startOrder])({
    edition: pick(EDITIONS),
    oneAtATime: pick([false, true]),
    light: pick([false, true]),
    deckSize: pick([14, 40, 40]),
  });

/** The ordinary answer to whatever is open. */
export function wayOut(state) {
  if (state.winner) return { type: 'play-on' };
  const [effect] = eligible(state);
  if (effect) return { type: 'start', effect: effect.id, whole: true };
  if (top(state)) return { type: top(state).kind === 'effect' ? 'finish' : 'next' };
  return undefined;
}

/** One way to make each type of command. */
export function makers(state, pick) {
  const seat = () => pick(SEATS);
  const flag = () => pick([undefined, undefined, true]);
  const few = () => pick([0, 1, 1, 2, 3]);
  const some = (list) => [...new Set(Array.from({ length: few() }, () => pick(list)))];
  const sometimes = (value) => pick([undefined, value]);
  const ids = (owner, zone) => state.sides[owner][zone].cards.map(({ id }) => id);
  const one = (list) => (list.length > 0 ? pick(list) : 0);
  const creature = (owner = seat()) => one(ids(owner, 'battle'));
  const card = () => one(ids(seat(), pick(['battle', 'battle', 'battle', 'shields', 'mana', 'graveyard'])));
  const effect = () => one(state.effects.map(({ id }) => id));
  const defender = state.active === 'p1' ? 'p2' : 'p1';
  const side = () => ({
    name: sometimes(pick(['X', 'Y'])),
    kind: pick([undefined, undefined, 'creature', pick(F.KINDS)]),
    cost: sometimes(few()),
    power: pick([undefined, 0, 1000, 6000, 'infinite']),
    civilizations: sometimes(some(F.CIVILIZATIONS)),
    abilities: some(F.KEYWORDS),
    triggers: some(F.MOMENTS),
    maybe: sometimes(some([...F.KEYWORDS, ...F.MOMENTS])),
    ninjaMana: sometimes(few()),
    read: flag(),
  });
  const face = () => ({ ...side(), other: flag() && side(), home: flag() && sometimes(pick(['hyperspatial', 'gr'])) });
  const shields = (owner) => ({ count: few(), shields: flag() && some([0, ...ids(owner, 'shields')]), before: flag() });
  const counts = (owner) => ({
    ...countsOf(state.sides[owner]),
    [pick(Object.keys(countsOf(state.sides[owner])))]: few(),
  });

  return {
    charge: () => ({ face: sometimes(face()) }),
    play(owner = seat(), from = pick(['hand', 'hand', 'outside', pick(ZONES)])) {
      const named = from === 'outside' ? undefined : flag() && one(ids(owner, from));
      const onto = flag() && [...new Set([creature(owner), creature(owner)])];
      return {
        seat: owner,
        face: face(),
        pay: few(),
        from,
        card: named,
        onto,
        on: flag() && card(),
        granted: flag(),
        correction: flag(),
      };
    },
    'end-turn': () => ({ stops: flag() && some(STEP_IDS) }),
    'skip-turn': () => ({}),
    'extra-turn': () => ({ seat: seat() }),
    'silent-skill': () => ({ card: creature() }),
    move(owner = seat(), from = pick(['battle', pick(ZONES)])) {
      const cards = sometimes(some([one(ids(owner, from)), ...ids(owner, from)]));
      return {
        seat: owner,
        from,
        to: pick(ZONES),
        cards,
        count: sometimes(few()),
        tapped: flag(),
        correction: flag(),
        instead: flag(),
      };
    },
    peel: () => ({ card: card(), index: pick([0, 1]), to: pick(ZONES) }),
    stack: () => ({ card: card(), from: pick(ZONES) }),
    tap: () => ({ cards: [card()], tapped: flag() }),
    describe: () => ({ card: card(), face: face() }),
    mark: () => ({
      card: creature(),
      marker: {
        ...pick([{ power: -6000 }, { power: 1000 }, { hyper: true }, { keyword: pick(F.KEYWORDS) }]),
        until: pick(EXPIRIES),
        seat: seat(),
      },
    }),
    unmark: () => ({
      card: state.sides[state.active].battle.cards.find((it) => it.markers)?.id ?? creature(),
      index: 0,
    }),
    attach: () => ({ card: creature(), on: sometimes(creature()), pay: few() }),
    flip: () => ({ card: card() }),
    'turn-over': () => ({ card: card() }),
    seal: () => ({ card: creature(), by: pick([1, -1, -1]) }),
    attack: () => ({
      attacker: creature(state.active),
      target: sometimes(creature(defender)),
      pace: pick(PACES),
      stops: some(STEP_IDS),
    }),
    aim: () => ({ target: creature() }),
    next: () => ({}),
    pace: () => ({ pace: pick(PACES) }),
    'stop-at': () => ({ step: pick(STEP_IDS) }),
    block: () => ({ cards: [...new Set([creature(defender), creature(defender)])], guard: flag() }),
    'no-blockers': () => ({}),
    battle: () => ({ attacker: creature(), defender: creature() }),
    outcome: () => ({ outcome: pick(OUTCOMES), instead: flag() }),
    'choose-shields': () => ({ ...shields(defender), burns: flag() }),
    'one-more-shield': () => ({}),
    break: (owner = seat()) => ({ seat: owner, ...shields(owner), unbroken: flag() }),
    note: () => ({ seat: seat(), cause: pick([pick(CAUSES), pick(F.SHIELD_ABILITIES)]), face: sometimes(face()) }),
    declare: () => ({ seat: seat(), ability: pick(F.DECLARATIONS), face: sometimes(face()) }),
    start: () => ({ effect: effect(), whole: flag(), fails: flag() }),
    finish: () => ({ target: sometimes(creature()) }),
    drop: () => ({ effect: effect() }),
    event: () => ({ event: pick(EVENTS) }),
    claim: () => ({ by: pick([...SEATS, 'spell']) }),
    replace: () => ({ to: pick([pick(ZONES), 'stays', 'top-card']), free: pick([false, false, true]) }),
    'catch-up': () => ({
      counts: { p1: counts('p1'), p2: counts('p2') },
      turn: state.turn + pick([0, 0, 1]),
      active: pick([state.active, seat()]),
    }),
    'set-step': () => ({ step: pick(TURN_STEPS) }),
    'set-turn-player': () => ({ seat: seat() }),
    options: () => pick([{ edition: pick(EDITIONS) }, { oneAtATime: !state.oneAtATime }, { light: !state.light }]),
    deck: () => ({ seat: seat(), declares: some(F.DECLARATIONS) }),
    win: () => ({ seat: seat(), by: pick(['concession', 'effect']) }),
    'play-on': () => ({}),
  };
}

const ANSWERS = {
  declare: ['aim'],
  'attacker-window': ['declare'],
  'defender-window': ['declare'],
  'silent-skill': ['silent-skill'],
  block: ['block', 'no-blockers'],
  compare: ['outcome'],
  'choose-shields': ['choose-shields'],
  'shield-abilities': ['note', 'one-more-shield'],
  event: ['replace', 'claim'],
};

/** Any command at all, with extra weight on those that take a game deep into an attack. */
export function anyCommands(state, pick) {
  const ways = makers(state, pick);
  const frame = top(state);
  const likely = frame
    ? (ANSWERS[frame.step ?? frame.kind] ?? ['start', 'move'])
    : ['play', 'play', 'attack', 'attack', 'end-turn'];
  const type = pick(pick([Object.keys(ways), likely]));
  const command = { type, ...ways[type]() };
  return [command, command, wayOut(state) ?? command];
}
