import { createSignal, For, type JSX, Show } from 'solid-js';
import type { Chapter } from '../core/entry';
import type { Listing } from '../match/types';
import { Choice } from '../ui/Choice';
import { Icon } from '../ui/Icon';
import { flag, forward } from '../ui/icons';
import { inLanguage, language } from '../ui/language';
import { Edition, Section } from './Article';
import { type Book, lookUp, type Placed } from './books';
import { chartAddress } from './EntryPage';
import { EntryChips, EntryLink } from './Prose';
import { bookmarks, recents } from './saved';
import { t } from './words';

/** Outlives the screen, so that Back from an entry finds its chapter still open. */
const unfolded = new Set<Chapter>();

function ChapterList(props: { book: Book; chapter: Chapter }): JSX.Element {
  const [open, setOpen] = createSignal(unfolded.has(props.chapter));
  const entries = (): Placed[] => {
    const inOrder = props.book.entries.filter(({ chapter }) => chapter === props.chapter);
    if (!props.chapter.index) return inOrder;
    const { compare } = new Intl.Collator(language());
    return inOrder.toSorted((a, b) => compare(inLanguage(a.entry.title), inLanguage(b.entry.title)));
  };
  return (
    <details
      class="ref-chapter"
      open={open()}
      onToggle={(event) => unfolded[setOpen(event.currentTarget.open) ? 'add' : 'delete'](props.chapter)}
    >
      <summary>
        <span>{inLanguage(props.chapter.title)}</span>
        <span class="note">{props.chapter.entries.length}</span>
        <Icon of={forward} />
      </summary>
      <ul classList={{ 'ref-index': props.chapter.index }}>
        <For each={open() && entries()}>
          {(placed) => (
            <li>
              <EntryLink to={placed}>
                {inLanguage(placed.entry.title)}
                {/* Most cards on the table are in Japanese, whatever the players speak. */}
                <Show when={props.chapter.index && language() !== 'ja'}>
                  <small lang="ja">{placed.entry.title[1]}</small>
                </Show>
              </EntryLink>
            </li>
          )}
        </For>
      </ul>
    </details>
  );
}

function Saved(props: { title: string; ids: string[]; books: readonly Book[] }): JSX.Element {
  const entries = (): Placed[] => props.ids.flatMap((id) => lookUp(props.books, id) ?? []);
  return (
    <Show when={entries().length}>
      <Section title={props.title}>
        <EntryChips entries={entries()} />
      </Section>
    </Show>
  );
}

/** All that can be reached without typing. */
export const Contents = (props: {
  games: readonly Listing[];
  books: readonly Book[];
  book: Book;
  onChoose(game: Listing): void;
}): JSX.Element => (
  <>
    <Saved title={t('bookmarks')} ids={bookmarks()} books={props.books} />
    <Saved title={t('recent')} ids={recents().filter((id) => !bookmarks().includes(id))} books={props.books} />
    <div class="ref-games">
      <Choice
        label={t('game')}
        options={props.games}
        name={(game) => inLanguage(game.name)}
        chosen={(game) => game.id === props.book.game}
        onChoose={props.onChoose}
      />
    </div>
    <Show when={lookUp([props.book], props.book.firstGame)}>
      {(guide) => (
        <EntryLink class="button primary" to={guide()}>
          <Icon of={flag} />
          {t('firstGame')}
        </EntryLink>
      )}
    </Show>
    <Show when={props.book.charts.length}>
      <Section title={t('charts')}>
        <div class="chips">
          <For each={props.book.charts}>
            {(chart) => (
              <a class="button" href={`#/${chartAddress(props.book, chart)}`}>
                {inLanguage(chart.title)}
              </a>
            )}
          </For>
        </div>
      </Section>
    </Show>
    <Section title={t('contents')}>
      <For each={props.book.chapters}>{(chapter) => <ChapterList book={props.book} chapter={chapter} />}</For>
    </Section>
    <Edition book={props.book} />
  </>
);
