import { createEffect, createMemo, createSignal, For, Index, type JSX, on, Show } from 'solid-js';
import type { Text } from '../../core/text';
import { Icon } from '../../ui/Icon';
import { plus } from '../../ui/icons';
import { inLanguage } from '../../ui/language';
import { Sheet } from '../../ui/Sheet';
import type { Field } from '../game';
import { search } from '../library';
import { type Card, changeShelf } from '../records';
import { CardRow } from './CardRow';
import { Editor, valuesOf } from './Editor';
import { Importer } from './Importer';
import { Trouble } from './parts';
import type { ScreenProps, Shelf } from './shelf';
import { ShelfPage } from './ShelfPage';
import { figure, said, t } from './words';

/** Few enough to draw within a keystroke. */
const FIRST_ROWS = 15;
const MORE_ROWS = 60;

function optionsOf(field: Field, cards: readonly Card[]): [value: string, label: Text | string][] {
  if ('options' in field) return Object.entries(field.options);
  const values = [...new Set(cards.map(({ facts }) => facts[field.key]))].filter((it) => typeof it === 'number');
  return values.sort((a, b) => a - b).map((value) => [`${value}`, `${value}`]);
}

function Clear(props: { shelf: Shelf }): JSX.Element {
  const [asking, setAsking] = createSignal(false);
  const [failed, setFailed] = createSignal(false);
  async function clear(): Promise<void> {
    await changeShelf(props.shelf.game.id, 'imported', () => undefined);
    setAsking(false);
    await props.shelf.reload();
  }
  return (
    <>
      <button class="button quiet danger" onClick={() => setAsking(true)}>
        {t('clear')}
      </button>
      <Show when={asking()}>
        <Sheet title={t('clear')} onClose={() => setAsking(false)}>
          <p>{t('clearWhy')}</p>
          <Trouble text={failed() ? t('notSaved') : undefined} />
          <button class="button danger" onClick={() => clear().catch(() => setFailed(true))}>
            {t('delete')}
          </button>
        </Sheet>
      </Show>
    </>
  );
}

function Library(props: { shelf: Shelf }): JSX.Element {
  const { shelf } = props;
  const cards = (): Card[] => shelf.cards() ?? [];
  const [query, setQuery] = createSignal('');
  const [filters, setFilters] = createSignal<Record<string, string>>({});
  const [rows, setRows] = createSignal(FIRST_ROWS);
  const [editing, setEditing] = createSignal<{ card: Card | string }>();
  const filtered = createMemo(() =>
    Object.entries(filters()).reduce(
      (left, [key, wanted]) =>
        wanted ? left.filter(({ facts }) => valuesOf(facts[key]).some((it) => it === wanted || it === +wanted)) : left,
      cards(),
    ),
  );
  const found = createMemo(() => search(filtered(), query()));
  createEffect(on([query, filters], () => setRows(FIRST_ROWS)));

  return (
    <>
      <section class="box stack">
        <div class="cards-line">
          <h2 data-testid="card-count" data-count={shelf.cards()?.length}>
            {shelf.cards() ? t('count', { n: cards().length, shown: figure(cards().length) }) : t('reading')}
          </h2>
          <button class="button quiet" onClick={() => setEditing({ card: '' })}>
            <Icon of={plus} />
            {t('newCard')}
          </button>
        </div>
        <Show when={shelf.cards()?.length === 0}>
          <p>{t('why')}</p>
        </Show>
        <Importer shelf={shelf} />
      </section>
      <Show when={cards().length}>
        <input
          type="search"
          aria-label={t('search')}
          placeholder={t('search')}
          maxLength={100}
          ref={(input) => (input.value = query())}
          onInput={({ currentTarget }) => setQuery(currentTarget.value)}
        />
        <div class="row cards-filters">
          <For each={shelf.game.cards.fields.filter((field) => field.filter)}>
            {(field) => (
              <label class="field">
                <span>{inLanguage(field.label)}</span>
                <select
                  onChange={({ currentTarget }) => setFilters({ ...filters(), [field.key]: currentTarget.value })}
                >
                  <option value="">{t('any')}</option>
                  <For each={optionsOf(field, cards())}>
                    {([value, label]) => (
                      <option value={value} selected={filters()[field.key] === value}>
                        {said(label)}
                      </option>
                    )}
                  </For>
                </select>
              </label>
            )}
          </For>
        </div>
        <p class="note" role="status">
          {t('found', { n: figure(found().length) })}
        </p>
        <ul class="cards-list">
          {/* By position: rewriting the rows costs a keystroke less than building new ones. */}
          <Index each={found().slice(0, rows())}>
            {(card) => (
              <li>
                <CardRow
                  game={shelf.game.cards}
                  name={card().name}
                  facts={card().facts}
                  note={card().own && t(card().own!)}
                  onOpen={() => setEditing({ card: card() })}
                />
              </li>
            )}
          </Index>
        </ul>
        <Show when={found().length > rows()}>
          <button class="button" onClick={() => setRows(rows() + MORE_ROWS)}>
            {t('more')}
          </button>
        </Show>
        <Show when={cards().some((card) => !card.own)}>
          <Clear shelf={shelf} />
        </Show>
      </Show>
      <Show when={editing()} keyed>
        {({ card }) => <Editor shelf={shelf} card={card} onClose={() => setEditing(undefined)} />}
      </Show>
    </>
  );
}

export const CardsScreen = (props: ScreenProps): JSX.Element => (
  <ShelfPage {...props} screen="cards">
    {(shelf) => <Library shelf={shelf} />}
  </ShelfPage>
);
