// The steps of a turn change, an attack, a battle and a break. The table, the walkthrough, the reference's charts
// and the tests all read these lists; an edition is another set of lists.
import type { Rule } from './rule-ids';

export const EDITIONS = ['current', '2010'] as const;
export type Edition = (typeof EDITIONS)[number];

export const TURN_STEPS = ['start', 'draw', 'charge', 'main', 'attack', 'end'] as const;
export type TurnStep = (typeof TURN_STEPS)[number];

// prettier-ignore
export const STEP_IDS = [
  'turn-end', 'turn-end-other', 'handover', 'silent-skill', 'untap', 'turn-start', 'draw',
  'declare', 'attacker-window', 'defender-window', 'block', 'blocked-attacker', 'blocked-defender', 'not-blocked',
  'battle', 'direct-attack', 'break', 'cut-short', 'end',
  'first-tapped', 'while-attacking', 'attack-triggers', 'block-triggers', 'last-chance',
  'battle-start', 'compare', 'battle-result', 'after-battle',
  'choose-shields', 'before-break', 'shield-broken', 'shield-abilities', 'after-break',
] as const;
export type StepId = (typeof STEP_IDS)[number];

type Procedure = 'turn' | 'attack' | 'battle' | 'break';
export type Condition = 'blocked' | 'unblocked' | 'on-creature' | 'no-shields' | 'shields' | 'left' | 'outside-effect';

export interface Step {
  id: StepId;
  rule: Rule;
  /** Who answers. `other` is the player who is not taking the turn, or whose shields break. */
  who: 'turn-player' | 'other';
  /** Whose waiting effects may resolve here, where not everyone's. Shield abilities always may. */
  only?: 'turn-player' | 'shields';
  when?: Condition;
  /** Rarely matters, so a tracked game shows it only when something happens there. */
  quiet?: true;
  /** Abilities in hidden zones may be declared here, until an effect starts to resolve. */
  declares?: true;
  /** It is another procedure. */
  runs?: 'battle' | 'break';
  /** The chosen shields leave the shield zone as it begins. */
  breaks?: true;
}

const step = (id: StepId, rule: Rule, who: Step['who'], more?: Partial<Step>): Step => ({ id, rule, who, ...more });
const TP = 'turn-player';
const quiet = true;
const declares = true;

const CURRENT: Record<Procedure, Step[]> = {
  turn: [
    step('turn-end', '511.1', TP, { only: TP }),
    step('turn-end-other', '511.1', 'other'),
    step('handover', '511.2', TP),
    step('silent-skill', '501.1a', TP, { only: 'shields', quiet }),
    step('untap', '501.1', TP, { only: 'shields' }),
    step('turn-start', '501.2', TP),
    step('draw', '502.1', TP),
  ],
  attack: [
    step('declare', '506.1', TP, { only: 'shields' }),
    step('attacker-window', '506.3b', TP, { only: TP, declares }),
    step('defender-window', '506.3d', 'other', { declares }),
    step('block', '507.1', 'other'),
    step('blocked-attacker', '507.3d', TP, { only: TP, when: 'blocked', declares }),
    step('blocked-defender', '507.3f', 'other', { when: 'blocked', quiet }),
    step('not-blocked', '507.3c', TP, { when: 'unblocked', quiet }),
    step('battle', '508.1', TP, { when: 'on-creature', runs: 'battle' }),
    step('direct-attack', '509.1', 'other', { when: 'no-shields' }),
    step('break', '509.5', TP, { when: 'shields', runs: 'break' }),
    step('cut-short', '505.6a', TP, { when: 'left' }),
    step('end', '510.1', TP, { declares }),
  ],
  battle: [
    step('battle-start', '701.13a', TP, { quiet }),
    step('compare', '115.3', TP),
    step('battle-result', '701.13b', TP, { quiet }),
    step('after-battle', '701.13d', TP, { quiet }),
  ],
  break: [
    step('choose-shields', '509.2', TP),
    step('before-break', '509.4', TP, { quiet }),
    step('shield-abilities', '509.5a', 'other', { only: 'shields', breaks: true, declares }),
    step('after-break', '101.4a', TP, { when: 'outside-effect', quiet }),
  ],
};

const OLD_TURN = 'edition-2010-turn';
const OLD = 'edition-2010-attack';

const OF_2010: Record<Procedure, Step[]> = {
  turn: [
    step('turn-end', OLD_TURN, TP),
    step('handover', OLD_TURN, TP),
    step('turn-start', OLD_TURN, TP),
    step('silent-skill', OLD_TURN, TP, { only: 'shields', quiet }),
    step('untap', OLD_TURN, TP),
    step('draw', OLD_TURN, TP),
  ],
  attack: [
    step('declare', OLD, TP, { only: 'shields' }),
    step('first-tapped', OLD, TP, { quiet }),
    step('while-attacking', OLD, TP, { quiet }),
    step('attack-triggers', OLD, TP, { declares }),
    step('block', OLD, 'other'),
    step('block-triggers', OLD, TP, { when: 'blocked', declares }),
    step('not-blocked', OLD, TP, { when: 'unblocked', quiet }),
    step('battle', OLD, TP, { when: 'on-creature', runs: 'battle' }),
    step('last-chance', OLD, TP, { when: 'no-shields', quiet }),
    step('direct-attack', OLD, 'other', { when: 'no-shields' }),
    step('break', OLD, TP, { when: 'shields', runs: 'break' }),
    step('cut-short', OLD, TP, { when: 'left' }),
    step('end', OLD, TP, { declares }),
  ],
  battle: CURRENT.battle.map((same) => ({ ...same, rule: OLD })),
  break: [
    step('choose-shields', OLD, TP),
    step('shield-broken', OLD, TP, { breaks: true }),
    step('shield-abilities', OLD, 'other', { only: 'shields', declares }),
    step('after-break', OLD, TP, { when: 'outside-effect', quiet }),
  ],
};

export const STEPS: Record<Edition, Record<Procedure, Step[]>> = { current: CURRENT, 2010: OF_2010 };
