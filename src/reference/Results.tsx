import { createMemo, createSignal, Index, type JSX, Show } from 'solid-js';
import { inLanguage } from '../ui/language';
import { numbersOf, type Placed } from './books';
import { plainText } from './links';
import { bestPassage } from './passage';
import { Marked } from './Prose';
import type { Term } from './relevance';
import type { Found } from './search';
import { languageIndex, t } from './words';

/** What fits above a phone's keyboard. Drawing no more keeps each keystroke cheap. */
const WHILE_TYPING = 3;
const AT_FIRST = 8;
const MORE = 20;

/** Outlives the list, so that Back from an entry finds it as long as it was. */
const [extended, extend] = createSignal<{ found: Found; limit: number }>();

function Result(props: { of: Placed; terms: readonly Term[] }): JSX.Element {
  const passage = createMemo(() => bestPassage(props.of, props.terms, languageIndex()));
  return (
    <a
      class="box ref-result"
      href={`#/rules/${props.of.entry.id}`}
      data-testid="rule-result"
      data-game={props.of.book.game}
      data-rules={numbersOf(props.of.entry).join(' ')}
    >
      <b>{inLanguage(props.of.entry.title)}</b>
      <p>
        <Marked
          text={plainText(inLanguage(props.of.entry.answer), props.of.book, languageIndex())}
          terms={props.terms}
        />
      </p>
      <Show when={passage()}>
        {(shown) => (
          <p class="ref-passage" lang={shown().language}>
            <Marked text={shown().text} terms={props.terms} />
          </p>
        )}
      </Show>
      <small>
        {[
          inLanguage(props.of.book.name),
          inLanguage(props.of.chapter.title),
          numbersOf(props.of.entry)[0],
          props.of.entry.unconfirmed && t('unconfirmed'),
        ]
          .filter(Boolean)
          .join(' · ')}
      </small>
    </a>
  );
}

export function Results(props: { found: Found; typing: boolean }): JSX.Element {
  const limit = (): number =>
    props.typing ? WHILE_TYPING : extended()?.found === props.found ? extended()!.limit : AT_FIRST;
  // A space or a small word changes no term, and so redraws no result that stays in its place.
  const terms = createMemo(() => props.found.terms, [], {
    equals: (a, b) => a.length === b.length && a.every((term, at) => term === b[at]),
  });
  return (
    <>
      <ol class="ref-results">
        <Index each={props.found.entries.slice(0, limit())}>
          {(placed) => (
            <li>
              <Result of={placed()} terms={terms()} />
            </li>
          )}
        </Index>
      </ol>
      <Show when={!props.typing && props.found.entries.length > limit()}>
        <button class="button" onClick={() => extend({ found: props.found, limit: limit() + MORE })}>
          {t('more')}
        </button>
      </Show>
    </>
  );
}
