import { attacks } from './attacks';
import { order } from './order';
import { replacements } from './replacements';
import type { Scenario } from './scenario';

export { type Move, playMove, type Scenario, stage } from './scenario';

/** By the id of the ruling's reference entry. */
export const scenarios: Record<string, Scenario> = { ...attacks, ...order, ...replacements };
