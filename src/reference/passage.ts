import { type Language, LANGUAGES } from '../core/text';
import type { Placed } from './books';
import { foldLetters } from './fold';
import { plainText } from './links';
import { stem, terms } from './terms';

export interface Passage {
  text: string;
  language?: Language;
}

const split = new WeakMap<Placed, (Passage & { terms: Set<string> })[][]>();

/** An entry's title and answer, then each further sentence, by language. The last group is its aliases. */
function passagesOf(placed: Placed): (Passage & { terms: Set<string> })[][] {
  const { entry, book } = placed;
  const read = (text: string, language?: Language): Passage & { terms: Set<string> } => ({
    text,
    language,
    terms: new Set(terms(text)),
  });
  if (!split.has(placed))
    split.set(placed, [
      ...LANGUAGES.map((language, at) =>
        [
          entry.title[at]!,
          entry.answer[at]!,
          ...[entry.detail, entry.example].flatMap((text) => text?.[at]!.split(/\n|(?<=。)|(?<=\.) (?=[A-Z])/) ?? []),
        ].map((text) => read(plainText(text, book, at), language)),
      ),
      entry.aliases?.map((alias) => read(alias)) ?? [],
    ]);
  return split.get(placed)!;
}

/** The passage that matches best, where that is not the title and answer that a result shows anyway. */
export function bestPassage(placed: Placed, wanted: ReadonlySet<string>, language: number): Passage | undefined {
  const groups = passagesOf(placed);
  const [title, answer, ...rest] = groups[language]!;
  const count = (has: (term: string) => boolean): number => [...wanted].filter(has).length;
  let most = count((term) => title!.terms.has(term) || answer!.terms.has(term));
  let best: Passage | undefined;
  // Another language is shown only when the reader's own has little to show.
  for (const [passages, margin] of [[rest, 1] as const, [groups.toSpliced(language, 1).flat(), 2] as const]) {
    const floor = most * margin;
    for (const passage of passages) {
      const matched = count((term) => passage.terms.has(term));
      if (matched > Math.max(most, floor)) [most, best] = [matched, passage];
    }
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
