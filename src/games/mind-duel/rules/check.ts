import { possibleIf, warning } from '../../../core/commands';
import { FINE, IMPOSSIBLE, type Verdict } from '../../../core/rules';
import { other } from '../../../core/seats';
import { battleKind, fighter, guarded, missingValue } from './battle';
import { answered, currentLink } from './chain';
import { type Command, type Effect, raising } from './commands';
import { decision } from './defeat';
import { find, mayAttack, ownerOf, within } from './field';
import type { Rule } from './rule-ids';
import type { Source, State } from './state';
import { stepAfter } from './steps';

const warn = warning<Rule>;

function checkAttack(state: State, attackerId: number, targetId?: number): Verdict {
  const attacker = find(state, attackerId);
  if (!attacker || state.battle || state.chain.length > 0) return IMPOSSIBLE;
  const seat = ownerOf(state, attackerId);
  const target = state.players[other(seat)].field.find(({ id }) => id === targetId);
  if (targetId !== undefined && !target) return IMPOSSIBLE;

  if (seat !== state.active) return warn('mind-attack', 'notYourTurn');
  if (!battleKind(attacker, target)) return warn('mind-battle', 'mismatch');
  if (!mayAttack(attacker)) return warn('mind-attack', 'attacked');
  if (target) return FINE;
  if (!state.readings.direct) return warn('mind-direct', 'noDirect');
  return guarded(state, attacker) ? warn('mind-direct', 'guarded') : FINE;
}

/** The rules limit which characters a physical card reaches, and nothing else that it does. */
function physicalMay(state: State, effect: Effect): boolean {
  if (!('scope' in effect)) return effect.do !== 'summon' || effect.attackType !== 'magic';
  const { scope } = effect;
  return ('id' in scope ? find(state, scope.id)!.type : scope.type) !== 'magic';
}

function checkEffect(state: State, effect: Effect, source?: Source): Verdict {
  if ('scope' in effect && 'id' in effect.scope && within(state, effect.scope).length === 0) return IMPOSSIBLE;
  if (effect.do === 'negate' && !(source && answered(state))) return IMPOSSIBLE;
  if (effect.do === 'change' && effect.change.by === 0) return IMPOSSIBLE;
  if (effect.do === 'move' && ['abyss', 'erased'].includes(effect.from) && effect.to !== 'erased')
    return warn('mind-abyss', 'neverReturns');
  if (source === 'physical' && !physicalMay(state, effect)) return warn('mind-physical-card', 'physicalOnly');
  if (source && source !== 'mind' && effect.do === 'life' && effect.life === 'mind')
    return warn('mind-mind-life', 'mindOnly');
  return FINE;
}

export function check(state: State, command: Command): Verdict {
  const { battle, chain } = state;
  const link = currentLink(state);
  switch (command.type) {
    case 'effect':
      if (!command.linked) return checkEffect(state, command.effect);
      return link ? checkEffect(state, command.effect, link.source) : IMPOSSIBLE;
    case 'boost':
      return link ? IMPOSSIBLE : checkEffect(state, raising(command.id, command.by), 'physical');
    case 'start':
      if (command.id === state.resolving || !chain.some(({ id }) => id === command.id)) return IMPOSSIBLE;
      return command.id === link!.id ? FINE : warn('mind-chain', 'outOfOrder');
    case 'resolved':
      return possibleIf(link);
    case 'attack':
      return checkAttack(state, command.attacker, command.target);
    case 'next':
      if (!battle || link) return IMPOSSIBLE;
      return possibleIf(stepAfter(battle.step, command.quick, battle.recheck) ?? !missingValue(state));
    case 'step':
    case 'callOff':
      return possibleIf(battle);
    case 'rule':
      return possibleIf(
        battle && !(command.settle && link) && command.outcome.destroyed.every((seat) => fighter(state, battle, seat)),
      );
    case 'describe':
      return possibleIf(find(state, command.id));
    case 'phase':
      return possibleIf(!battle);
    case 'endTurn':
      return possibleIf(!battle && !link);
    case 'first':
      return possibleIf(state.turn === 1 && command.seat !== state.first);
    case 'playOn':
      return possibleIf(decision(state));
    case 'activate':
    case 'catchUp':
    case 'concede':
    case 'reading':
      return FINE;
  }
}
