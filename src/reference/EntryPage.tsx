import { For, type JSX, Show } from 'solid-js';
import type { Chart } from '../core/entry';
import { inLanguage } from '../ui/language';
import { Page } from '../ui/Page';
import { RuleLink } from '../ui/RuleLink';
import { Article, BookmarkButton, Edition } from './Article';
import type { Book, Placed } from './books';
import { EntryLink } from './Prose';
import type { Term } from './relevance';
import { t } from './words';

export function EntryPage(props: { of: Placed; up: string; terms?: readonly Term[] }): JSX.Element {
  const beside = (offset: number): Placed | undefined => {
    const { entries } = props.of.book;
    const placed = entries[entries.indexOf(props.of) + offset];
    return placed?.chapter === props.of.chapter && !placed.chapter.index ? placed : undefined;
  };
  return (
    <Page title={inLanguage(props.of.entry.title)} up={props.up}>
      <div class="ref-where">
        <p class="note">
          {inLanguage(props.of.book.name)} › {inLanguage(props.of.chapter.title)}
        </p>
        <BookmarkButton id={props.of.entry.id} />
      </div>
      <Article of={props.of} terms={props.terms} />
      <div class="row ref-beside">
        <For each={[-1, 1]}>
          {(offset) => (
            <Show when={beside(offset)}>
              {(placed) => (
                <EntryLink class="button outline" to={placed()}>
                  <small>{t(offset < 0 ? 'previous' : 'next')}</small> {inLanguage(placed().entry.title)}
                </EntryLink>
              )}
            </Show>
          )}
        </For>
      </div>
    </Page>
  );
}

export const chartAddress = (book: Book, chart: Chart): string => `rules/chart/${book.game}/${chart.id}`;

export const ChartPage = (props: { book: Book; chart: Chart }): JSX.Element => (
  <Page title={inLanguage(props.chart.title)} up="rules">
    <ol class="ref-chart">
      <For each={props.chart.steps}>
        {(step) => (
          <li classList={{ 'ref-branch': Boolean(step.when) }}>
            <div>
              <Show when={step.when}>{(when) => <p class="ref-when">{inLanguage(when())}</p>}</Show>
              {inLanguage(step.label)}
            </div>
            <RuleLink game={props.book.game} rule={step.rule} />
          </li>
        )}
      </For>
    </ol>
    <Edition book={props.book} />
  </Page>
);
