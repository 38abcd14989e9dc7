// The words that scenarios are written in. In both tools p1 takes the turn.
import { type Seat, SEATS } from '../../../../core/seats';
import { rules } from '../../rules';
import { innermost } from '../../rules/checklist';
import type { Command, Commands } from '../../rules/commands';
import type { Declaration, Face } from '../../rules/face';
import { isRunning, top } from '../../rules/frames';
import type { Card, Cause, Effect, Marker, State, Zone } from '../../rules/state';
import type { StepId } from '../../rules/steps';
import { STAND_INS } from '../../rules/tools';
import type { Play } from './scenario';

export const NEXT: Command = { type: 'next' };
export const FINISH: Command = { type: 'finish' };

export const nameOf = ({ face, cause }: Effect): string => face?.name ?? cause;

export const card = (state: State, name: string): Card | undefined =>
  SEATS.flatMap((seat) => state.sides[seat].battle.cards).find(({ face }) => face.name === name);

export const idOf = (state: State, name: string): number => card(state, name)?.id ?? 0;

const effectId = (state: State, name: string): number => state.effects.find((it) => nameOf(it) === name)?.id ?? 0;

/** The attacker is called A. */
export const attacker = (face?: Face): Command => ({
  type: 'describe',
  card: STAND_INS.attacker,
  face: { name: 'A', ...face },
});

/** A creature that was already there. */
export const creature = (seat: Seat, name: string, face?: Face): Command => ({
  type: 'play',
  seat,
  face: { name, ...face },
  pay: 0,
  from: 'outside',
  correction: true,
});

/** Played by an effect. */
export const free = (seat: Seat, name: string, face?: Face): Command => ({
  type: 'play',
  seat,
  face: { name, ...face },
  pay: 0,
  granted: true,
});

export const note = (seat: Seat, name: string, cause?: Cause): Command => ({
  type: 'note',
  seat,
  cause,
  face: { name },
});

export const shieldTrigger = (seat: Seat, name: string): Command => note(seat, name, 'shield-trigger');

/** The card counts as read, so no entry ability is supposed for it. */
export const declare = (seat: Seat, ability: Declaration, name: string, face?: Face): Command => ({
  type: 'declare',
  seat,
  ability,
  face: { name, read: true, ...face },
});

export const begin =
  (name: string, how?: Partial<Commands['start']>): Play =>
  (state) => ({ type: 'start', effect: effectId(state, name), ...how });

export const whole = (name: string): Play => begin(name, { whole: true });

export const drop =
  (name: string): Play =>
  (state) => ({ type: 'drop', effect: effectId(state, name) });

export const mark =
  (name: string, marker: Partial<Marker>): Play =>
  (state) => ({ type: 'mark', card: idOf(state, name), marker: { until: 'turn', seat: 'p1', ...marker } });

/** Moves creatures out of the battle zone together. */
export const send =
  (seat: Seat, to: Zone, ...names: string[]): Play =>
  (state) => ({ type: 'move', seat, from: 'battle', to, cards: names.map((name) => idOf(state, name)) });

export const shift = (seat: Seat, from: Zone, to: Zone, count = 1): Command => ({
  type: 'move',
  seat,
  from,
  to,
  count,
});

export const breaks = (seat: Seat, count: number, how?: Partial<Commands['break']>): Command => ({
  type: 'break',
  seat,
  count,
  ...how,
});

export const battle =
  (first: string, second: string): Play =>
  (state) => ({ type: 'battle', attacker: idOf(state, first), defender: idOf(state, second) });

export const instead = (to: Commands['replace']['to']): Command => ({ type: 'replace', to });

/** Gives the ordinary answer to every step before this one; with no step, to the end of the attack. */
export const goTo =
  (step?: StepId): Play =>
  (state) => {
    const answers: Command[] = [];
    while (isRunning(top(state)) && innermost(state)?.step !== step && !state.winner) {
      answers.push(NEXT);
      state = rules.apply(state, NEXT).state;
    }
    return answers;
  };
