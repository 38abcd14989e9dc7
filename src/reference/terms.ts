import { foldLetters } from './fold';
import { remembered } from './remembered';

const STOP_WORDS = new Set(
  `a about am an and any are as at be by can could do does for from get happen happens has have how i if in is it its me
  mean means my of on or our rule rules s should so still t than that the their them there they this to was we what
  when where which who why will with work works would you your`.split(/\s+/),
);

/** Chinese characters that ask or connect, and say nothing of the subject. */
const STOP_CHARACTERS =
  /可不可以|能不能|要不要|會不會|有沒有|可以|什麼|怎[麼樣]辦?|如何|是否|請問|意思|意味|還能|[去在]?哪裡?|[嗎呢的了是吧啊還就才也都我你]/g;

const IRREGULAR: Record<string, string> = {
  broke: 'break',
  broken: 'break',
  lost: 'lose',
  won: 'win',
  drew: 'draw',
  drawn: 'draw',
  left: 'leave',
  paid: 'pay',
  chosen: 'choose',
};

/** Enough stemming that tap, taps, tapped and tapping meet. */
export const stem = remembered((word) =>
  (Object.hasOwn(IRREGULAR, word) ? IRREGULAR[word]! : word)
    .replace(/(?<=..)ie[sd]$/, 'y')
    .replace(/(?<=..[^s])s$/, '')
    .replace(/(?<=...)(ing|ed)$/, '')
    .replace(/(?<=...)e$/, '')
    .replace(/(?<=..)([a-z])\1$/, '$1'),
);

const RUN = /[a-z]+|\d+|[α-ω]|[ァ-ヶー]+|[一-鿿々]+/g;

/**
 * The terms that text is searched by. Japanese and Chinese have no spaces, so they give overlapping pairs
 * of characters, and each Han character or Greek letter alone.
 */
export function terms(text: string): string[] {
  const found: string[] = [];
  for (const run of foldLetters(text).replace(/・/g, '').replace(STOP_CHARACTERS, ' ').match(RUN) ?? []) {
    if (isLatin(run)) {
      if (!STOP_WORDS.has(run)) found.push(stem(run));
      continue;
    }
    const kana = run >= 'ァ' && run < '一';
    for (let at = 0; at < run.length; at++) {
      if (!kana) found.push(run[at]!);
      if (at > 0) found.push(run.slice(at - 1, at + 1));
    }
  }
  return found;
}

export const isLatin = (term: string): boolean => term < '{';

export const isLone = (term: string): boolean => term.length === 1 && !isLatin(term);

/** In a Japanese sentence hiragana is grammar; the subject is in kanji and katakana. */
export const withoutGrammar = (text: string): string => text.replace(/[ぁ-ゖ]+/g, ' ');
