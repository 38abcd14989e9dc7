import { other, type Seat, SEATS } from '../../../core/seats';
import { type Message, message } from '../../../core/text';
import type { Rule } from './rule-ids';
import { ABYSS_LIMIT, type Defeat, DEFEATS, type Player, type State } from './state';

export function defeats(player: Player): Defeat[] {
  const shown: Partial<Record<Defeat, boolean>> = {
    life: player.life === 0,
    mind: player.mind === 0,
    abyss: player.abyss > ABYSS_LIMIT,
  };
  return DEFEATS.filter((defeat) => shown[defeat] || player.out === defeat);
}

/** Read off the table and never stored, so that correcting a count also takes a wrong defeat back. */
export function decision(state: State): { winner: Seat | 'draw'; why: Message; rule: Rule } | undefined {
  const [loss, second] = SEATS.flatMap((seat) => {
    const player = state.players[seat];
    const defeat = defeats(player).find((it) => !player.waived.includes(it));
    return defeat ? [{ seat, defeat }] : [];
  });
  if (second) return { winner: 'draw', why: message('lost.both'), rule: 'mind-losing' };
  if (!loss) return undefined;
  const why = message(`lost.${loss.defeat}`, { who: { seat: loss.seat } });
  return { winner: other(loss.seat), why, rule: loss.defeat === 'abyss' ? 'mind-abyss' : 'mind-losing' };
}
