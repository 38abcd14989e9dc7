import * as v from 'valibot';
import { possibleIf, warning } from '../../../core/commands';
import { FINE, IMPOSSIBLE, type Verdict } from '../../../core/rules';
import { distinct } from '../../../core/schema';
import { other, SEATS } from '../../../core/seats';
import { group, isAlpha } from './attack';
import { cardOf, digimonOf, hasSet, mention, ownerOf, setThisRound } from './cards';
import type { Command, Kind } from './commands';
import { actingOrder, mayJoin, tooSlow } from './order';
import { askedAbout, askedEarly, asksEvolution, isAsking, lateDiscards, maySet, mustDiscard, overCost } from './round';
import type { Rule } from './rule-ids';
import { Amount, type Digimon, FactsSchema, offField, OPTION_SLOTS, type Player, SET_LIMIT, type State } from './state';

const warn = warning<Rule>;
const amounts = (...values: number[]): boolean => values.every((value) => v.is(Amount, value));
const available = (player: Player, count: number): boolean => amounts(count) && count <= offField(player);

function checkRoom(player: Player, kind: Kind): Verdict {
  if (!available(player, 1)) return IMPOSSIBLE;
  return kind === 'option' && player.options.length >= OPTION_SLOTS ? warn('digimon-options', 'slotsFull') : FINE;
}

function checkSet(player: Player, kind: Kind): Verdict {
  const room = checkRoom(player, kind);
  return room === FINE && setThisRound(player)[kind] >= SET_LIMIT ? warn('digimon-set', 'setLimit') : room;
}

/** One player's Digimon, each named once; or else undefined. */
function team(state: State, ids: number[]): Digimon[] | undefined {
  const members = ids.flatMap((id) => digimonOf(state, id) ?? []);
  const owners = new Set(ids.map((id) => ownerOf(state, id)));
  return distinct(ids) && members.length === ids.length && owners.size === 1 ? members : undefined;
}

function checkTeam(state: State, members: Digimon[], rule: Rule): Verdict {
  const spent = members.find((member) => member.spent);
  if (spent) return warn(rule, 'spent', { card: mention(state, spent.id) });
  return members.every((a) => members.every((b) => mayJoin(a, b))) ? FINE : warn(rule, 'mismatch');
}

function checkAttack(state: State, ids: number[], target?: number): Verdict {
  const attackers = team(state, ids);
  if (!attackers) return IMPOSSIBLE;
  const leader = attackers[0]!;
  if (target !== undefined) {
    const opposed = digimonOf(state, target) && ownerOf(state, target) !== ownerOf(state, leader.id);
    if (!opposed || ids.length > 1) return IMPOSSIBLE;
  }
  const verdict = checkTeam(state, attackers, ids.length > 1 ? 'digimon-alpha-attack' : 'digimon-attack');
  if (verdict !== FINE) return verdict;
  if (leader.passed) return warn('digimon-speed', 'passed', { card: mention(state, leader.id) });
  const due = actingOrder(state)[0]!.digimon;
  return due === leader || leader.speed === undefined
    ? FINE
    : warn('digimon-speed', 'order', { card: mention(state, due.id) });
}

function checkDefence(state: State, ids: number[]): Verdict {
  const attack = state.attack!;
  const defenders = team(state, ids);
  if (!defenders || ownerOf(state, ids[0]!) !== other(attack.seat)) return IMPOSSIBLE;
  const attackers = group(state, attack.seat);
  const rule = isAlpha(attack) ? 'digimon-alpha-defence' : 'digimon-defend';
  if (ids.length !== attackers.length) return warn(rule, 'defenders', { n: attackers.length });
  if (!isAlpha(attack) && tooSlow(defenders[0]!, attackers[0]!)) return warn(rule, 'slow', { n: attackers[0]!.speed! });
  return checkTeam(state, defenders, rule);
}

