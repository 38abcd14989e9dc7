import { type Language, LANGUAGES } from '../core/text';
import type { Placed } from './books';
import { plainText } from './links';
import type { Term } from './relevance';
import { remembered } from './remembered';

export interface Passage {
  text: string;
  language?: Language;
}

const ALIASES = LANGUAGES.length;

/** One language's title, answer and further sentences, or the aliases. Each group is read when it is first needed. */
const passagesOf = remembered(({ entry, book }: Placed) =>
  remembered((group: number): Passage[] => {
    if (group === ALIASES) return entry.aliases?.map((text) => ({ text })) ?? [];
    const sentences = [entry.detail, entry.example].flatMap(
      (text) => text?.[group]!.split(/\n|(?<=。)|(?<=\.) (?=[A-Z])/) ?? [],
    );
    return [entry.title[group]!, entry.answer[group]!, ...sentences].map((text) => ({
      text: plainText(text, book, group),
      language: LANGUAGES[group],
    }));
  }),
);

/** The passage that matches best, where that is not the title and answer that a result shows anyway. */
export function bestPassage(placed: Placed, wanted: readonly Term[], language: number): Passage | undefined {
  const [title, answer, ...rest] = passagesOf(placed)(language);
  const count = (text: string): number => wanted.filter(({ pattern }) => text.search(pattern) >= 0).length;
  let most = count(`${title!.text}\n${answer!.text}`);
  let best: Passage | undefined;
  function consider(passages: Passage[], floor: number): void {
    for (const passage of passages) {
      const matched = most < wanted.length ? count(passage.text) : 0;
      if (matched > Math.max(most, floor)) [most, best] = [matched, passage];
    }
  }
  consider(rest, most);
  // Another language is shown only when the reader's own has little to show.
  const floor = most * 2;
  for (let group = 0; group <= ALIASES && Math.max(most, floor) < wanted.length; group++) {
    if (group !== language) consider(passagesOf(placed)(group), floor);
  }
  return best;
}

/** Splits text so that every odd part is a match. Lone Han characters are marked only where nothing longer is sought. */
export function splitAtMatches(text: string, wanted: readonly Term[]): string[] {
  const longer = wanted.filter(({ lone }) => !lone);
  const spans = (longer.length > 0 ? longer : wanted)
    .flatMap(({ pattern }) =>
      Array.from(text.matchAll(pattern), ({ 0: word, index }) => [index, index + word.length] as const),
    )
    .sort(([a], [b]) => a - b);
  const cuts: number[] = [];
  for (const [from, to] of spans) {
    if (from <= (cuts.at(-1) ?? -1)) cuts.push(Math.max(cuts.pop()!, to));
    else cuts.push(from, to);
  }
  return [0, ...cuts].map((from, at) => text.slice(from, cuts[at]));
}
