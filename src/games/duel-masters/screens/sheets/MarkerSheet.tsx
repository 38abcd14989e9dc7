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
import { useDuel } from '../duel';
import { Fold } from './Fold';

const CHANGES = [1000, 2000, 3000, 4000, 5000, 6000];
const COMMON: Keyword[] = [
  'cannot-attack',
  'no-untap',
  'speed-attacker',
  'blocker',
  'unblockable',
  'double-breaker',
  'slayer',
  'must-attack',
];
const SPANS = ['turn', ...SEATS, 'attack', 'battle', 'game'] as const;

/** A card's markers, each of which a touch takes off. */
export function Markers(props: { card: Card }): JSX.Element {
  const { play, say } = useDuel();
  const name = (marker: Marker): string => `${say(markerName(marker))} · ${t(`until.${marker.until}`)}`;
  return (
    <div class="chips" hidden={!props.card.markers?.length}>
      <Index each={props.card.markers}>
        {(marker, index) => (
          <button
            class="button outline"
            aria-label={t('removeMarker', { what: name(marker()) })}
            onClick={() => play({ type: 'unmark', card: props.card.id, index })}
          >
            {name(marker())}
            <Icon of={cross} />
          </button>
        )}
      </Index>
    </div>
  );
}

/** A change to a card that expires by itself. */
export function MarkerSheet(props: { id: number }): JSX.Element {
  const { state, name, called, commit, close } = useDuel();
  const { seat: owner, card } = locate(state(), props.id)!;
  const [span, setSpan] = createSignal<(typeof SPANS)[number]>();
  const [sign, setSign] = createSignal<number>();

  function mark(change: Partial<Marker>): void {
    // Unless the players say otherwise, each lasts as long as such effects usually do.
    const usual = change.hyper ? owner : change.keyword === 'no-untap' ? 'untap' : 'turn';
    const lasts = span() ?? usual;
    const expiry: Marker =
      lasts === 'p1' || lasts === 'p2' ? ({ until: 'my-turn', seat: lasts } as const) : { until: lasts, seat: owner };
    commit({ type: 'mark', card: props.id, marker: { ...change, ...expiry } });
  }
  const keywords = (list: readonly Keyword[]): JSX.Element => (
    <For each={list}>
      {(keyword) => (
        <button class="button" onClick={() => mark({ keyword })}>
          {t(`ability.${keyword}`)}
        </button>
      )}
    </For>
  );

  return (
    <Sheet title={`${t('mark')} · ${called(card.face)}`} onClose={close}>
      <Choice
        label={t('lasts')}
        options={SPANS}
        name={(it) => (it === 'p1' || it === 'p2' ? t('untilTurnOf', { name: name(it) }) : t(`until.${it}`))}
        chosen={(it) => it === (span() ?? 'turn')}
        onChoose={setSpan}
      />
      <fieldset class="field">
        <legend>{t('power')}</legend>
        <For each={[1, -1]}>
          {(by) => (
            <div class="row dm-changes">
              <For each={CHANGES}>
                {(change) => (
                  <button class="button" onClick={() => mark({ power: by * change })}>
                    {by > 0 ? '+' : '−'}
                    {change}
                  </button>
                )}
              </For>
              <button class="button outline" onClick={() => setSign(by)}>
                {by > 0 ? '+' : '−'}…
              </button>
            </div>
          )}
        </For>
      </fieldset>
      <fieldset class="field">
        <legend>{t('grants')}</legend>
        <div class="chips">
          {keywords(COMMON)}
          <button class="button" onClick={() => mark({ hyper: true })}>
            {t('marker.hyper')}
          </button>
        </div>
      </fieldset>
      <Fold title={t('moreKeywords')}>
        <div class="chips">{keywords(KEYWORDS.filter((it) => !COMMON.includes(it)))}</div>
      </Fold>
      <Show when={sign()}>
        {(by) => (
          <Keypad
            title={`${t('power')} ${by() > 0 ? '+' : '−'}`}
            zeros="000"
            onEnter={(n) => mark({ power: by() * n })}
            onClose={() => setSign(undefined)}
          />
        )}
      </Show>
    </Sheet>
  );
}
