import { For, type JSX } from 'solid-js';
import type { Seat } from '../../../../core/seats';
import { KINDS } from '../../rules/commands';
import { maySet } from '../../rules/round';
import { t } from '../../text/controls';
import { useDuel } from '../duel';
import { Field } from './Field';
import { Zones } from './Zones';

export function Side(props: { seat: Seat }): JSX.Element {
  const { state, match, say, play, facing } = useDuel();
  return (
    <div class={`da-side da-${props.seat}`}>
      <Field seat={props.seat} />
      <Zones seat={props.seat} />
      <div class="row da-off-turn" hidden={facing() === props.seat}>
        <p aria-hidden="true">{match.undoable() && say(match.undoable()!)}</p>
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
      </div>
    </div>
  );
}
