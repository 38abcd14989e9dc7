import type { Log } from '../../../core/commands';
import { other, type Seat, SEATS } from '../../../core/seats';
import { describe, evolve, hasSet, leave, mention, move } from './cards';
import { actingOrder, lineUp } from './order';
import { cardsOf, COST_LIMIT, type Digimon, type Facts, HAND_SIZE, onField, type Player, type State } from './state';
import { type Step, STEPS } from './steps';

export const cannotRefill = (player: Player, discarded = 0): boolean =>
  player.hand - discarded + player.deck < HAND_SIZE;

export const overCost = (player: Player): number => Math.max(0, (player.cost ?? 0) - COST_LIMIT);

const isEvolving = (digimon: Digimon): boolean => digimon.evolving > 0;
const needsSpeed = (digimon: Digimon): boolean => digimon.fresh && digimon.speed === undefined;

/** The new card that is asked about. The first is asked about with the costs, unless a Burst may yet take it away. */
export function askedAbout({ step, seat, first, players }: State): Digimon | undefined {
  if (step === 'evolve') return players[seat].digimon.find(isEvolving);
  if (step === 'lineup') return players[seat].digimon.find(needsSpeed);
  if (step !== 'cost' || SEATS.some((side) => overCost(players[side]) > 0)) return undefined;
  const all = [...players[first].digimon, ...players[other(first)].digimon];
  return all.find(isEvolving) ?? all.find(needsSpeed);
}

/** While the second player sets, the first player's card that comes up next. Its speed says that both have finished. */
export function askedEarly(state: State): Digimon | undefined {
  const { step, seat, first, players } = state;
  if (step !== 'set' || seat === first || !hasSet(players[seat])) return undefined;
  const digimon = askedAbout({ ...state, step: 'cost' });
  return players[first].digimon.find((it) => it === digimon);
}

export const asksEvolution = (state: State): boolean => state.step !== 'lineup' && Boolean(askedAbout(state)?.evolving);

/** How many discards may still be recorded after the draw. */
export const lateDiscards = (player: Player): number => Math.min(player.held ?? 0, player.deck);

/** Whether that player may set a card now. The second player's first card says that the first has finished. */
export const maySet = (state: State, seat: Seat): boolean =>
  state.step === 'set' && !state.players[seat].lifespan && (seat === state.seat || state.seat === state.first);

export const owesCost = (player: Player): boolean => hasSet(player) && player.cost === undefined;

/** Whether the step has anything for its player to decide or confirm. Other steps go by without a touch. */
function asks(state: State): boolean {
  const player = state.players[state.seat];
  switch (state.step) {
    case 'ready':
    case 'refill':
      return false;
    case 'discard':
      return state.round > 1 && player.held === undefined && player.hand + onField(player) > 0;
    case 'lifespan':
      return !player.lifespan && cannotRefill(player);
    case 'set':
      return !player.lifespan;
    case 'cost':
      return owesCost(player);
    case 'burst':
      return overCost(player) > 0;
    case 'evolve':
    case 'lineup':
      return askedAbout(state) !== undefined;
    case 'act':
      return state.attack !== undefined || actingOrder(state).length > 0;
  }
}

function refill(state: State, log: Log): void {
  const player = state.players[state.seat];
  const n = Math.min(HAND_SIZE - player.hand, player.deck);
  if (n <= 0) return;
  move(player, 'deck', 'hand', n);
  log('log.drew', { who: { seat: state.seat }, n });
}

/** What a step does by itself once nothing is left to ask. */
function run(state: State, log: Log): void {
  const player = state.players[state.seat];
  if (state.step === 'ready') for (const card of cardsOf(player)) card.spent = false;
  // Again at `lifespan`, where a corrected count may turn out to be enough.
  else if ((state.step === 'refill' || state.step === 'lifespan') && !cannotRefill(player)) refill(state, log);
  else if (state.step === 'lineup') closeEvolution(player);
}

/** Also reached by a jump, so evolutions that were never asked about count as met. */
export function closeEvolution(player: Player): void {
  for (const digimon of player.digimon) for (; digimon.evolving > 0; digimon.evolving--) evolve(player, digimon);
  for (const card of cardsOf(player)) card.fresh = false;
  for (const digimon of player.digimon) digimon.passed = false;
  delete player.cost;
  lineUp(player);
}

/** The player with fewer points; on a tie it does not change. */
function firstNextRound({ players: { p1, p2 }, first }: State): Seat {
  return p1.points === p2.points ? first : p1.points < p2.points ? 'p1' : 'p2';
}

export function goTo(state: State, step: Step): void {
  state.step = step;
  state.seat = state.first;
}

