// A ruling as something to play. The same data is the reference's "Try it" and the ruling's test.
import type { Result } from '../../../../core/rules';
import type { Seat } from '../../../../core/seats';
import type { Message, Text } from '../../../../core/text';
import { rules } from '../../rules';
import type { Command } from '../../rules/commands';
import type { Rule } from '../../rules/rule-ids';
import type { Setup } from '../../rules/start';
import type { State, Zone } from '../../rules/state';
import type { StepId } from '../../rules/steps';
import { startAttack, startOrder } from '../../rules/tools';

/** A command, or how to find it once the ones before it have been played. */
export type Play = Command | ((state: State) => Command | Command[]);

export interface Move {
  /** What happens, and why. */
  say: Text;
  play: Play[];

  // What holds afterwards. Cards and effects go by name, or an effect without one by its cause.

  /** What would be against a rule now, and that rule. */
  tries?: [Play, Rule];
  next?: string[];
  waiting?: string[];
  step?: StepId;
  inPlay?: string[];
  counts?: Partial<Record<Seat, Partial<Record<Zone, number>>>>;
  holds?: (state: State) => boolean;
}

export interface Scenario {
  tool: 'attack' | 'order';
  setup?: Partial<Setup>;
  /** Sets the table. In the attack tool, the attack has been declared and has not yet triggered anything. */
  board?: Play[];
  moves: Move[];
}

export const resolve = (play: Play, state: State): Command[] =>
  [typeof play === 'function' ? play(state) : play].flat();

function run(plays: Play[], state: State): Result<State> {
  const happened: Message[] = [];
  for (const play of plays) {
    for (const command of resolve(play, state)) {
      const result = rules.apply(state, command);
      state = result.state;
      happened.push(...result.happened);
    }
  }
  return { state, happened };
}

export const stage = ({ tool, setup, board = [] }: Scenario): State => ({
  ...run(board, tool === 'attack' ? startAttack(setup) : startOrder(setup)).state,
  last: undefined,
});

/** A whole move as one touch. */
export const playMove = (move: Move, before: State): Result<State> => run(move.play, before);
