import type { JSX } from 'solid-js';
import type { Seat } from '../../../../core/seats';
import { t } from '../../text/controls';
import { PlaySheet } from '../dock/plays';
import { useDuel } from '../duel';
import { Field } from './Field';
import { Zones } from './Zones';

export function Side(props: { seat: Seat }): JSX.Element {
  const { state, open } = useDuel();
  return (
    <div class="md-side">
      <Field seat={props.seat} />
      <Zones seat={props.seat} />
      <div class="row md-off-turn" hidden={state().active === props.seat}>
        <p>{t('hint.answer')}</p>
        <button class="button outline" onClick={() => open(() => <PlaySheet seats={[props.seat]} />, props.seat)}>
          {t('playOffTurn')}
        </button>
      </div>
    </div>
  );
}
