// The rule that a command would break, if any. It is advice: any card may say otherwise (101.1).
import { warning } from '../../../core/commands';
import { against, FINE, IMPOSSIBLE, type Verdict } from '../../../core/rules';
import { other } from '../../../core/seats';
import { message } from '../../../core/text';
import { forcedBlockers, knownNotToBlock, takesAsGuardman, tooLate, windowFor } from './attack';
import {
  atWorst,
  canTap,
  count,
  creatures,
  has,
  inPlay,
  isCreature,
  isIgnored,
  isSick,
  justEntered,
  locate,
  mayHave,
  might,
} from './cards';
import type { Command, Commands } from './commands';
import { type Civilization, DECLARATIONS } from './face';
import { stepOf, topIs } from './frames';
import { cardName } from './log';
import { isTurnAction, onlyLooseEnds } from './loose-ends';
import { canCover, manaNeeded, untappedMana } from './mana';
import { effectOrder, eligible } from './order';
import { isPossible } from './possible';
import type { Rule } from './rule-ids';
import { breakerChoices, breakerOf, breakIsUnsure } from './shields';
import type { Card, Cause, Side, State } from './state';
import { isShieldAbility } from './triggers';

type Objection = Verdict | undefined | false;

const no = warning<Rule>;

function cannotPay(state: State, side: Side, amount: number, civilizations: Civilization[] = []): Objection {
  if (state.light || amount === 0) return undefined;
  const [n, have] = [manaNeeded(amount, civilizations), untappedMana(side)];
  if (have < n) return no('112.2', 'too-little-mana', { n, have });
  return !canCover(side, civilizations) && no('112.2a', 'civilizations');
}

export function cannotAttack(state: State, card: Card, target?: Card): Objection {
  if (!isCreature(card.face)) return no('505.3', 'not-a-creature');
  if (card.tapped) return no('506.1a', 'tapped-attacker');
  if (has(card, 'cannot-attack') || has(card, target ? 'cannot-attack-creatures' : 'cannot-attack-players')) {
    return no('101.2', 'cannot-attack');
  }
  const mayBeNew = justEntered(state, card) || card.arrived === undefined;
  const mach = target !== undefined && mayBeNew && might(card, 'mach-fighter');
  if (isSick(state, card) && !mach && !mayHave(card, 'speed-attacker')) return no('301.5', 'summoning-sick');
  if (!target) return undefined;
  if (!isCreature(target.face)) return no('505.2', 'target-not-a-creature');
  if (has(target, 'cannot-be-attacked')) return no('101.2', 'cannot-be-attacked');
  return !target.tapped && !mach && !might(card, 'attacks-untapped') && no('505.2', 'untapped-target');
}

function cannotBlock(state: State, card: Card, guard?: boolean): Objection {
  const attack = topIs(state, 'attack')!;
  if (!isCreature(card.face)) return no('505.3', 'not-a-creature');
  if (card.id === attack.target) return no('507.1a', 'blocks-for-itself');
  if (card.tapped) return no('507.1a', 'tapped-blocker');
  if (guard ?? takesAsGuardman(state, attack, card))
    return attack.target === undefined && no('507.1a', 'guard-for-player');
  if (has(inPlay(state, attack.attacker)!.card, 'unblockable')) return no('507.1a', 'unblockable');
  if (has(card, 'cannot-block')) return no('101.2', 'cannot-block');
  return knownNotToBlock(card) && no('507.1', 'not-a-blocker');
}

const effectsWait = (state: State): Objection => eligible(state).length > 0 && no('500.2', 'effects-wait');

function mustBlock(state: State, picked: number[] = []): Objection {
  const attack = topIs(state, 'attack');
  const forced = attack?.step === 'block' && forcedBlockers(state, attack).find(({ id }) => !picked.includes(id));
  return forced && no('507.1b', 'must-block', { card: cardName(forced.face) });
}

const alreadyReplaced = (state: State): Objection => topIs(state, 'event')?.replaced && no('101.5', 'already-replaced');

