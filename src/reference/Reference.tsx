import { createMemo, createResource, createSignal, type JSX, Match, Show, Switch } from 'solid-js';
import type { Listing } from '../match/types';
import { Page } from '../ui/Page';
import { route } from '../ui/route';
import { type Book, currentFirst, lookUp, openBook } from './books';
import { Contents } from './Contents';
import { chartAddress, ChartPage, EntryPage } from './EntryPage';
import { createQuery } from './query';
import { Results } from './Results';
import { bookmarks, recents } from './saved';
import { buildSearch, type Search } from './search';
import { SearchBox } from './SearchBox';
import { t } from './words';

/** Kept between visits, with all that it has worked out. */
let search: Search | undefined;

/** Every address under `#/rules`. It opens the book of the game being played, and the others once they are needed. */
export function Reference(props: { games: readonly Listing[]; playing: string }): JSX.Element {
  const [game, setGame] = createSignal(props.games.find(({ id }) => id === props.playing) ?? props.games[0]!);
  const path = createMemo(() => route().path);
  const asked = createMemo(() => path().slice('rules/'.length).replaceAll('%20', ' '));
  const query = createQuery(asked);
  const [searching, setSearching] = createSignal(false);

  const [own] = createResource(game, openBook);
  const lacks = (book: Book): boolean =>
    (asked() ? [asked()] : [...bookmarks(), ...recents()]).some((id) => !book.byRule.has(id));
  const needsAll = createMemo(
    (before) => before || searching() || Boolean(query.text() || (own() && lacks(own()!))),
    false,
  );
  const [all] = createResource(needsAll, () => Promise.all(props.games.map(openBook)));
  const books = createMemo(() => currentFirst(all() ?? (own() ? [own()!] : []), game().id));

  const entry = createMemo(() => (asked() ? lookUp(books(), asked()) : undefined));
  const chart = createMemo(() =>
    books()
      .flatMap((book) => book.charts.map((chart) => ({ book, chart })))
      .find(({ book, chart }) => chartAddress(book, chart) === path()),
  );
  const found = createMemo(() =>
    query.text().trim() && all() ? (search ??= buildSearch(all()!))(query.text(), game().id) : undefined,
  );
  function status(): string {
    if (!query.text().trim()) return asked() && t('missing', { rule: asked() });
    const n = found()?.entries.length;
    if (n === undefined) return t('searching');
    return n > 0 ? t('found', { n }) : t('nothing');
  }
  // The contents wait for the books of the bookmarks, which would otherwise push them down under the finger.
  const browsed = (): Book | undefined => (all() || (own() && !lacks(own()!)) ? books()[0] : undefined);

  return (
    <Switch>
      <Match when={entry()} keyed>
        {(placed) => (
          <EntryPage
            of={placed}
            up={query.address()}
            terms={found()?.entries.includes(placed) ? found()?.terms : undefined}
          />
        )}
      </Match>
      <Match when={chart()}>{(shown) => <ChartPage book={shown().book} chart={shown().chart} />}</Match>
      <Match when={!asked() || all()}>
        <Page title={t('rules')}>
          <SearchBox query={query.text()} onType={query.type} onFocus={() => setSearching(true)} />
          <p class="note ref-status" role="status">
            {status()}
          </p>
          <Show when={Boolean(found()?.entries.length) && found()}>
            {(some) => <Results found={some()} typing={query.typing()} />}
          </Show>
          {/* Hidden and not removed, which would slow the first keystroke and every one that finds nothing. */}
          <div class="stack" hidden={Boolean(query.text().trim()) && found()?.entries.length !== 0}>
            <Show when={browsed()}>
              {(book) => <Contents games={props.games} books={books()} book={book()} onChoose={setGame} />}
            </Show>
          </div>
        </Page>
      </Match>
    </Switch>
  );
}
