import { createMemo, createSignal, type JSX, Show } from 'solid-js';
import type { Seat } from '../../../../core/seats';
import { CatchUpButton } from '../../../../table/CatchUp';
import { Choice } from '../../../../ui/Choice';
import { Sheet } from '../../../../ui/Sheet';
import { Stepper } from '../../../../ui/Stepper';
import { count } from '../../rules/cards';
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

  return (
    <Sheet
      title={t('zoneOf', { name: name(seat), zone: t(`zone.${zone()}`), n: count(state().sides[seat], zone()) })}
      onClose={close}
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
      <Show when={zone() === 'shields'}>
        <div class="row">
          <button class="button primary" onClick={() => breakThem()}>
            {t('break')}
          </button>
          <button
            class="button"
            onClick={() => commit({ type: 'move', seat, from: 'deck', to: 'shields', count: howMany() })}
          >
            {t('addShield')}
          </button>
          <button class="button" onClick={() => breakThem(true)}>
            {t('takeShield')}
          </button>
        </div>
      </Show>
      <Show when={cards().length > 0}>
        <CardChoice
          label={t('whichCard')}
          cards={cards()}
          mana={zone() === 'mana'}
          chosen={chosen()}
          onChoose={(id) => setPicked(toggled(chosen(), id))}
        />
      </Show>
      <Show
        when={chosen().length > 0}
        fallback={<Stepper label={t('howMany')} value={howMany()} min={1} max={MOST_AT_ONCE} onChange={setHowMany} />}
      >
        <div class="row">
          <Show when={zone() === 'mana' || zone() === 'battle'}>
            <button
              class="button primary"
              onClick={() => {
                play({ type: 'tap', cards: chosen() });
                setPicked([]);
              }}
            >
              {t('tapOrUntap')}
            </button>
          </Show>
          <Show when={zone() === 'battle'}>
            <button
              class="button"
              onClick={() => {
                const onto = chosen();
                open(() => <PlaySheet seat={seat} onto={onto} />);
              }}
            >
              {t('evolve')}
            </button>
          </Show>
          <button class="button" onClick={() => setPicked(cards().map(({ id }) => id))}>
            {t('selectAll')}
          </button>
          <button class="button" hidden={chosen().length > 1} onClick={() => props.onCard(chosen()[0]!)}>
            {t('more')}
          </button>
        </div>
      </Show>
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
