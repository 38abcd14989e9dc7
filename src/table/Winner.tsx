import { type JSX, Show } from 'solid-js';
import type { RuleId } from '../core/rules';
import type { Seat } from '../core/seats';
import { Icon } from '../ui/Icon';
import { trophy } from '../ui/icons';
import { RuleLink } from '../ui/RuleLink';
import { useTable } from './context';
import { SeriesScore } from './SeriesScore';
import { t } from './words';

/** Takes the place of the controls once the game is decided. */
export function Winner(props: { winner: Seat | 'draw'; why: string; rule: RuleId; onPlayOn: () => void }): JSX.Element {
  const { name, rematch } = useTable();
  return (
    <section class="winner" data-testid="winner" data-player={props.winner}>
      <h2>
        <Icon of={trophy} />
        {props.winner === 'draw' ? t('draw') : t('wins', { name: name(props.winner) })}
      </h2>
      <p>
        {props.why}
        <RuleLink rule={props.rule} />
      </p>
      <Show when={rematch}>
        <SeriesScore winner={props.winner} />
      </Show>
      <div class="row ordinary">
        <button class="button" onClick={() => props.onPlayOn()}>
          {t('playOn')}
        </button>
        <Show when={rematch}>
          <button class="button primary" onClick={() => rematch?.()}>
            {t('rematch')}
          </button>
        </Show>
      </div>
    </section>
  );
}
