import type { JSX } from 'solid-js';
import { Winner } from '../../../../table/Winner';
import type { Rule } from '../../rules/rule-ids';
import type { State } from '../../rules/state';
import { t } from '../../text/controls';
import { useDuel } from '../duel';

const WON_BY: Record<NonNullable<State['winner']>['by'], Rule> = {
  'direct-attack': '104.2a',
  'deck-out': '104.2b',
  effect: '104.2c',
  concession: '104.1',
};

export function GameOver(props: { winner: NonNullable<State['winner']> }): JSX.Element {
  const { name, play } = useDuel();
  return (
    <Winner
      winner={props.winner.seat}
      why={t(`log.won.${props.winner.by}`, { who: name(props.winner.seat) })}
      rule={WON_BY[props.winner.by]}
      onPlayOn={() => play({ type: 'play-on' })}
    />
  );
}
