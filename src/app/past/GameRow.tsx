import { createMemo, type JSX } from 'solid-js';
import { bySeat } from '../../core/seats';
import { scoreAfter } from '../../match/series';
import type { MatchRecord } from '../../storage/records';
import { playerName } from '../../table/say';
import { t as table } from '../../table/words';
import { Icon } from '../../ui/Icon';
import * as icons from '../../ui/icons';
import { language } from '../../ui/language';
import { gameName, listingOf } from '../games';
import { t } from './words';

export const titleOf = ({ title, names }: MatchRecord): string =>
  title ||
  t(
    'versus',
    bySeat((seat) => playerName(names, seat)),
  );

function standing(game: MatchRecord): string {
  const { winner, turn } = game.summary;
  const result = winner && (winner === 'draw' ? table('draw') : t('won', { name: playerName(game.names, winner) }));
  return [result, t('turn', { n: turn }), game.score && t('series', scoreAfter(game, winner))]
    .filter(Boolean)
    .join(' · ');
}

/** Making a date format costs far more than using one. */
export const dateFormat = (): (() => Intl.DateTimeFormat) =>
  createMemo(() => new Intl.DateTimeFormat(language(), { dateStyle: 'medium', timeStyle: 'short' }));

/** A game in progress resumes, and a finished one opens to be stepped through. */
export const GameRow = (props: { game: MatchRecord; dates: Intl.DateTimeFormat; onMore: () => void }): JSX.Element => (
  <li class="box past-game" data-testid="past-game">
    <a href={`#/${props.game.summary.winner ? 'games' : 'play'}/${props.game.id}`}>
      <Icon of={props.game.summary.winner ? icons.trophy : (listingOf(props.game.game)?.icon ?? icons.alert)} />
      <b>{titleOf(props.game)}</b>
      <span>{standing(props.game)}</span>
      <span class="note">
        {gameName(props.game.game)} <time>{props.dates.format(props.game.touchedAt)}</time>
      </span>
    </a>
    <button class="button square" aria-label={t('more', { what: titleOf(props.game) })} onClick={() => props.onMore()}>
      <Icon of={icons.dots} />
    </button>
  </li>
);
