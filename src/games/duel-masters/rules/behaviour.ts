import type { Game, Running, State } from './state';
import type { StepId } from './steps';

/** What the app does at a step. The order of steps is in steps.ts. */
export interface Behaviour<Frame extends Running> {
  enter?(game: Game, frame: Frame): void;
  /** Someone must decide here, so even quick pace stops. */
  decides?(state: State, frame: Frame): boolean;
  /** The ordinary answer was given. May name the step to go to, in place of the following one. */
  leave?(game: Game, frame: Frame): StepId | void;
}

export type Behaviours<Frame extends Running> = Partial<Record<StepId, Behaviour<Frame>>>;
