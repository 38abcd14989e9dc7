import type { Log } from '../../../core/commands';
import { bySeat, other, SEATS } from '../../../core/seats';
import { type Message, message } from '../../../core/text';
import { decide, declare, defend, nextInAttack, playCommand, settleLoser, withdraw } from './attack';
import { cardOf, describe, digimonOf, enter, evolve, leave, mention, move, ownerOf, setPoints, take } from './cards';
import type { Command } from './commands';
import { lineUp } from './order';
import {
  arrive,
  burst,
  closeEvolution,
  discard,
  discardLate,
  goTo,
  newRound,
  nextInRound,
  notMet,
  pass,
  setFirst,
} from './round';
import { HAND_SIZE, offField, type Pile, type State } from './state';

const pile = (id: Pile): Message => message(`pile.${id}`);

function catchUp(state: State, { round, first, counts }: Extract<Command, { type: 'catchUp' }>): void {
  const before = bySeat((seat) => state.players[seat].points);
  state.round = round;
  setFirst(state, first);
  for (const seat of SEATS) {
    const player = state.players[seat];
    const { points, hand, dark, removed } = counts[seat];
    Object.assign(player, { points, hand, dark, removed, deck: offField(player) - hand - dark - removed });
  }
  // With both totals in place, so that the order of the seats cannot pick a winner.
  for (const seat of SEATS)
    if (counts[seat].points !== before[seat]) setPoints(state, seat, counts[seat].points, before[seat]);
}

/** Does what the command says, and no more: moving on to the next prompt is the caller's part. */
export function perform(state: State, command: Command, log: Log): void {
  const seat = 'seat' in command ? command.seat : 'id' in command ? ownerOf(state, command.id)! : state.seat;
  const player = state.players[seat];
  const who = { seat };
  /** Logs a line about the command's card as it stands now. */
  const tell = (key: string, to?: Pile): void =>
    log(key, { card: mention(state, (command as { id: number }).id), ...(to && { to: pile(to) }) });

  switch (command.type) {
    case 'next':
      return state.attack ? nextInAttack(state, log) : nextInRound(state, log);
    case 'discard':
      return (state.step === 'set' ? discardLate : discard)(state, command.count, log);
    case 'redraw':
      move(player, 'hand', 'deck', player.hand);
      move(player, 'deck', 'hand', Math.min(HAND_SIZE, player.deck));
      player.redrawn = true;
      delete player.held;
      return log('log.redrew', { who });
    case 'set':
      state.seat = seat;
      enter(state, seat, 'hand', command.kind, true);
      return log(`log.set.${command.kind}`, { who });
    case 'setOn':
      take(player, 'hand', 1);
      digimonOf(state, command.id)!.evolving++;
      return tell('log.setOn');
    case 'cost':
      player.cost = command.total;
      return log('log.cost', { who, n: command.total });
    case 'emptyDeck':
      return burst(state, true, log);
    case 'arrive':
      return arrive(state, command.facts, log);
    case 'notMet':
      return notMet(state, log);
    case 'attack':
      return declare(state, command.attackers, command.target, log);
    case 'pass':
      return pass(state, digimonOf(state, command.id)!, log);
    case 'endRound':
      log('log.allPassed');
      return newRound(state, log);
    case 'defend':
      return defend(state, command.defenders, log);
    case 'command':
      return playCommand(state, seat, log);
    case 'power':
      state.attack!.powers[seat] = command.power;
      if (state.attack!.step === 'commands') state.attack!.step = 'compare';
      return log('log.power', { who, n: command.power });
    case 'result':
      if (command.winner === 'draw' || command.deleted === undefined) return decide(state, command.winner, log);
      // The loser's line tells the whole result.
      decide(state, command.winner, () => {});
      return settleLoser(state, command.deleted, log);
    case 'delete':
      return settleLoser(state, command.deleted, log);
    case 'points':
      log('log.points', { who, from: player.points, n: command.points });
      return setPoints(state, seat, command.points);
    case 'move':
      move(player, command.from, command.to, command.count);
      return log('log.moved', { who, n: command.count, from: pile(command.from), to: pile(command.to) });
    case 'put': {
      const id = enter(state, seat, command.from, command.kind, false);
      return log('log.put', { card: mention(state, id), from: pile(command.from) });
    }
    case 'evolveNow':
      tell('log.evolved');
      take(player, 'hand', 1);
      return evolve(player, digimonOf(state, command.id)!);
    case 'leave':
      tell('log.left', command.to);
      withdraw(state, command.id, log);
      return leave(state, command.id, command.to);
    case 'takeBack':
      digimonOf(state, command.id)!.evolving--;
      player.hand++;
      return tell('log.tookBack');
    case 'turn': {
      const card = cardOf(state, command.id)!;
      card.spent = command.spent;
      return tell(command.spent ? 'log.spent' : 'log.readied');
    }
    case 'describe':
      describe(cardOf(state, command.id)!, command.facts);
      lineUp(player);
      return tell('log.described');
    case 'shiftLeft': {
      const index = player.digimon.findIndex(({ id }) => id === command.id);
      player.digimon.splice(index - 1, 0, ...player.digimon.splice(index, 1));
      return tell('log.shifted');
    }
    case 'catchUp':
      catchUp(state, command);
      return log('log.caughtUp');
    case 'goTo':
      delete state.attack;
      for (const side of SEATS) {
        if (command.step === 'discard') delete state.players[side].held;
        if (command.step === 'act') closeEvolution(state.players[side]);
        else delete state.players[side].cost;
      }
      goTo(state, command.step);
      return log('log.wentTo', { step: message(`step.${command.step}`) });
    case 'first':
      setFirst(state, seat);
      return log('log.first', { who });
    case 'reading':
      state.reading = command.reading;
      return log('log.reading', { reading: message(`reading.${command.reading}`) });
    case 'concede':
      state.outcome = { winner: other(seat), why: 'conceded' };
      return log('log.conceded', { who });
    case 'playOn':
      delete state.outcome;
      return log('log.playOn');
  }
}
