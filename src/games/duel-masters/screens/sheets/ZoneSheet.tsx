import { createMemo, createSignal, For, type JSX, Show } from 'solid-js';
import type { Seat } from '../../../../core/seats';
import { CatchUpButton } from '../../../../table/CatchUp';
import { Choice } from '../../../../ui/Choice';
import { Sheet } from '../../../../ui/Sheet';
import { Stepper } from '../../../../ui/Stepper';
import { count, creatures } from '../../rules/cards';
import type { Zone } from '../../rules/state';
import { t } from '../../text/sheets';
import { useDuel } from '../duel';
import { CardChoice } from './CardChoice';
import { CatchUpSheet } from './CatchUpSheet';
import { toggled } from './edits';
import { Moves } from './Moves';
import { PlaySheet } from './PlaySheet';

/** Out of the way until they hold a card. */
export const OTHER_ZONES: Zone[] = ['hyperspatial', 'gr', 'abyss'];
const MOST_AT_ONCE = 60;

/** Moves the chosen cards of a zone, or else that many which nobody has described. */
export function ZoneSheet(props: {
  seat: Seat;
  zone: Zone;
  chosen?: number[];
  onCard: (id: number) => void;
}): JSX.Element {
  const { state, name, play, commit, open, close } = useDuel();
  const seat = props.seat;
  const [zone, setZone] = createSignal(props.zone);
  const [picked, setPicked] = createSignal(props.chosen ?? []);
  const [howMany, setHowMany] = createSignal(1);
  const cards = createMemo(() => state().sides[seat][zone()].cards);
  const chosen = createMemo(() => picked().filter((id) => cards().some((card) => card.id === id)));
  const size = (): number => chosen().length || howMany();
  const breakThem = (unbroken?: boolean): void =>
    commit({ type: 'break', seat, count: size(), shields: chosen().length > 0 ? chosen() : undefined, unbroken });
  const all = (): boolean => chosen().length === cards().length;

  function recount(n: number): void {
    setPicked([]);
    setHowMany(n);
  }
  // Not a toggle: "tap them all" must leave alone those that are tapped already.
  function turn(tapped: boolean): void {
    if (chosen().length === 0) return;
    // Mana often takes several corrections in a row, and this sheet is the only place that shows it card by card.
    (zone() === 'mana' ? play : commit)({ type: 'tap', cards: chosen(), tapped });
    setPicked([]);
  }
  function evolve(): void {
    const onto = chosen();
    if (onto.length > 0) open(() => <PlaySheet seat={seat} onto={onto} />);
  }
  function more(): void {
    if (chosen().length === 1) props.onCard(chosen()[0]!);
  }

  return (
    <Sheet
      title={t('zoneOf', { name: name(seat), zone: t(`zone.${zone()}`), n: count(state().sides[seat], zone()) })}
      onClose={close}
      footer={
        <Show when={zone() === 'shields'}>
          <button class="button primary" onClick={() => breakThem()}>
            {t('break')}
          </button>
          <button
            class="button"
            onClick={() => commit({ type: 'move', seat, from: 'deck', to: 'shields', count: size() })}
          >
            {t('addShield')}
          </button>
          <button class="button" onClick={() => breakThem(true)}>
            {t('takeShield')}
          </button>
        </Show>
      }
    >
      <Show when={OTHER_ZONES.includes(zone())}>
        <Choice
          label={t('zone')}
          options={OTHER_ZONES}
          name={(it) => t(`zone.${it}`)}
          chosen={(it) => it === zone()}
          onChoose={setZone}
        />
      </Show>
      <Show when={zone() === 'shields' && seat !== state().active && creatures(state(), state().active).length > 0}>
        <p class="note">{t('toAttack')}</p>
      </Show>
      <Show when={cards().length > 0}>
        <CardChoice
          label={t('whichCards')}
          cards={cards()}
          zone={zone()}
          chosen={chosen()}
          onChoose={(id) => setPicked(toggled(chosen(), id))}
        />
      </Show>
      <div class="chips" hidden={cards().length === 0}>
        <Show when={zone() === 'mana' || zone() === 'battle'}>
          <For each={['tap', 'untap'] as const}>
            {(way) => (
              <button class="button" aria-disabled={chosen().length === 0} onClick={() => turn(way === 'tap')}>
                {t(way)}
              </button>
            )}
          </For>
        </Show>
        <Show when={zone() === 'battle'}>
          <button class="button" aria-disabled={chosen().length === 0} onClick={evolve}>
            {t('evolve')}
          </button>
        </Show>
        <button class="button" aria-disabled={chosen().length !== 1} onClick={more}>
          {t('more')}
        </button>
        <button
          class="button outline"
          aria-pressed={all()}
          onClick={() => setPicked(all() ? [] : cards().map(({ id }) => id))}
        >
          {t('selectAll')}
        </button>
      </div>
      <Stepper label={t('howMany')} value={size()} min={1} max={MOST_AT_ONCE} onChange={recount} />
      <Moves
        from={zone()}
        onMove={(to, how) =>
          commit({ type: 'move', seat, from: zone(), to, cards: chosen(), count: size() - chosen().length, ...how })
        }
      />
      <CatchUpButton onClick={() => open(CatchUpSheet)} />
    </Sheet>
  );
}
