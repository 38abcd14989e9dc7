// "Instead": one replacement for one event (101.5, 609).
import { other } from '../../../core/seats';
import { message } from '../../../core/text';
import { inPlay, locate, surePower } from './cards';
import type { Commands } from './commands';
import { swap } from './effects';
import { isRunning } from './frames';
import { tell, who, zoneName } from './log';
import { destroy, move, peel } from './moving';
import { close, enter } from './procedures';
import { chooseShields, usualBreak } from './shields';
import type { Event, Game, State } from './state';

/** A spell's own, then the turn player's, then the other's (609.8). */
export const prevailing = (state: State, { claims }: Event): Event['claims'][number] | undefined =>
  (['spell', state.active, other(state.active)] as const).find((claim) => claims.includes(claim));

/** A creature that stays at power 0 is destroyed again (703.3), so it matters whether staying is free. */
export function wouldRepeat(state: State, event: Event): boolean {
  const card = inPlay(state, event.card)?.card;
  return card !== undefined && surePower(state, card) === 0;
}

/** The step that was about to make the event happen no longer does. */
function callOff(game: Game, { event }: Event, to: Commands['replace']['to']): void {
  const frame = game.frames.at(-2);
  if (!isRunning(frame)) return;
  if (event === 'battle' && frame.kind === 'battle' && !frame.outcome) close(game, frame);
  if (event === 'loss' && frame.step === 'direct-attack') enter(game, frame, 'end');
  if (event !== 'break' || frame.kind !== 'break') return;
  if (frame.step === 'choose-shields') {
    if (frame.chosen.length === 0) chooseShields(game, frame, { count: usualBreak(game, frame) });
    if (frame.chosen.length > 1) frame.asking = false;
  }
  // Each shield's break is an event of its own, so one replacement spares one shield.
  const shield = locate(game, frame.chosen.pop(), ['shields']);
  if (shield && to !== 'stays' && to !== 'top-card') move(game, [shield], to);
  if (frame.step === 'choose-shields' && frame.chosen.length === 0) close(game, frame);
}

export function replace(game: Game, event: Event, { to, free }: Commands['replace']): void {
  if (event.swap) {
    game.frames.pop();
    return tell(game, 'failed');
  }
  const by = prevailing(game, event) ?? game.active;
  tell(game, 'replaced', {
    who: by === 'spell' ? message('claim.spell') : who(by),
    event: message(`event.${event.event}`),
    result: to === 'stays' || to === 'top-card' ? message(`instead.${to}`) : zoneName(to),
  });
  event.replaced = true;
  const placed = inPlay(game, event.card);
  if (!placed) callOff(game, event, to);
  else if (free) placed.card.spared = game.turn;
  else if (to === 'top-card' && placed.card.under) peel(game, placed, 0, event.to ?? 'graveyard');
  else if (to !== 'stays' && to !== 'battle') move(game, [placed], to === 'top-card' ? (event.to ?? 'graveyard') : to);
}

/** The replacement has been carried out, or there was none and the event happens after all. */
export function endEvent(game: Game, event: Event): void {
  game.frames.pop();
  tell(game, event.replaced ? 'replacement-done' : 'not-replaced');
  const placed = event.replaced ? undefined : inPlay(game, event.card);
  if (placed && event.swap) swap(game, placed, event.swap);
  else if (placed?.card.under && event.topOnly && event.to) peel(game, placed, 0, event.to, { instead: false });
  else if (placed && event.to === 'graveyard') destroy(game, [placed], { instead: false });
  else if (placed && event.to) move(game, [placed], event.to, { instead: false });
}
