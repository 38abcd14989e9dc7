import { type Language, LANGUAGES, type Text, type Words } from '../core/text';
import { preference } from './preference';

/** Readers of simplified Chinese get the Traditional text, which is closer than English. */
const fromBrowser = (): Language =>
  (globalThis.navigator?.languages ?? [])
    .map((tag) => LANGUAGES.find((known) => known.slice(0, 2) === tag.slice(0, 2)))
    .find(Boolean) ?? 'en';

export const [language, setLanguage] = preference('language', LANGUAGES, fromBrowser());

export const inLanguage = (text: Text): string => text[LANGUAGES.indexOf(language())]!;

export type Blanks = Record<string, string | number>;

/** Fills `{name}`, and `{n|shield|shields}` for English plurals, in one pass so that users' text stays as typed. */
export const fill = (text: Text, blanks: Blanks = {}): string =>
  inLanguage(text).replace(/\{(\w+)(?:\|(.*?)\|(.*?))?\}/g, (_, name: string, one?: string, many?: string) =>
    one === undefined ? String(blanks[name] ?? '') : blanks[name] === 1 ? one : many!,
  );

/** `const t = wording(words)`, then `t('key', { n: 2 })`. */
export const wording =
  <Key extends string>(words: Words<Key>) =>
  (key: Key, blanks?: Blanks): string =>
    fill(words[key], blanks);
