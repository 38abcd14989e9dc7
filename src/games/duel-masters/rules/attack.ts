// One attack, up to its battle or break (506 to 510).
import { other } from '../../../core/seats';
import type { Behaviour, Behaviours } from './behaviour';
import { atWorst, count, creatures, has, inPlay, might, withAbility } from './cards';
import type { Commands } from './commands';
import type { Declaration, Moment } from './face';
import { cardName, tell, who } from './log';
import { endAttackMarkers } from './markers';
import type { Attack, Card, Game, State } from './state';
import type { StepId } from './steps';
import { announce, trigger } from './triggers';

/** The hidden abilities that each window is for. */
const WINDOWS: Partial<Record<StepId, Partial<Record<'attacker' | 'defender', Declaration[]>>>> = {
  'attacker-window': { attacker: ['revolution-change', 'invasion', 'attack-chance', 'oni-end'] },
  'defender-window': { defender: ['ninja-strike', 'revolution-0', 'oni-end'] },
  'blocked-attacker': { attacker: ['ninja-strike'] },
  'attack-triggers': { defender: ['ninja-strike'] },
  'block-triggers': { attacker: ['ninja-strike'] },
  end: { attacker: ['kirifudash'] },
};

/** What this step is the moment for. */
export function windowFor(state: State, attack: Attack): Commands['declare'][] {
  // In 2010 the step in which a creature left is still finished, by both players (the wiki's note D).
  const finishing = state.edition === '2010' && attack.step === 'cut-short';
  const step = finishing ? attack.passed.findLast((passed) => passed !== 'cut-short') : attack.step;
  const { attacker = [], defender = [] } = (step && WINDOWS[step]) ?? {};
  if (attack.step === 'end' && state.edition === '2010') return [];
  return [
    ...attacker.map((ability) => ({ seat: state.active, ability })),
    ...defender.map((ability) => ({ seat: other(state.active), ability })),
  ];
}

/** Nothing is declared once an effect has started (506.3b). In 2010 both players share one step, so it stays open. */
export const tooLate = (state: State, attack: Attack): boolean => Boolean(attack.closed) && state.edition === 'current';

export const declarable = (state: State, attack: Attack): Commands['declare'][] =>
  tooLate(state, attack) ? [] : windowFor(state, attack);

/** Whether a player's deck holds something that could be declared here, as the board stands. */
function mayDeclare(state: State, attack: Attack): boolean {
  const bare = (seat = state.active): boolean => count(state.sides[seat], 'shields') === 0;
  const needs: Partial<Record<Declaration, boolean>> = {
    'revolution-0': bare(other(state.active)),
    'oni-end': bare() || bare(other(state.active)),
    kirifudash: attack.broke ?? false,
  };
  return declarable(state, attack).some(
    ({ seat, ability }) => state.sides[seat].declares.includes(ability) && needs[ability] !== false,
  );
}

export const knownNotToBlock = (card: Card): boolean =>
  !might(card, 'blocker') && (has(card, 'not-blocker') || card.face.read === true);

const mayBlock = (card: Card, attacker: Card | undefined): boolean =>
  !knownNotToBlock(card) && !has(card, 'cannot-block') && !(attacker && has(attacker, 'unblockable'));

/** Whether it takes this attack as a Guardman and not as a Blocker, where the players have not said. */
export function takesAsGuardman(state: State, attack: Attack, card: Card): boolean {
  if (!might(card, 'guardman')) return false;
  if (attack.target === undefined) return !might(card, 'blocker');
  return !has(card, 'blocker') || !mayBlock(card, inPlay(state, attack.attacker)?.card);
}

/** The creatures that might take this attack. One that nobody has described might be a Blocker. */
export function possibleBlockers(state: State, attack: Attack): Card[] {
  const attacker = inPlay(state, attack.attacker)?.card;
  return creatures(state, other(state.active)).filter((card) => {
    if (card.tapped || card.id === attack.target) return false;
    return (attack.target !== undefined && might(card, 'guardman')) || mayBlock(card, attacker);
  });
}

/** Only a creature that is certainly able to block has to. Guardman is never forced (507.1b). */
export function forcedBlockers(state: State, attack: Attack): Card[] {
  const attacker = inPlay(state, attack.attacker)?.card;
  return possibleBlockers(state, attack).filter(
    (card) => has(card, 'must-block') && has(card, 'blocker') && mayBlock(atWorst(card), attacker && atWorst(attacker)),
  );
}

export function block(game: Game, attack: Attack, { cards, guard }: Commands['block']): void {
  // They are all chosen at once, before any of them changes the target (507.1a).
  const before = { ...attack };
  for (const id of cards) {
    const { card, seat } = inPlay(game, id)!;
    const guards = guard ?? takesAsGuardman(game, before, card);
    const ability = guards ? 'guardman' : 'blocker';
    const unsaid = !might(card, ability) && !has(card, 'not-blocker') && !card.face.read;
    if (unsaid) card.face = withAbility(card.face, ability);
    card.tapped = true;
    // The last to resolve takes the attack, and a Guardman's taking it is not a block (507.2).
    attack.target = id;
    attack.blocked = !guards;
    tell(game, guards ? 'guarded' : 'blocked', { who: who(seat), card: cardName(card.face) });
  }
}

/** Who is missing from the attack, if anyone (505.6a). */
export function missingFrom(state: State, attack: Attack): Attack['left'] {
  if (!inPlay(state, attack.attacker)) return 'attacker';
  const gone = (id?: number): boolean => id !== undefined && !inPlay(state, id);
  if (gone(attack.target)) return attack.blocked ? 'blocker' : 'target';
  // In 2010 the first target still matters after a block (the wiki's note D).
  return state.edition === '2010' && gone(attack.declared) ? 'target' : undefined;
}

export function triggerOn(game: Game, id: number | undefined, moment: Moment): void {
  const placed = inPlay(game, id);
  if (placed) trigger(game, placed.seat, placed.card, moment);
}

const declared: Behaviour<Attack> = {
  enter(game, attack) {
    triggerOn(game, attack.attacker, 'attacks');
    announce(game, game.active, 'attacks');
    if (game.edition === 'current') triggerOn(game, attack.target, 'attacked');
  },
  decides: mayDeclare,
};

const blocked: Behaviour<Attack> = {
  enter(game, attack) {
    triggerOn(game, attack.attacker, 'blocked');
    triggerOn(game, attack.target, 'blocks');
  },
  decides: mayDeclare,
};

export const ATTACK: Behaviours<Attack> = {
  'attacker-window': declared,
  'attack-triggers': declared,
  'defender-window': { decides: mayDeclare },
  block: { decides: (state, attack) => possibleBlockers(state, attack).length > 0 },
  'blocked-attacker': blocked,
  'block-triggers': blocked,
  'not-blocked': { enter: (game, attack) => triggerOn(game, attack.attacker, 'not-blocked') },
  'direct-attack': {
    decides: () => true,
    leave(game) {
      // An effect noted at this question may have added a shield, which is then broken instead.
      if (count(game.sides[other(game.active)], 'shields') > 0) return 'break';
      game.winner = { seat: game.active, by: 'direct-attack' };
      tell(game, 'won.direct-attack', { who: who(game.active) });
      return 'end';
    },
  },
  'cut-short': { enter: (game, attack) => tell(game, `left.${attack.left ?? 'attacker'}`), decides: mayDeclare },
  end: {
    enter: (game, attack) => triggerOn(game, attack.attacker, 'attack-end'),
    decides: mayDeclare,
    leave: endAttackMarkers,
  },
};
