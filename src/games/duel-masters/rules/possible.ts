// Whether a command can mean anything at all. A count that may have drifted never makes one impossible.
import { distinct } from '../../../core/schema';
import { other } from '../../../core/seats';
import { inPlay, isCreature, locate } from './cards';
import type { Command, Commands } from './commands';
import { isRunning, resolving, top, topIs } from './frames';
import type { Effect, Running, State } from './state';
import type { StepId } from './steps';

const at = (state: State, step: StepId): boolean => (top(state) as Running | undefined)?.step === step;
const exists = (state: State, { card }: { card: number }): boolean => locate(state, card) !== undefined;
const onTable = (state: State, { card }: { card: number }): boolean =>
  locate(state, card, ['battle', 'shields']) !== undefined;
const inBattleZone = (state: State, { card }: { card: number }): boolean =>
  locate(state, card, ['battle']) !== undefined;

/** A G-Strike chooses one of the opponent's creatures. */
export function canStop(state: State, effect: Effect, target: number): boolean {
  const placed = inPlay(state, target);
  return effect.cause === 'g-strike' && placed?.seat === other(effect.seat) && isCreature(placed.card.face);
}

const POSSIBLE: { [Type in keyof Commands]?: (state: State, command: Commands[Type]) => boolean } = {
  play(state, { seat, from = 'hand', card, onto = [] }) {
    const there = card === undefined || (from !== 'outside' && locate(state, card, [from])?.seat === seat);
    return there && from !== 'battle' && distinct(onto) && onto.every((id) => inPlay(state, id)?.seat === seat);
  },
  'silent-skill': (state, { card }) => at(state, 'silent-skill') && inPlay(state, card) !== undefined,
  move: (state, { seat, from, to, cards = [] }) =>
    from !== to && distinct(cards) && cards.every((id) => locate(state, id, [from])?.seat === seat),
  peel(state, { card, index }) {
    const under = locate(state, card)?.card.under;
    return under !== undefined && index <= under.length;
  },
  stack: onTable,
  tap: (state, { cards }) => cards.length > 0 && cards.every((id) => locate(state, id, ['battle', 'mana'])),
  describe: exists,
  mark: inBattleZone,
  unmark: (state, { card, index }) => locate(state, card)?.card.markers?.[index] !== undefined,
  attach: (state, command) =>
    inBattleZone(state, command) &&
    (command.on === undefined || (command.on !== command.card && inPlay(state, command.on) !== undefined)),
  flip: exists,
  'turn-over': onTable,
  seal: (state, { card, by }) =>
    (locate(state, card, ['battle'])?.card.seals ?? 0) + by >= 0 && inBattleZone(state, { card }),
  attack: (state, { attacker, target }) =>
    inPlay(state, attacker)?.seat === state.active &&
    (target === undefined || (target !== attacker && inPlay(state, target) !== undefined)),
  aim: (state, { target }) => at(state, 'declare') && inPlay(state, target)?.seat === other(state.active),
  next: (state) => isRunning(top(state)) || topIs(state, 'event') !== undefined,
  'stop-at': (state) => state.frames.some(isRunning),
  block: (state, { cards }) =>
    at(state, 'block') &&
    cards.length > 0 &&
    cards.every((id) => ![undefined, state.active].includes(inPlay(state, id)?.seat)),
  'no-blockers': (state) => at(state, 'block'),
  battle: (state, { attacker, defender }) =>
    attacker !== defender && [attacker, defender].every((id) => inPlay(state, id)),
  outcome: (state) => at(state, 'compare'),
  'choose-shields': (state, { count, shields = [] }) => at(state, 'choose-shields') && count > 0 && distinct(shields),
  'one-more-shield': (state) => at(state, 'shield-abilities') || at(state, 'shield-broken'),
  break: (_, { count, shields = [] }) => count > 0 && distinct(shields),
  start: (state, { effect }) =>
    state.effects.some(({ id }) => id === effect) &&
    !state.frames.some((it) => it.kind === 'effect' && it.effect === effect),
  finish(state, { target }) {
    const effect = resolving(state);
    return effect !== undefined && (target === undefined || canStop(state, effect, target));
  },
  drop: (state, { effect }) => state.effects.some(({ id }) => id === effect),
  claim: (state) => topIs(state, 'event') !== undefined,
  replace: (state) => topIs(state, 'event') !== undefined,
  'set-turn-player': (state) => !state.frames.some((frame) => frame.kind === 'attack'),
  'play-on': (state) => state.winner !== undefined,
};

export const isPossible = (state: State, command: Command): boolean =>
  (POSSIBLE[command.type] as ((state: State, command: Command) => boolean) | undefined)?.(state, command) ?? true;
