// Runs the steps: does what needs nobody, and stops where someone must answer or an effect may resolve.
import { other } from '../../../core/seats';
import { ATTACK, missingFrom } from './attack';
import { BATTLE, fighters } from './battle';
import type { Behaviour } from './behaviour';
import { count, inPlay } from './cards';
import { insideEffect, isRunning, rootOf, stepOf, stepsOf, theAttack, top } from './frames';
import { tell } from './log';
import { endBattleMarkers } from './markers';
import { eligible } from './order';
import { BREAK } from './shields';
import type { Attack, Battle, Break, Game, Running, State } from './state';
import { applyStateBased } from './state-based';
import { type Condition, type Step, type StepId, STEPS } from './steps';
import { TURN } from './turn';

const BEHAVIOURS = { turn: TURN, attack: ATTACK, battle: BATTLE, break: BREAK };

const behaviourOf = (frame: Running): Behaviour<Running> =>
  (BEHAVIOURS[frame.kind][frame.step] as Behaviour<Running> | undefined) ?? {};

export function applies(state: State, frame: Running, { when }: Step): boolean {
  if (!when) return true;
  if (frame.kind !== 'attack') return !insideEffect(state, frame);
  const onPlayer = frame.target === undefined;
  const shields = count(state.sides[other(state.active)], 'shields') > 0;
  const holds: Partial<Record<Condition, boolean>> = {
    blocked: frame.blocked,
    unblocked: !frame.blocked,
    'on-creature': !onPlayer,
    'no-shields': onPlayer && !shields,
    shields: onPlayer && shields,
  };
  return holds[when] ?? false;
}

/** The walkthrough shows every step; a tracked game leaves out those that rarely matter. */
export const isShown = (state: State, step: Step): boolean => !step.quiet || state.mode === 'attack';

export function shouldAsk(state: State, frame: Running): boolean {
  const step = stepOf(state, frame);
  if (step.runs) return false;
  if (rootOf(state, frame).stops.includes(step.id) || behaviourOf(frame).decides?.(state, frame)) return true;
  if (frame.kind === 'turn' || rootOf(state, frame).kind !== 'attack') return false;
  if (step.id === 'declare') return state.mode === 'attack';
  return state.pace === 'guided' && isShown(state, step) && step.id !== 'shield-abilities';
}

function show(state: State, frame: Running): void {
  const { passed } = rootOf(state, frame);
  if (!passed.includes(frame.step)) passed.push(frame.step);
}

/** The fields that every procedure starts with. */
export const opening = (game: Game): Pick<Running, 'id' | 'step' | 'asking' | 'passed' | 'stops'> => ({
  id: game.nextId++,
  step: 'declare',
  asking: false,
  passed: [],
  stops: [],
});

export const newBattle = (game: Game, attacker: number, defender: number): Battle => ({
  ...opening(game),
  kind: 'battle',
  attacker,
  defender,
  slayers: [],
});

export const newBreak = (game: Game, seat: Break['seat']): Break => ({
  ...opening(game),
  kind: 'break',
  seat,
  chosen: [],
  cards: 0,
  declared: 0,
});

/** `from` is the index of its first step. */
export function begin(game: Game, frame: Running, from = 0): void {
  game.frames.push(frame);
  enter(game, frame, STEPS[game.edition][frame.kind][from]!.id);
}

export function enter(game: Game, frame: Running, id: StepId): void {
  frame.step = id;
  frame.closed = undefined;
  const step = stepOf(game, frame);
  behaviourOf(frame).enter?.(game, frame);
  frame.asking = shouldAsk(game, frame);
  if (step.runs) {
    const { attacker, target } = frame as Attack;
    const inner = step.runs === 'battle' ? newBattle(game, attacker, target!) : newBreak(game, other(game.active));
    begin(game, { ...inner, inAttack: true });
  } else if (isShown(game, step)) show(game, frame);
}

export function close(game: Game, frame: Running): void {
  // A battle that is called off never reaches the step where its markers end.
  if (frame.kind === 'battle' && frame.step !== 'after-battle') endBattleMarkers(game);
  game.frames = game.frames.filter(({ id }) => id !== frame.id);
}

/** Gives the ordinary answer to the frame's step and goes on to the next one that applies. */
export function advance(game: Game, frame: Running): void {
  const steps = stepsOf(game, frame);
  const step = stepOf(game, frame);
  const following = (): StepId | undefined =>
    steps.slice(steps.indexOf(step) + 1).find((later) => applies(game, frame, later))?.id;
  // After its battle or break an attack only ends: the last shield's breaking is not a direct attack.
  let next = step.runs ? 'end' : (behaviourOf(frame).leave?.(game, frame) ?? following());
  // Shields that break one at a time go round again.
  if (!next && frame.kind === 'break' && frame.chosen.length > 0) next = steps.find(({ breaks }) => breaks)!.id;
  if (next) enter(game, frame, next);
  else close(game, frame);
}

/** Steps that an attack cannot take without its attacker and target. Shields already chosen still break (509.4c). */
const needsBothSides = (frame: Running): boolean =>
  frame.kind === 'attack'
    ? !['battle', 'break', 'cut-short', 'end'].includes(frame.step)
    : ['battle-start', 'compare', 'choose-shields'].includes(frame.step);

/** Ends or redirects a procedure that the board has pulled the ground from under. */
function interrupt(game: Game, frame: Running): boolean {
  if (frame.kind === 'turn' || !needsBothSides(frame)) return false;
  if (rootOf(game, frame).kind !== 'attack') {
    if (frame.kind !== 'battle' || fighters(game, frame) || eligible(game).length > 0) return false;
    tell(game, 'no-battle');
    close(game, frame);
    return true;
  }
  const attack = theAttack(game)!;
  attack.left ??= missingFrom(game, attack);
  const noShields = frame.kind === 'break' && count(game.sides[frame.seat], 'shields') === 0;
  if (!attack.left && !noShields) return false;
  if (frame.id !== attack.id) close(game, frame);
  enter(game, attack, attack.left ? 'cut-short' : 'direct-attack');
  return true;
}

export function settle(game: Game): void {
  for (;;) {
    applyStateBased(game);
    const frame = top(game);
    if (frame?.kind === 'event' && !frame.replaced && frame.card !== undefined && !inPlay(game, frame.card)) {
      game.frames.pop();
    } else if (!isRunning(frame)) return;
    else if (interrupt(game, frame)) continue;
    else if (game.winner) return;
    else if (!stepOf(game, frame).runs && (frame.asking || eligible(game).length > 0)) return show(game, frame);
    else advance(game, frame);
  }
}
