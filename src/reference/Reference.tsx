import {
  createComputed,
  createEffect,
  createMemo,
  createResource,
  createSignal,
  type JSX,
  Match,
  on,
  onCleanup,
  Show,
  Switch,
} from 'solid-js';
import type { Listing } from '../match/types';
import { latestMatch } from '../storage/matches';
import { Page } from '../ui/Page';
import { redirect, route } from '../ui/route';
import { type Book, currentFirst, lookUp, openBooks } from './books';
import { Contents } from './Contents';
import { chartAddress, ChartPage, EntryPage } from './EntryPage';
import { Results } from './Results';
import { buildSearch, type Found, type Search } from './search';
import { SearchBox } from './SearchBox';
import { t } from './words';

/** Safari refuses more than a few changes of address a second, so the address follows typing after a pause. */
const ADDRESS_DELAY_MS = 400;

// Kept between visits: the search takes a moment to build, and it points into these books.
let opened: Promise<Book[]> | undefined;
let indexed: Promise<Search> | undefined;

/** Every address under `#/rules`. */
export function Reference(props: { games: readonly Listing[] }): JSX.Element {
  const [ready] = createResource(async () => {
    // The rules can be read even where saved games cannot.
    const latest = latestMatch().catch(() => undefined);
    opened ??= openBooks(props.games);
    return { books: await opened, game: (await latest)?.game };
  });
  return (
    <Show when={ready()} keyed>
      {({ books, game }) => <Screens books={books} playing={game} />}
    </Show>
  );
}

function Screens(props: { books: Book[]; playing?: string }): JSX.Element {
  const [game, setGame] = createSignal(props.playing);
  const books = createMemo(() => currentFirst(props.books, game()));
  const path = createMemo(() => route().path);
  const asked = (): string => path().slice('rules/'.length).replaceAll('%20', ' ');
  const entry = createMemo(() => (asked() ? lookUp(books(), asked()) : undefined));
  const chart = createMemo(() =>
    props.books
      .flatMap((book) => book.charts.map((chart) => ({ book, chart })))
      .find(({ book, chart }) => chartAddress(book, chart) === path()),
  );

  const [query, setQuery] = createSignal('');
  const searchAddress = (): string => (query() ? `rules?${new URLSearchParams({ q: query() }).toString()}` : 'rules');
  const [search] = createResource(() => (indexed ??= buildSearch(props.books)));
  const found = createMemo((): Found | undefined =>
    query().trim() ? search()?.(query(), books()[0]!.game) : undefined,
  );
  const status = (): string => {
    const n = found()?.entries.length;
    if (n === undefined) return query().trim() && t('searching');
    return n > 0 ? t('found', { n }) : t('nothing');
  };

  let pause: number | undefined;
  const settle = (): void => {
    if (pause !== undefined) redirect(searchAddress());
  };
  const stopWaiting = (): void => {
    clearTimeout(pause);
    pause = undefined;
  };
  const type = (text: string): void => {
    setQuery(text);
    stopWaiting();
    pause = window.setTimeout(settle, ADDRESS_DELAY_MS);
  };
  createComputed(
    on(route, (now) => {
      stopWaiting();
      if (!asked()) setQuery(now.query.get('q') ?? '');
    }),
  );

  let listScroll = 0;
  const beforeLeaving = (): void => {
    settle();
    if (!asked()) listScroll = scrollY;
  };
  addEventListener('click', beforeLeaving, true);
  onCleanup(() => {
    stopWaiting();
    removeEventListener('click', beforeLeaving, true);
  });
  createEffect(() => scrollTo(0, asked() ? 0 : listScroll));

  return (
    <Switch
      fallback={
        <Page title={t('rules')}>
          <SearchBox query={query()} onType={type} />
          <p class="note ref-status" role="status">
            {status() || (asked() && t('missing', { rule: asked() }))}
          </p>
          <Show
            when={Boolean(found()?.entries.length) && found()}
            fallback={<Contents books={props.books} book={books()[0]!} onChoose={setGame} />}
          >
            {(some) => <Results found={some()} />}
          </Show>
        </Page>
      }
    >
      <Match when={entry()} keyed>
        {(placed) => (
          <EntryPage
            of={placed}
            up={searchAddress()}
            terms={found()?.entries.includes(placed) ? found()?.terms : undefined}
          />
        )}
      </Match>
      <Match when={chart()}>{(shown) => <ChartPage book={shown().book} chart={shown().chart} />}</Match>
    </Switch>
  );
}
