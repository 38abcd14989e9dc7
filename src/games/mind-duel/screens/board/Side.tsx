import type { JSX } from 'solid-js';
import type { Seat } from '../../../../core/seats';
import { OffTurn } from '../../../../table/OffTurn';
import { t } from '../../text/controls';
import { PlaySheet } from '../dock/plays';
import { useDuel } from '../duel';
import { Field } from './Field';
import { Zones } from './Zones';

export function Side(props: { seat: Seat }): JSX.Element {
  const { state, open } = useDuel();
  return (
    <div class="half">
      <Field seat={props.seat} />
      <Zones seat={props.seat} />
      <OffTurn waiting={state().active !== props.seat} line={t('hint.answer')}>
        <button class="button outline" onClick={() => open(() => <PlaySheet seats={[props.seat]} />, props.seat)}>
          {t('playOffTurn')}
        </button>
      </OffTurn>
    </div>
  );
}
