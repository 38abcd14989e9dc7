import { createContext, For, Index, type JSX, useContext } from 'solid-js';
import type { Text } from '../core/text';
import { inLanguage } from '../ui/language';
import type { Placed } from './books';
import { pieces } from './links';
import { splitAtMatches } from './passage';
import type { Term } from './relevance';
import { languageIndex } from './words';

/** Set inside a sheet, where following a link must not leave the game. */
export const OpenInPlace = createContext<(to: Placed) => void>();

export function EntryLink(props: { to: Placed; class?: string; children?: JSX.Element }): JSX.Element {
  const open = useContext(OpenInPlace);
  return (
    <a
      class={props.class}
      href={`#/rules/${props.to.entry.id}`}
      onClick={(event) => {
        if (!open) return;
        event.preventDefault();
        open(props.to);
      }}
    >
      {props.children ?? inLanguage(props.to.entry.title)}
    </a>
  );
}

export const EntryChips = (props: { entries: readonly Placed[] }): JSX.Element => (
  <div class="ref-chips">
    <For each={props.entries}>{(placed) => <EntryLink class="button" to={placed} />}</For>
  </div>
);

export const Marked = (props: { text: string; terms?: readonly Term[] }): JSX.Element => (
  <Index each={props.terms ? splitAtMatches(props.text, props.terms) : [props.text]}>
    {(part, at) => (at % 2 ? <mark>{part()}</mark> : <>{part()}</>)}
  </Index>
);

/** Paragraphs of an entry, with their links and the words that were searched for. */
export const Prose = (props: { text?: Text; of: Placed; terms?: readonly Term[] }): JSX.Element => (
  <For each={props.text && inLanguage(props.text).split('\n')}>
    {(paragraph) => (
      <p>
        <For each={pieces(paragraph, props.of.book, languageIndex())}>
          {({ text, to }) =>
            to && to !== props.of ? <EntryLink to={to}>{text}</EntryLink> : <Marked text={text} terms={props.terms} />
          }
        </For>
      </p>
    )}
  </For>
);
