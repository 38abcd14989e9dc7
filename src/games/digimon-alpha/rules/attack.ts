import type { Log } from '../../../core/commands';
import { other, type Seat, SEATS } from '../../../core/seats';
import { digimonOf, leave, mention, move, ownerOf, setPoints } from './cards';
import { mayDefend } from './order';
import { type Attack, ATTACK_POINTS, type BattleType, type Digimon, offField, type State } from './state';

export const group = (state: State, seat: Seat): Digimon[] =>
  state.attack!.groups[seat].map((id) => digimonOf(state, id)!);

/** Either side counts, as an effect may have taken the attacker's supporters away. */
export const isAlpha = (attack: Attack): boolean => SEATS.some((seat) => attack.groups[seat].length > 1);

/** A side's attack is picked by the battle type of the other side. */
export const attackUsed = (state: State, seat: Seat): BattleType | undefined =>
  group(state, other(seat)).find((digimon) => digimon.type)?.type;

export function winnerByPower({ powers: { p1, p2 } }: Attack): Seat | 'draw' | undefined {
  if (p1 === undefined || p2 === undefined) return undefined;
  return p1 === p2 ? 'draw' : p1 > p2 ? 'p1' : 'p2';
}

export interface Damage {
  /** The two readings of "damage". */
  power?: number;
  difference?: number;
  hp?: number;
  /** Set only where both readings agree, or the players chose one. */
  deleted?: boolean;
}

export function damage(state: State): Damage {
  const { powers, loser } = state.attack!;
  const [power, losing] = [powers[other(loser!)], powers[loser!]];
  // An overruled result has no difference to speak of.
  const difference = power !== undefined && losing !== undefined && power > losing ? power - losing : undefined;
  const { hp } = group(state, loser!)[0]!;
  const over = (amount?: number): boolean | undefined =>
    amount === undefined || hp === undefined ? undefined : amount > hp;
  // The difference is never more than the power, so these two cases hold on both readings.
  const agreed = over(power) === false ? false : over(difference) || undefined;
  const chosen = { ask: undefined, power: over(power), difference: over(difference) }[state.reading];
  return { power, difference, hp, deleted: agreed ?? chosen };
}

function spend(state: State, seat: Seat): void {
  for (const digimon of group(state, seat)) digimon.spent = true;
}

/** However an attack ends, the attackers become spent. */
function finish(state: State): void {
  spend(state, state.attack!.seat);
  delete state.attack;
}

function undefended(state: State, log: Log): void {
  const seat = other(state.attack!.seat);
  setPoints(state, seat, Math.max(0, state.players[seat].points - ATTACK_POINTS));
  log('log.hit', { who: { seat }, n: ATTACK_POINTS });
  finish(state);
}

export function declare(state: State, attackers: number[], target: number | undefined, log: Log): void {
  const seat = ownerOf(state, attackers[0]!)!;
  const onPlayer = target === undefined;
  const groups = { p1: [], p2: [], [seat]: [...attackers], [other(seat)]: onPlayer ? [] : [target] };
  state.attack = { seat, step: onPlayer ? 'defend' : 'commands', onPlayer, groups, commandTurn: seat, powers: {} };
  if (onPlayer && mayDefend(state.players[other(seat)], group(state, seat)).length === 0) {
    const values = { card: mention(state, attackers[0]!), who: { seat: other(seat) }, n: ATTACK_POINTS };
    log('log.unopposed', values);
    // The line above already tells of the points.
    return undefended(state, () => {});
  }
  log(attackers.length > 1 ? 'log.alpha' : 'log.attack', {
    card: mention(state, attackers[0]!),
    n: attackers.length,
    target: onPlayer ? { seat: other(seat) } : mention(state, target),
  });
}

export function defend(state: State, defenders: number[], log: Log): void {
  const attack = state.attack!;
  attack.groups[other(attack.seat)] = [...defenders];
  attack.step = 'commands';
  log('log.defend', { card: mention(state, defenders[0]!) });
}

export function playCommand(state: State, seat: Seat, log: Log): void {
  const player = state.players[seat];
  if (offField(player) > 0) move(player, 'hand', 'dark', 1);
  state.attack!.commandTurn = other(seat);
  log('log.command', { who: { seat } });
}

export function decide(state: State, winner: Seat | 'draw', log: Log): void {
  if (winner === 'draw') {
    log('log.draw');
    return finish(state);
  }
  const attack = state.attack!;
  log('log.won', { card: mention(state, attack.groups[winner][0]!) });
  attack.loser = other(winner);
  attack.step = 'delete';
  spend(state, attack.seat);
  spend(state, attack.loser);
}

/** Only a leader can be deleted. */
export function settleLoser(state: State, deleted: boolean, log: Log): void {
  const { groups, loser } = state.attack!;
  const id = groups[loser!][0]!;
  log(deleted ? 'log.deleted' : 'log.survives', { card: mention(state, id) });
  delete state.attack;
  if (deleted) leave(state, id, 'removed');
}

/** For a Digimon that an effect is taking off the field. Without a leader there is nothing left to compare. */
export function withdraw(state: State, id: number, log: Log): void {
  const { attack } = state;
  const seat = SEATS.find((side) => attack?.groups[side].includes(id));
  if (!attack || !seat) return;
  // A winner may go: the loser's damage is still to be settled.
  if (attack.groups[seat][0] !== id || attack.loser === other(seat))
    attack.groups[seat] = attack.groups[seat].filter((member) => member !== id);
  else {
    log('log.attackEnds');
    finish(state);
  }
}

/** The ordinary answer: no defence, no more Commands, and then what the numbers say or else that nothing happens. */
export function nextInAttack(state: State, log: Log): void {
  const attack = state.attack!;
  switch (attack.step) {
    case 'defend':
      return undefended(state, log);
    case 'commands':
      attack.step = 'compare';
      return log('log.commandsOver');
    case 'compare':
      return decide(state, winnerByPower(attack) ?? 'draw', log);
    case 'delete':
      return settleLoser(state, damage(state).deleted ?? false, log);
  }
}