export function check(state: State, command: Command): Verdict {
  const player = state.players[state.seat];
  // The prompt that is open, if any.
  const at = isAsking(state) ? (state.attack?.step ?? state.step) : undefined;
  const battling = at === 'commands' || at === 'compare';
  switch (command.type) {
    case 'next':
      return possibleIf(at);
    case 'discard':
      if (at === 'set')
        return possibleIf(amounts(command.count) && command.count <= lateDiscards(player) && command.count);
      if (at !== 'discard' || !available(player, command.count)) return IMPOSSIBLE;
      return command.count < mustDiscard(player) ? warn('digimon-discard', 'handLimit') : FINE;
    case 'redraw':
      if (at !== 'set') return IMPOSSIBLE;
      if (hasSet(state.players[command.seat])) return warn('digimon-redraw', 'redrawLate');
      return state.players[command.seat].redrawn ? warn('digimon-redraw', 'redrawn') : FINE;
    case 'set':
      return at && maySet(state, command.seat) ? checkSet(state.players[command.seat], command.kind) : IMPOSSIBLE;
    case 'setOn':
      return at === 'set' && player.digimon.some(({ id }) => id === command.id)
        ? checkSet(player, 'digimon')
        : IMPOSSIBLE;
    case 'cost':
      return possibleIf(at === 'cost' && amounts(command.total) && hasSet(state.players[command.seat]));
    case 'emptyDeck':
      return possibleIf(at === 'burst' && overCost(player) > player.deck);
    case 'arrive':
      return possibleIf(at && (askedAbout(state) ?? askedEarly(state)) && v.is(FactsSchema, command.facts));
    case 'notMet':
      return possibleIf(at && asksEvolution(state));
    case 'attack':
      return at === 'act' ? checkAttack(state, command.attackers, command.target) : IMPOSSIBLE;
    case 'pass':
      return possibleIf(at === 'act' && digimonOf(state, command.id));
    case 'endRound':
      return possibleIf(at === 'act');
    case 'defend':
      return at === 'defend' ? checkDefence(state, command.defenders) : IMPOSSIBLE;
    case 'command':
      return possibleIf(at === 'commands');
    case 'power':
      return possibleIf((battling || at === 'delete') && amounts(command.power));
    case 'result':
      return possibleIf(battling);
    case 'delete':
      return possibleIf(at === 'delete');
    case 'points':
      return possibleIf(amounts(command.points));
    case 'move':
      return possibleIf(command.from !== command.to && available(state.players[command.seat], command.count));
    case 'put': {
      const owner = state.players[command.seat];
      const room = checkRoom(owner, command.kind);
      return room === FINE && owner.lifespan ? warn('digimon-lifespan', 'lifespan') : room;
    }
    case 'evolveNow':
      return possibleIf(digimonOf(state, command.id) && available(state.players[ownerOf(state, command.id)!], 1));
    case 'takeBack':
      return possibleIf(digimonOf(state, command.id)?.evolving);
    case 'leave':
    case 'turn':
      return possibleIf(cardOf(state, command.id));
    case 'describe':
      return possibleIf(cardOf(state, command.id) && v.is(FactsSchema, command.facts));
    case 'shiftLeft': {
      const owner = ownerOf(state, command.id);
      return possibleIf(owner && state.players[owner].digimon.findIndex(({ id }) => id === command.id) > 0);
    }
    case 'catchUp':
      return possibleIf(
        command.round > 0 &&
          SEATS.every((seat) => {
            const { points, hand, dark, removed } = command.counts[seat];
            const fits = available(state.players[seat], hand + dark + removed);
            return fits && amounts(command.round, points, hand, dark, removed);
          }),
      );
    case 'first':
      return possibleIf(command.seat !== state.first);
    case 'reading':
      return possibleIf(command.reading !== state.reading);
    case 'playOn':
      return possibleIf(state.outcome);
    case 'goTo':
    case 'concede':
      return FINE;
  }
}
