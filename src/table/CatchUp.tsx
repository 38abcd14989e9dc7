import { createSignal, For, type JSX } from 'solid-js';
import { type Seat, SEATS } from '../core/seats';
import { Choice } from '../ui/Choice';
import { Icon } from '../ui/Icon';
import { sliders } from '../ui/icons';
import { wording } from '../ui/language';
import { Sheet } from '../ui/Sheet';
import { Stepper } from '../ui/Stepper';
import { useTable } from './context';
import './catch-up.css';

const t = wording({
  title: ['Catch up', 'まとめて修正', '同步現況'],
  turn: ['Turn', 'ターン', '回合'],
  whose: ['Whose turn', '手番', '輪到誰'],
  apply: ['Apply', '反映する', '套用'],
});

export const CatchUpButton = (props: { onClick(): void }): JSX.Element => (
  <button class="button" onClick={() => props.onClick()}>
    <Icon of={sliders} />
    {t('title')}
  </button>
);

/** Sets both players' counts and the turn to what is really on the table, as one step to undo. */
export function CatchUp<Key extends string>(props: {
  rows: readonly { key: Key; label: string; step?: number; max?: number }[];
  counts: Record<Seat, Record<Key, number>>;
  turn: number;
  active: Seat;
  /** For a game that has no turns, or in which the chosen player is something else than the turn player. */
  turnLabel?: string;
  activeLabel?: string;
  /** Gets one player's counts after `changed` has moved by `by`, so that the deck can take up the difference. */
  adjust?: (counts: Record<Key, number>, changed: Key, by: number) => Record<Key, number>;
  onApply(counts: Record<Seat, Record<Key, number>>, turn: number, active: Seat): void;
  onClose(): void;
  children?: JSX.Element;
}): JSX.Element {
  const { name } = useTable();
  const [counts, setCounts] = createSignal(props.counts);
  const [turn, setTurn] = createSignal(props.turn);
  const [active, setActive] = createSignal(props.active);

  function change(seat: Seat, key: Key, value: number): void {
    const before = counts()[seat];
    const after = { ...before, [key]: value };
    setCounts({ ...counts(), [seat]: props.adjust?.(after, key, value - before[key]) ?? after });
  }
  function apply(): void {
    props.onApply(counts(), turn(), active());
    props.onClose();
  }

  return (
    <Sheet
      title={t('title')}
      onClose={() => props.onClose()}
      footer={
        <button class="button primary" data-testid="catch-up-apply" onClick={apply}>
          {t('apply')}
        </button>
      }
    >
      <div class="catch-up-box">
        <div class="catch-up">
          <For each={SEATS}>{(seat) => <h3 class={`catch-up-${seat}`}>{name(seat)}</h3>}</For>
          <For each={props.rows}>
            {(row) => (
              <>
                <span class="catch-up-label">{row.label}</span>
                <For each={SEATS}>
                  {(seat) => (
                    <>
                      <span class="catch-up-owner">{name(seat)}</span>
                      <Stepper
                        bare
                        label={`${name(seat)}: ${row.label}`}
                        value={counts()[seat][row.key]}
                        step={row.step}
                        max={row.max}
                        onChange={(value) => change(seat, row.key, value)}
                      />
                    </>
                  )}
                </For>
              </>
            )}
          </For>
        </div>
      </div>
      <Stepper label={props.turnLabel ?? t('turn')} value={turn()} min={1} onChange={setTurn} />
      <Choice
        label={props.activeLabel ?? t('whose')}
        options={SEATS}
        name={name}
        chosen={(seat) => seat === active()}
        onChoose={setActive}
      />
      {props.children}
    </Sheet>
  );
}
