import { createSignal, For, Index, type JSX, Show } from 'solid-js';
import { SEATS } from '../../../../core/seats';
import { Choice } from '../../../../ui/Choice';
import { Icon } from '../../../../ui/Icon';
import { close as cross } from '../../../../ui/icons';
import { Keypad } from '../../../../ui/Keypad';
import { Sheet } from '../../../../ui/Sheet';
import { markerName } from '../../rules/card-commands';
import { locate } from '../../rules/cards';
import { type Keyword, KEYWORDS } from '../../rules/face';
import type { Card, Marker } from '../../rules/state';
import { t } from '../../text/sheets';
import { type Duel, useDuel } from '../duel';
import { Fold } from './Fold';

const CHANGES = [1000, 2000, 3000, 4000, 5000];
const COMMON: Keyword[] = [
  'cannot-attack',
  'must-attack',
  'speed-attacker',
  'blocker',
  'unblockable',
  'double-breaker',
  'slayer',
];
/** No effect gives these to a creature. */
const PRINTED: Keyword[] = ['not-blocker', 'charger', 'd2'];
const RARE = KEYWORDS.filter((keyword) => !COMMON.includes(keyword) && !PRINTED.includes(keyword));

const lasting = ({ name }: Duel, { until, seat }: Marker): string =>
  until === 'my-turn' ? t('untilTurnOf', { name: name(seat) }) : t(`until.${until}`);

const label = (duel: Duel, marker: Marker): string => `${duel.say(markerName(marker))} · ${lasting(duel, marker)}`;

/** A card's markers, each of which a touch takes off. */
export function Markers(props: { card: Card }): JSX.Element {
  const duel = useDuel();
  return (
    <div class="chips" hidden={!props.card.markers?.length}>
      <Index each={props.card.markers}>
        {(marker, index) => (
          <button
            class="button outline"
            aria-label={t('removeMarker', { what: label(duel, marker()) })}
            onClick={() => duel.play({ type: 'unmark', card: props.card.id, index })}
          >
            {label(duel, marker())}
            <Icon of={cross} />
          </button>
        )}
      </Index>
    </div>
  );
}

/** A change to a card that expires by itself. */
export function MarkerSheet(props: { id: number }): JSX.Element {
  const duel = useDuel();
  const { state, called, commit, close } = duel;
  const { seat, card: opened } = locate(state(), props.id)!;
  const spans: Marker[] = [
    ...(['turn', 'attack', 'battle', 'game'] as const).map((until) => ({ until, seat })),
    ...SEATS.map((whose): Marker => ({ until: 'my-turn', seat: whose })),
  ];
  /** These nearly always last just so long. */
  const usual: Marker[] = [
    { keyword: 'no-untap', until: 'untap', seat },
    { hyper: true, until: 'my-turn', seat },
  ];
  const [span, setSpan] = createSignal(spans[0]!);
  const [sign, setSign] = createSignal<number>();

  const mark = (change: Partial<Marker>): void =>
    commit({ type: 'mark', card: props.id, marker: { ...span(), ...change } });
  const plusOrMinus = (by: number): string => (by > 0 ? '+' : '−');
  const keywords = (options: Keyword[]): JSX.Element => (
    <Choice
      label={t('grants')}
      options={options}
      name={(it) => t(`ability.${it}`)}
      onChoose={(keyword) => mark({ keyword })}
    />
  );

  return (
    <Sheet title={`${t('mark')} · ${called(opened.face)}`} onClose={close}>
      <Markers card={locate(state(), props.id)?.card ?? opened} />
      <div class="stack dm-compact">
        <Choice
          label={t('lasts')}
          options={spans}
          name={(it) => lasting(duel, it)}
          chosen={(it) => it === span()}
          onChoose={setSpan}
        />
        <For each={[1, -1]}>
          {(by) => (
            <Choice
              label={`${t('power')} ${plusOrMinus(by)}`}
              class="dm-numbers"
              options={CHANGES}
              name={(change) => `${plusOrMinus(by)}${change}`}
              onChoose={(change) => mark({ power: by * change })}
            >
              <button class="button outline" onClick={() => setSign(by)}>
                {plusOrMinus(by)}…
              </button>
            </Choice>
          )}
        </For>
        {keywords(COMMON)}
        <Choice label={t('ownDuration')} options={usual} name={(it) => label(duel, it)} onChoose={mark} />
        <Fold title={t('moreKeywords')}>{keywords(RARE)}</Fold>
      </div>
      <Show when={sign()}>
        {(by) => (
          <Keypad
            title={`${t('power')} ${plusOrMinus(by())}`}
            zeros="000"
            onEnter={(n) => mark({ power: by() * n })}
            onClose={() => setSign(undefined)}
          />
        )}
      </Show>
    </Sheet>
  );
}
