import { type Language, LANGUAGES } from '../core/text';
import type { Placed } from './books';
import { foldLetters } from './fold';
import { plainText } from './links';
import { stem, terms } from './terms';

export interface Passage {
  text: string;
  language?: Language;
}

type Read = Passage & { terms: Set<string> };

const ALIASES = LANGUAGES.length;
const groups = new WeakMap<Placed, Read[][]>();

/** One language's title, answer and further sentences, or the aliases. Each group is read when it is first needed. */
function passagesOf(placed: Placed, group: number): Read[] {
  const { entry, book } = placed;
  const read = (text: string): Read => ({ text, language: LANGUAGES[group], terms: new Set(terms(text)) });
  const sentences = (): string[] => [
    entry.title[group]!,
    entry.answer[group]!,
    ...[entry.detail, entry.example].flatMap((text) => text?.[group]!.split(/\n|(?<=。)|(?<=\.) (?=[A-Z])/) ?? []),
  ];
  const known = groups.get(placed) ?? groups.set(placed, []).get(placed)!;
  return (known[group] ??= (
    group === ALIASES ? (entry.aliases ?? []) : sentences().map((text) => plainText(text, book, group))
  ).map(read));
}

/** The passage that matches best, where that is not the title and answer that a result shows anyway. */
export function bestPassage(placed: Placed, wanted: ReadonlySet<string>, language: number): Passage | undefined {
  const [title, answer, ...rest] = passagesOf(placed, language);
  const count = (has: (term: string) => boolean): number => [...wanted].filter(has).length;
  let most = count((term) => title!.terms.has(term) || answer!.terms.has(term));
  let best: Passage | undefined;
  function consider(passages: Read[], floor: number): void {
    for (const passage of passages) {
      const matched = count((term) => passage.terms.has(term));
      if (matched > Math.max(most, floor)) [most, best] = [matched, passage];
    }
  }
  consider(rest, most);
  // Another language is shown only when the reader's own has little to show.
  const floor = most * 2;
  for (let group = 0; group <= ALIASES && Math.max(most, floor) < wanted.size; group++) {
    if (group !== language) consider(passagesOf(placed, group), floor);
  }
  return best;
}

/** Splits text so that every odd part is a match. */
export function splitAtMatches(text: string, wanted: ReadonlySet<string>): string[] {
  if (wanted.size === 0) return [text];
  // Signs such as … would grow when folded, and move every later match.
  const folded = foldLetters(
    text.replace(/[^ -~ぁ-ヶ一-鿿]/g, (sign) => (foldLetters(sign).length === 1 ? sign : ' ')),
  );
  const marked = Array.from({ length: text.length }, () => false);
  for (const { 0: word, index } of folded.matchAll(/[a-z]+|\d+/g))
    if (wanted.has(stem(word))) marked.fill(true, index, index + word.length);
  const loneCharacters = [...wanted].every((term) => term.length === 1);
  for (let at = 0; at < text.length; at++) {
    if (folded[at]! < 'ァ' || /[ぁ-ゖ]/.test(text[at]!)) continue;
    if (wanted.has(folded.slice(at, at + 2))) marked.fill(true, at, at + 2);
    else if (loneCharacters && wanted.has(folded[at]!)) marked[at] = true;
  }
  const parts = [''];
  for (const [at, mark] of marked.entries()) {
    if (mark !== (parts.length % 2 === 0)) parts.push('');
    parts[parts.length - 1] += text[at]!;
  }
  return parts;
}
