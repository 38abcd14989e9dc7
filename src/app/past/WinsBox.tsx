import { createMemo, For, type JSX, Show } from 'solid-js';
import { type Tally, winsIn } from '../../match/wins';
import type { MatchRecord } from '../../storage/records';
import { playerName } from '../../table/say';
import { t } from './words';

const Bar = (props: { label: string; tally: Tally }): JSX.Element => (
  <li>
    <span>{props.label}</span>
    <progress aria-hidden="true" value={props.tally.won} max={props.tally.played} />
    <b>{t('outOf', { won: props.tally.won, played: props.tally.played })}</b>
  </li>
);

export function WinsBox(props: { games: readonly MatchRecord[] }): JSX.Element {
  const wins = createMemo(() => winsIn(props.games, (game, seat) => playerName(game.names, seat)));
  return (
    <Show when={wins().first.played}>
      <section class="box stack" aria-label={t('wins')}>
        <h2>{t('wins')}</h2>
        <ul class="past-wins">
          <For each={wins().players}>{(player) => <Bar label={player.name} tally={player} />}</For>
        </ul>
        <ul class="past-wins">
          <Bar label={t('first')} tally={wins().first} />
          <Bar label={t('second')} tally={wins().second} />
        </ul>
      </section>
    </Show>
  );
}
