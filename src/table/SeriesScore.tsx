import type { JSX } from 'solid-js';
import type { Summary } from '../core/rules';
import { isDecided, scoreAfter } from '../match/series';
import { useTable } from './context';
import { t } from './words';

export function SeriesScore(props: { winner?: Summary['winner'] }): JSX.Element {
  const { match, name } = useTable();
  const line = (): string => {
    const score = scoreAfter(match.details(), props.winner);
    return t(isDecided(score) ? 'seriesWon' : props.winner ? 'series' : 'seriesBefore', {
      score: `${name('p1')} (${score.p1}–${score.p2}) ${name('p2')}`,
    });
  };
  return (
    <p class="note" data-testid="series">
      {line()}
    </p>
  );
}