const CHECKS: { [Type in keyof Commands]?: (state: State, command: Commands[Type]) => Objection } = {
  charge(state) {
    if (state.light) return undefined;
    if (state.charged) return no('503.2', 'second-charge');
    return ['main', 'attack', 'end'].includes(state.step) && no('500.2a', 'late-charge');
  },
  play(state, { seat, pay, face, from, granted, correction }) {
    const late = seat !== state.active || state.step === 'attack' || state.step === 'end';
    if (late && !granted && !correction)
      return no('504.1', seat === state.active ? 'after-attacking' : 'not-your-turn');
    if (from === 'abyss' && !correction) return no('410.4', 'abyss');
    if (face.kind === 'castle' && count(state.sides[seat], 'shields') === 0) return no('304', 'no-shield-for-castle');
    return cannotPay(state, state.sides[seat], pay, face.civilizations);
  },
  'end-turn'(state) {
    const targets = [undefined, ...creatures(state, other(state.active)).map(atWorst)];
    const forced = creatures(state, state.active).find(
      (card) => has(card, 'must-attack') && targets.some((target) => !cannotAttack(state, atWorst(card), target)),
    );
    return forced && no('506.1b', 'must-attack', { card: cardName(forced.face) });
  },
  move: (state, { from, correction, instead }) =>
    from === 'abyss' && !correction ? no('410.4', 'abyss') : instead && alreadyReplaced(state),
  peel: (state, { instead }) => instead && alreadyReplaced(state),
  tap(state, { cards }) {
    const stuck = cards.map((id) => locate(state, id)!).find((placed) => !canTap(placed));
    return stuck && no(isIgnored(stuck.card) ? '116' : '105.4a', 'cannot-tap');
  },
  attach(state, { card: id, on, pay }) {
    const { seat, card } = locate(state, id)!;
    if (on === undefined) return card.face.kind === 'gear' && no('303', 'uncross');
    return cannotPay(state, state.sides[seat], pay, card.face.civilizations);
  },
  attack: (state, { attacker, target }) =>
    cannotAttack(state, inPlay(state, attacker)!.card, inPlay(state, target)?.card),
  next: (state) => effectsWait(state) || mustBlock(state),
  'no-blockers': (state) => effectsWait(state) || mustBlock(state),
  block: (state, { cards, guard }) =>
    effectsWait(state) ||
    cards.map((id) => cannotBlock(state, inPlay(state, id)!.card, guard)).find(Boolean) ||
    mustBlock(state, cards),
  outcome: effectsWait,
  'choose-shields'(state, { count: breaks }) {
    const frame = topIs(state, 'break')!;
    const card = breakerOf(state, frame);
    const shields = count(state.sides[frame.seat], 'shields');
    const choices = card && !breakIsUnsure(state, card) ? breakerChoices(state, card, shields) : [];
    const allowed = choices.some((choice) => Math.min(choice, shields) === Math.min(breaks, shields));
    return (
      effectsWait(state) || (choices.length > 0 && !allowed && no('509.2c', 'breakers', { n: choices.join(' / ') }))
    );
  },
  note(state, { seat, cause = 'other' }) {
    const frame = topIs(state, 'break');
    if (frame?.step !== 'shield-abilities' || !isShieldAbility(cause)) return undefined;
    if (seat !== frame.seat) return no('509.5a', 'not-their-shield');
    if (frame.closed) return no('509.5a', 'late-shield-ability');
    if (frame.declared >= frame.cards) return no('509.5a', 'one-use-per-card');
    // Its own card must already be in the hand, where the broken cards are not yet.
    const held = count(state.sides[seat], 'hand') - frame.cards;
    return cause === 'strike-back' && held <= 0 && !state.light && no('112.3b', 'strike-back-not-in-hand');
  },
  declare(state, { seat, ability }) {
    const attack = topIs(state, 'attack');
    const open = attack && windowFor(state, attack).some((it) => it.seat === seat && it.ability === ability);
    if (!open)
      return attack?.left
        ? no(state.edition === '2010' ? 'edition-2010-attack' : '505.6a', 'attack-is-over')
        : no('603.2e', 'wrong-window');
    // The end of an attack has no rule of its own about declaring.
    const rule = attack.step === 'end' ? '603.2e' : stepOf(state, attack).rule;
    if (tooLate(state, attack)) return no(rule, 'late-declaration');
    return ability === 'kirifudash' && !attack.broke && no('701.14b', 'nothing-broken');
  },
  start(state, { effect: id, fails }) {
    const { effect, ...standing } = effectOrder(state).find((it) => it.effect.id === id)!;
    if (standing.state === 'waiting') return against(standing.rule, message(`reason.${standing.why}`));
    if (effect.cause !== 'ninja-strike' || fails || state.light) return undefined;
    // The mana is counted now, not when it was declared.
    const [n, have] = [effect.face?.ninjaMana ?? 0, count(state.sides[effect.seat], 'mana')];
    return have < n && no('112.3c', 'ninja-mana', { n, have });
  },
  finish: (state) => eligible(state).length > 0 && no('101.4g', 'shield-ability-interrupts'),
  drop(state, { effect }) {
    const { cause } = state.effects.find(({ id }) => id === effect)!;
    return (DECLARATIONS as readonly Cause[]).includes(cause) && no('qa 45607', 'binding');
  },
  event: alreadyReplaced,
  claim: alreadyReplaced,
  replace: alreadyReplaced,
};

export function check(state: State, command: Command): Verdict {
  if (!isPossible(state, command)) return IMPOSSIBLE;
  if (isTurnAction(command) && !onlyLooseEnds(state) && state.frames.length + state.effects.length > 0) {
    return no('500.2', 'unfinished');
  }
  return (
    (CHECKS[command.type] as ((state: State, command: Command) => Objection) | undefined)?.(state, command) || FINE
  );
}
