// Breaking shields, by an attack or an effect (509).
import { other } from '../../../core/seats';
import { triggerOn } from './attack';
import type { Behaviours } from './behaviour';
import { count, has, inPlay, locate, mayHave, standsOut, surePower } from './cards';
import type { Commands } from './commands';
import type { Keyword } from './face';
import { aboutToBreak, stepOf, theAttack } from './frames';
import { tell, who } from './log';
import { move } from './moving';
import type { Break, Card, Game, State } from './state';
import { addEffect } from './triggers';

const POWER_PER_BREAK = 6000;
const BREAKERS: Keyword[] = ['double-breaker', 'triple-breaker', 'quattro-breaker', 'world-breaker', 'powered-breaker'];

export const breakerOf = (state: State, frame: Break): Card | undefined =>
  frame.inAttack ? inPlay(state, theAttack(state)?.attacker)?.card : undefined;

/** What each of its breaker abilities would break. Breakers do not add up: its controller picks one (509.2c). */
export function breakerChoices(state: State, card: Card, shields: number): number[] {
  const power = surePower(state, card);
  const powered = power === 'infinite' ? shields : power && 1 + Math.floor(power / POWER_PER_BREAK);
  const breaks = [2, 3, 4, shields, powered];
  return [...new Set(BREAKERS.flatMap((breaker, i) => (has(card, breaker) && breaks[i] ? [breaks[i]] : [])))];
}

export const breakIsUnsure = (state: State, card: Card): boolean =>
  [...BREAKERS, 'burns-shields' as const].some((ability) => mayHave(card, ability)) ||
  (has(card, 'powered-breaker') && surePower(state, card) === undefined);

export function usualBreak(state: State, frame: Break): number {
  const card = breakerOf(state, frame);
  const choices = card ? breakerChoices(state, card, count(state.sides[frame.seat], 'shields')) : [];
  return choices.length > 0 ? Math.max(...choices) : (card?.face.breaks ?? 1);
}

/** Remembered once said, unless the card's own text says otherwise. */
export function rememberBreak(state: State, frame: Break, breaks: number): void {
  const card = breakerOf(state, frame);
  if (card && !card.face.read && !BREAKERS.some((breaker) => has(card, breaker))) card.face.breaks = breaks;
}

/** Plain shields from the end of the row, and last any that an unfinished break has chosen. */
function pick(game: Game, frame: Break, wanted: number): number[] {
  const row = game.sides[frame.seat].shields.cards.filter(({ id }) => !frame.chosen.includes(id)).toReversed();
  const lateness = (shield: Card): number => (aboutToBreak(game, shield.id) ? 2 : Number(standsOut(shield)));
  return row
    .toSorted((a, b) => lateness(a) - lateness(b))
    .slice(0, wanted)
    .map(({ id }) => id);
}

export function chooseShields(game: Game, frame: Break, choice: Commands['choose-shields']): void {
  frame.chosen = [];
  frame.chosen = choice.shields?.slice() ?? pick(game, frame, choice.count);
  const breaker = breakerOf(game, frame);
  frame.burns = choice.burns ?? (breaker && has(breaker, 'burns-shields'));
  if (choice.before) addEffect(game, { seat: other(frame.seat), cause: 'before-break' });
}

/** The older rule is about an attack's break. An effect's shields go together under either (701.14c). */
const oneByOne = (state: State, frame: Break): boolean => state.oneAtATime && Boolean(frame.inAttack);

function breakChosen(game: Game, frame: Break): void {
  const ids = frame.chosen.splice(0, oneByOne(game, frame) ? 1 : Infinity);
  const shields = ids.flatMap((id) => locate(game, id, ['shields']) ?? []);
  if (shields.length === 0) return;
  const how = frame.burns ? 'burnt' : frame.unbroken ? 'took-shields' : 'broke';
  tell(game, how, { who: who(frame.seat), n: shields.length });
  if (!frame.burns) frame.cards += shields.reduce((cards, { card }) => cards + 1 + (card.under?.length ?? 0), 0);
  move(game, shields, frame.burns ? 'graveyard' : 'hand');

  const attack = theAttack(game);
  if (!attack || frame.unbroken) return;
  // A break by an effect may be the attacker's too, and a shield that burns was broken first.
  attack.broke = true;
  if (frame.inAttack) for (const _ of shields) triggerOn(game, attack.attacker, 'breaks');
}

/** It joins the same break, and can never be the winning blow: that check was made once (509.1). */
export function oneMoreShield(game: Game, frame: Break): void {
  rememberBreak(game, frame, usualBreak(game, frame) + 1);
  frame.chosen.push(...pick(game, frame, 1));
  if (!oneByOne(game, frame)) breakChosen(game, frame);
}

function reveal(game: Game, frame: Break): void {
  if (!stepOf(game, frame).breaks) return;
  frame.cards = frame.declared = 0;
  breakChosen(game, frame);
}

export const BREAK: Behaviours<Break> = {
  'choose-shields': {
    decides(state, frame) {
      const card = breakerOf(state, frame);
      const shields = state.sides[frame.seat].shields.cards;
      const picky = shields.some(standsOut) && shields.length > usualBreak(state, frame);
      return (
        picky ||
        (card !== undefined && (breakerChoices(state, card, shields.length).length > 1 || breakIsUnsure(state, card)))
      );
    },
    leave(game, frame) {
      if (frame.chosen.length === 0) chooseShields(game, frame, { count: usualBreak(game, frame) });
    },
  },
  'before-break': {
    enter(game, frame) {
      const breaker = breakerOf(game, frame);
      for (const _ of frame.chosen) triggerOn(game, breaker?.id, 'before-break');
      frame.heralded = game.effects.some(({ cause, id }) => cause === 'before-break' && id > frame.id);
    },
  },
  'shield-broken': { enter: reveal },
  'shield-abilities': { enter: reveal, decides: (_, frame) => frame.cards > 0 },
};
