import { touch } from '../../../core/commands';
import type { Result } from '../../../core/rules';
import { other, SEATS } from '../../../core/seats';
import { type Message, message } from '../../../core/text';
import { endBattle, goToStep, settle, told } from './battle';
import { currentLink, leaveChain, linkName } from './chain';
import { type Command, raising } from './commands';
import { decision, defeats } from './defeat';
import { applyEffect } from './effects';
import { called, find, ownerOf, takeCard } from './field';
import type { State } from './state';
import { stepAfter } from './steps';
import { changeFirst, endTurn, freshTurn } from './turn';

function run(state: State, command: Command): Message[] {
  const { battle } = state;
  const link = currentLink(state);
  switch (command.type) {
    case 'effect': {
      if (!command.linked) return applyEffect(state, command.effect);
      const happened = applyEffect(state, command.effect, link!.source);
      // Most cards do one thing, so that finishes the link unless the players opened it for several.
      if (state.resolving === undefined) leaveChain(state, link!);
      return happened;
    }
    case 'activate': {
      const { seat, source, name } = command;
      const added = { id: (state.chain.at(-1)?.id ?? 0) + 1, seat, source, ...(name && { name }) };
      if (source !== 'ability') takeCard(state.players[seat], 'hand');
      state.chain.push(added);
      return [message('log.activate', { what: linkName(added) })];
    }
    case 'boost': {
      const activated = run(state, { type: 'activate', seat: ownerOf(state, command.id), source: 'physical' });
      return [...run(state, { type: 'effect', effect: raising(command.id, command.by), linked: true }), ...activated];
    }
    case 'start':
      state.resolving = command.id;
      return [message('log.start', { what: linkName(currentLink(state)!) })];
    case 'resolved':
      leaveChain(state, link!);
      return [message('log.resolved', { what: linkName(link!) })];
    case 'attack': {
      const { attacker, target, quick } = command;
      const seat = ownerOf(state, attacker);
      state.battle = { seat, attacker, step: 'declare', recheck: false, ...(target !== undefined && { target }) };
      goToStep(state, stepAfter('declare', quick, false)!);
      const whom = target === undefined ? { seat: other(seat) } : called(find(state, target)!);
      return [message('log.attack', { what: called(find(state, attacker)!), whom })];
    }
    case 'next': {
      const step = stepAfter(battle!.step, command.quick, battle!.recheck);
      if (step) return run(state, { type: 'step', step });
      const happened = settle(state);
      return command.endTurn && !decision(state) ? [...happened, ...endTurn(state)] : happened;
    }
    case 'step':
      goToStep(state, command.step);
      return [message('log.step', { step: message(`step.${command.step}`) })];
    case 'rule':
      battle!.ruled = command.outcome;
      return command.settle ? settle(state) : [message('log.ruled', { result: told(command.outcome) })];
    case 'callOff':
      endBattle(state);
      return [message('log.calledOff')];
    case 'describe':
      return [message('log.describe', { what: called(Object.assign(find(state, command.id)!, command.facts)) })];
    case 'phase':
      state.phase = command.phase;
      return [message('log.phase', { phase: message(`phase.${command.phase}`) })];
    case 'endTurn':
      return endTurn(state);
    case 'catchUp': {
      const { counts, turn = state.turn, active = state.active } = command;
      if (turn !== state.turn || active !== state.active) freshTurn(state);
      Object.assign(state, { turn, active });
      for (const seat of SEATS) {
        const player = Object.assign(state.players[seat], counts[seat]);
        // There was a card to draw after all.
        if (player.out === 'deck' && player.deck > 0) delete player.out;
      }
      return [message('log.catchUp')];
    }
    case 'first':
      return changeFirst(state, command.seat);
    case 'concede':
      state.players[command.seat].out = 'concede';
      return [message('lost.concede', { who: { seat: command.seat } })];
    case 'reading':
      state.readings[command.reading] = command.on;
      return [message('log.reading', { what: message(`reading.${command.reading}.${command.on ? 'on' : 'off'}`) })];
    case 'playOn':
      for (const player of Object.values(state.players)) {
        delete player.out;
        player.waived = defeats(player);
      }
      return [message('log.playOn')];
  }
}

export const apply = (before: State, command: Command): Result<State> =>
  touch(before, (draft, log) => {
    for (const { key, values } of run(draft, command)) log(key, values);
    for (const player of Object.values(draft.players))
      if (player.waived.length > 0) player.waived = defeats(player).filter((it) => player.waived.includes(it));
  });
