import type { Seat } from '../../../core/seats';
import type { Printed } from '../rules/commands';
import type { AttackType, Source } from '../rules/state';
import type { Duel } from './duel';

export function pickCard(
  _duel: Duel,
  _seat: Seat,
  _want: { character?: AttackType; source?: Source },
  then: (printed?: Printed) => void,
): void {
  then();
}
