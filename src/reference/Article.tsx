import { createEffect, For, type JSX, Show } from 'solid-js';
import { LANGUAGES } from '../core/text';
import { Icon } from '../ui/Icon';
import { alert, bookmark, spark } from '../ui/icons';
import { inLanguage } from '../ui/language';
import { type Book, lookUp, numbersOf, type Placed } from './books';
import { EntryChips, EntryLink, Prose } from './Prose';
import type { Term } from './relevance';
import { bookmarks, noteRead, toggleBookmark } from './saved';
import { t } from './words';
import './reference.css';

export const Section = (props: { title: string; children: JSX.Element }): JSX.Element => (
  <section class="ref-section">
    <h2>{props.title}</h2>
    {props.children}
  </section>
);

export const Edition = (props: { book: Book }): JSX.Element => (
  <footer class="note ref-edition">
    <p>
      {inLanguage(props.book.name)} · {inLanguage(props.book.version)}
    </p>
    <p>{t('notice')}</p>
  </footer>
);

export const BookmarkButton = (props: { id: string }): JSX.Element => (
  <button
    class="button square ref-bookmark"
    aria-label={t('bookmark')}
    aria-pressed={bookmarks().includes(props.id)}
    onClick={() => toggleBookmark(props.id)}
  >
    <Icon of={bookmark} />
  </button>
);

/** An entry below its title, the same on a page and in a sheet. */
export function Article(props: { of: Placed; terms?: readonly Term[] }): JSX.Element {
  const entry = (): Placed['entry'] => props.of.entry;
  const related = (): Placed[] => entry().related?.flatMap((id) => lookUp([props.of.book], id) ?? []) ?? [];
  createEffect(() => noteRead(entry().id));
  return (
    <article class="stack ref-article">
      <div class="ref-answer">
        <Prose text={entry().answer} of={props.of} terms={props.terms} />
      </div>
      <Prose text={entry().detail} of={props.of} terms={props.terms} />
      <Show when={entry().example}>
        <div class="ref-aside">
          <b>{t('example')}</b>
          <Prose text={entry().example} of={props.of} terms={props.terms} />
        </div>
      </Show>
      <Show when={entry().unconfirmed}>
        <div class="ref-aside ref-doubt">
          <b>
            <Icon of={alert} />
            {t('unconfirmed')}
          </b>
          <Prose text={entry().unconfirmed} of={props.of} />
        </div>
      </Show>
      <Show when={entry().tryIt}>
        {(address) => (
          <a class="button primary" href={address().replace(/^#?\/?/, '#/')}>
            <Icon of={spark} />
            {t('tryIt')}
          </a>
        )}
      </Show>
      <Show when={related().length}>
        <Section title={t('related')}>
          <EntryChips entries={related()} />
        </Section>
      </Show>
      <Show when={numbersOf(entry()).length}>
        <Section title={t('sources')}>
          <div class="ref-numbers">
            <For each={numbersOf(entry())}>
              {(rule) => {
                const to = lookUp([props.of.book], rule);
                return to && to !== props.of ? <EntryLink to={to}>{rule}</EntryLink> : <span>{rule}</span>;
              }}
            </For>
          </div>
        </Section>
      </Show>
      <Section title={t('names')}>
        <ul>
          <For each={LANGUAGES}>{(language, at) => <li lang={language}>{entry().title[at()]}</li>}</For>
        </ul>
      </Section>
      <Edition book={props.of.book} />
    </article>
  );
}
