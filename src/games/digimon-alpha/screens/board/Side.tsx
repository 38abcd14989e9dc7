import { For, type JSX } from 'solid-js';
import type { Seat } from '../../../../core/seats';
import { OffTurn } from '../../../../table/OffTurn';
import { KINDS } from '../../rules/commands';
import { maySet } from '../../rules/round';
import { t } from '../../text/controls';
import { useDuel } from '../duel';
import { Field } from './Field';
import { Zones } from './Zones';

export function Side(props: { seat: Seat }): JSX.Element {
  const { state, match, say, play, facing } = useDuel();
  return (
    <div class={`half da-side da-${props.seat}`}>
      <Field seat={props.seat} />
      <Zones seat={props.seat} />
      <OffTurn waiting={facing() !== props.seat} line={match.undoable() && say(match.undoable()!)}>
        <For each={KINDS}>
          {(kind) => (
            <button
              class="button outline"
              hidden={!maySet(state(), props.seat)}
              data-testid={`${props.seat}-set-${kind}`}
              onClick={() => play({ type: 'set', seat: props.seat, kind })}
            >
              {t(`set.${kind}`)}
            </button>
          )}
        </For>
      </OffTurn>
    </div>
  );
}
