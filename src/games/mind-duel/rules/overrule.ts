import { SEATS } from '../../../core/seats';
import { type Message, message } from '../../../core/text';
import { judge } from './battle';
import type { Battle, Outcome, State } from './state';

interface Overruling {
  id: string;
  label: Message;
  outcome: Outcome;
}

/** The usual ways in which a card changes a battle's result. None makes up an amount of damage. */
export function overrulings(state: State, battle: Battle): Overruling[] {
  const { destroyed = [], damage } = judge(state, battle) ?? {};
  const ways: Overruling[] = [];
  const add = (id: string, outcome: Outcome, label = message(`instead.${id}`)): void =>
    void ways.push({ id, label, outcome });
  const hurt = damage && { damage };

  if (destroyed.length > 0) add('spared', { destroyed: [], ...hurt });
  if (damage) add('harmless', { destroyed });
  if (battle.target === undefined) return ways;
  if (destroyed.length < 2) add('both', { destroyed: [...SEATS], ...hurt });
  for (const seat of SEATS.filter((it) => destroyed.join() !== it))
    add(seat, { destroyed: [seat] }, message('instead.only', { who: { seat } }));
  return ways;
}
