import { createMemo, For, type JSX } from 'solid-js';
import type { Seat } from '../../../../core/seats';
import { OffTurn } from '../../../../table/OffTurn';
import { KINDS } from '../../rules/commands';
import { askedEarly, maySet } from '../../rules/round';
import { t } from '../../text/controls';
import { useDuel } from '../duel';
import { SPEEDS } from '../sheets/arriving';
import { Field } from './Field';
import { Zones } from './Zones';

export function Side(props: { seat: Seat }): JSX.Element {
  const { state, match, say, play, facing, called } = useDuel();
  const early = createMemo(() => (props.seat === state().first ? askedEarly(state()) : undefined));
  function line(): string | undefined {
    const digimon = early();
    if (!digimon) return match.undoable() && say(match.undoable()!);
    return t('onceUp', { what: digimon.evolving ? t('speedAfter', { card: called(digimon.id) }) : t('speedOfNew') });
  }
  return (
    <div class={`half da-side da-${props.seat}`}>
      <Field seat={props.seat} />
      <Zones seat={props.seat} />
      <OffTurn waiting={facing() !== props.seat} line={line()}>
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
        <For each={SPEEDS}>
          {(speed) => (
            <button
              class="button outline"
              hidden={!early()}
              data-testid={`${props.seat}-speed-${speed}`}
              aria-label={t('speedN', { n: speed })}
              onClick={() => play({ type: 'arrive', facts: { speed } })}
            >
              {speed}
            </button>
          )}
        </For>
      </OffTurn>
    </div>
  );
}
