import { For, type JSX } from 'solid-js';
import type { Seat } from '../../../../core/seats';
import { Keypad } from '../../../../ui/Keypad';
import { t } from '../../text/controls';
import { useDuel } from '../duel';

export function PointsSheet(props: { seat: Seat }): JSX.Element {
  const { state, name, close, commit } = useDuel();
  const points = (): number => state().players[props.seat].points;
  const set = (n: number): void => commit({ type: 'points', seat: props.seat, points: Math.max(0, n) });
  return (
    <Keypad
      title={t('of', { name: name(props.seat), what: `${points()} ${t('points')}` })}
      onEnter={set}
      onClose={close}
    >
      <div class="keypad-common">
        <For each={[-20, -10, 10, 20]}>
          {(by) => (
            <button class="button outline" onClick={() => set(points() + by)}>
              {by < 0 ? `−${-by}` : `+${by}`}
            </button>
          )}
        </For>
      </div>
      <p class="note">{t('newTotal')}</p>
    </Keypad>
  );
}
