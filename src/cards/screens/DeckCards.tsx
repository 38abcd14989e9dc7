import { Key } from '@solid-primitives/keyed';
import { createMemo, createSignal, For, type JSX, Show } from 'solid-js';
import { inLanguage } from '../../ui/language';
import { type Deck, inZone, suggestions, total, zonesIn } from '../decks/deck';
import type { Chart } from '../game';
import type { Find } from '../library';
import type { Card } from '../records';
import { CardRow } from './CardRow';
import { Editor } from './Editor';
import type { Shelf } from './shelf';
import { remark, said, t } from './words';

/** More unknown names than a deck has cards is some other list, for which a search of the library is wasted. */
const MAX_SUGGESTED = 80;

const Bars = (props: { chart: Chart }): JSX.Element => {
  const most = (): number => Math.max(1, ...props.chart.bars.map(({ count }) => count));
  return (
    <div>
      <h2>{inLanguage(props.chart.title)}</h2>
      <dl class="cards-chart">
        <For each={props.chart.bars}>
          {({ label, count, colour }) => (
            <div>
              <dt class="note">{said(label)}</dt>
              <dd>
                {count}
                <i style={{ height: `${(count / most()) * 4}rem`, background: `var(--${colour ?? 'accent'})` }} />
              </dd>
            </div>
          )}
        </For>
      </dl>
    </div>
  );
};

/** A deck's charts, and its cards by zone. */
export function DeckCards(props: {
  shelf: Shelf;
  deck: Deck;
  find: Find;
  onRename(card: Deck['cards'][number], to: string): void;
}): JSX.Element {
  const { shelf } = props;
  const rules = shelf.game.cards.deck;
  const [editing, setEditing] = createSignal<Card | string>();
  const figures = createMemo(() => rules.figures?.(props.deck.cards));
  const imported = createMemo(() => shelf.cards()?.some((card) => !card.own));
  const suggesting = createMemo(() => props.deck.cards.filter(({ facts }) => !facts).length <= MAX_SUGGESTED);

  function Row(row: { card: Deck['cards'][number] }): JSX.Element {
    const unknown = createMemo(() => (row.card.facts ? undefined : row.card.name));
    const near = createMemo(() => (unknown() && suggesting() ? suggestions(shelf.cards() ?? [], unknown()!) : []));
    return (
      <li>
        <CardRow
          game={shelf.game.cards}
          name={row.card.name}
          facts={row.card.facts}
          count={row.card.count}
          note={unknown() && imported() ? t('unknown') : undefined}
          onOpen={() => setEditing(props.find(row.card.name) ?? row.card.name)}
        />
        <Show when={near().length}>
          <div class="cards-meant">
            <span class="note">{t('meant')}</span>
            <For each={near()}>
              {(name) => (
                <button class="button outline" onClick={() => props.onRename(row.card, name)}>
                  {name}
                </button>
              )}
            </For>
          </div>
        </Show>
      </li>
    );
  }

  return (
    <>
      <Show when={figures()}>
        {(it) => (
          <Show
            when={it().charts.length}
            fallback={
              <a class="button outline cards-hint" href={`#/cards?game=${shelf.game.id}`}>
                {t('noFigures')}
              </a>
            }
          >
            <section class="box stack">
              <For each={it().charts}>{(chart) => <Bars chart={chart} />}</For>
              <For each={it().remarks}>{(line) => <p>{remark(line)}</p>}</For>
            </section>
          </Show>
        )}
      </Show>
      <For each={zonesIn(props.deck, rules.zones)}>
        {(zone) => (
          <>
            <h2>
              {rules.zones[zone] ? inLanguage(rules.zones[zone]) : t('outside')}{' '}
              <span class="note">{total(inZone(props.deck.cards, zone))}</span>
            </h2>
            <ul class="cards-list">
              <Key each={inZone(props.deck.cards, zone)} by="name">
                {(card) => <Row card={card()} />}
              </Key>
            </ul>
          </>
        )}
      </For>
      <Show when={editing()} keyed>
        {(card) => <Editor shelf={shelf} card={card} onClose={() => setEditing(undefined)} />}
      </Show>
    </>
  );
}