export function newRound(state: State, log: Log): void {
  state.round++;
  state.first = firstNextRound(state);
  for (const seat of SEATS) {
    const player = Object.assign(state.players[seat], { redrawn: false, lifespan: false });
    for (const digimon of player.digimon) digimon.passed = false;
    // Discarding is a question of its own only where it is forced, or could bring Lifespan.
    if (mustDiscard(player) > 0 || cannotRefill(player, player.hand)) delete player.held;
    else player.held = player.hand;
  }
  goTo(state, 'ready');
  log('log.round', { n: state.round, who: { seat: state.first } });
}

function moveOn(state: State, log: Log): void {
  if (state.step === 'act') newRound(state, log);
  else if (state.seat === state.first) state.seat = other(state.first);
  else goTo(state, STEPS[STEPS.indexOf(state.step) + 1]!);
}

/** Runs on to the next thing that somebody must answer. Every round stops at `set` or at `lifespan`. */
export function runOn(state: State, log: Log): void {
  while (!state.outcome && !asks(state)) {
    run(state, log);
    moveOn(state, log);
  }
}

export function discard(state: State, n: number, log: Log): void {
  move(state.players[state.seat], 'hand', 'dark', n);
  log(n ? 'log.discarded' : 'log.kept', { who: { seat: state.seat }, n });
  moveOn(state, log);
}

/** As many more were drawn, so the hand stays as it is. */
export function discardLate(state: State, n: number, log: Log): void {
  const player = state.players[state.seat];
  move(player, 'deck', 'dark', n);
  player.held! -= n;
  log('log.discarded', { who: { seat: state.seat }, n });
}

/** The fewest cards that the player may discard. */
export const mustDiscard = (player: Player): number => Math.max(0, player.hand - HAND_SIZE);

function lifespan(state: State, log: Log): void {
  const player = state.players[state.seat];
  log('log.lifespan', { who: { seat: state.seat } });
  for (const { id } of player.digimon) leave(state, id, 'dark');
  move(player, 'dark', 'deck', player.dark);
  player.lifespan = true;
  refill(state, log);
}

/** With too few cards, no source says whether the Net Ocean is emptied as well, so the players do. */
export function burst(state: State, emptyDeck: boolean, log: Log): void {
  const player = state.players[state.seat];
  const [who, n] = [{ seat: state.seat }, overCost(player)];
  player.cost = COST_LIMIT;
  if (n <= player.deck) {
    move(player, 'deck', 'dark', n);
    return log('log.burst', { who, n });
  }
  log('log.burstShort', { who });
  for (const card of cardsOf(player)) if (card.fresh) leave(state, card.id, 'dark');
  for (const digimon of player.digimon) {
    player.dark += digimon.evolving;
    digimon.evolving = 0;
  }
  if (emptyDeck) {
    move(player, 'deck', 'dark', player.deck);
    log('log.emptied', { who });
  }
}

/** An answer about a new card also says that the setting is over, and that no cost was over the limit. */
function answerAbout(state: State, log: Log): Digimon {
  if (state.step === 'set' || state.step === 'cost') {
    goTo(state, 'burst');
    runOn(state, log);
  }
  return askedAbout(state)!;
}

/** Giving a speed also confirms an evolution, so each new card costs one touch. */
export function arrive(state: State, facts: Facts, log: Log): void {
  const digimon = answerAbout(state, log);
  const evolves = state.step === 'evolve';
  if (evolves) {
    log('log.evolved', { card: mention(state, digimon.id) });
    digimon.evolving--;
    evolve(state.players[state.seat], digimon);
  }
  describe(digimon, facts);
  // A card still set on it may fail, and then the line-up asks about this one after all.
  digimon.fresh = evolves && digimon.evolving > 0;
  if (!evolves) log('log.linedUp', { card: mention(state, digimon.id) });
}

export function notMet(state: State, log: Log): void {
  const digimon = answerAbout(state, log);
  digimon.evolving--;
  state.players[state.seat].dark++;
  log('log.notMet', { card: mention(state, digimon.id) });
}

export function pass(state: State, digimon: Digimon, log: Log): void {
  digimon.passed = true;
  log('log.passed', { card: mention(state, digimon.id) });
}

export function setFirst(state: State, seat: Seat): void {
  if (state.seat === state.first) state.seat = seat;
  if (state.round === 1) state.starter = seat;
  state.first = seat;
}

/** The ordinary answer outside an attack. */
export function nextInRound(state: State, log: Log): void {
  switch (state.step) {
    case 'discard':
      return discard(state, mustDiscard(state.players[state.seat]), log);
    case 'lifespan':
      return lifespan(state, log);
    case 'set':
      log('log.setDone', { who: { seat: state.seat } });
      return moveOn(state, log);
    case 'cost':
      log('log.withinCost');
      return goTo(state, 'burst');
    case 'burst':
      return burst(state, false, log);
    case 'evolve':
    case 'lineup':
      return arrive(state, {}, log);
    case 'act':
      return pass(state, actingOrder(state)[0]!.digimon, log);
  }
}

/** False once the game is decided, and in a stored state that stands where play never stops. */
export const isAsking = (state: State): boolean => !state.outcome && asks(state);
