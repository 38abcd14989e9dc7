// Questions whose answer is nearly always "no", which the turn player's next action answers by itself.
import { windowFor } from './attack';
import type { Command } from './commands';
import { forget } from './effects';
import { isRunning, theAttack, top } from './frames';
import { endAttackMarkers } from './markers';
import { advance } from './procedures';
import type { Frame, Game, State } from './state';
import { anyListens } from './triggers';

/** The turn player going on with the turn, as opposed to carrying out an effect. */
export const isTurnAction = (command: Command): boolean =>
  ['charge', 'attack', 'end-turn'].includes(command.type) ||
  (command.type === 'play' && !command.granted && !command.correction);

function isLoose(state: State, frame: Frame): boolean {
  if (frame.kind === 'effect') return frame.id === state.frames[0]!.id;
  if (frame.kind === 'break') return frame.step === 'shield-abilities' && frame.asking && frame.chosen.length === 0;
  if (frame.kind !== 'attack' || frame.step !== 'break' || state.pace !== 'quick') return false;
  const ending = windowFor(state, { ...frame, step: 'end' });
  const mayDeclare = ending.some(({ seat, ability }) => state.sides[seat].declares.includes(ability));
  return !mayDeclare && !frame.stops.includes('end') && !anyListens(state, state.active, 'attack-end');
}

/** All that is open is a spell just cast, or "shield trigger?" at quick pace, and nothing else waits. */
export const onlyLooseEnds = (state: State): boolean =>
  state.mode === 'table' &&
  state.effects.every(({ cause }) => cause === 'spell') &&
  state.effects.length === state.frames.filter(({ kind }) => kind === 'effect').length &&
  state.frames.every((frame) => isLoose(state, frame));

export function tieUp(game: Game): void {
  if (!onlyLooseEnds(game)) return;
  for (let frame = top(game); frame; frame = top(game)) {
    if (isRunning(frame)) advance(game, frame);
    else if (frame.kind === 'effect') forget(game, frame.effect);
  }
}

/** Going on with the turn over unfinished work gives that work up. */
export function abandon(game: Game): void {
  if (theAttack(game)) endAttackMarkers(game);
  game.frames = [];
  game.effects = [];
  game.batch = undefined;
}
