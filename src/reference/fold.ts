import { FORMS } from './forms';

const TRADITIONAL = new Map(
  FORMS.split(/\s/).flatMap((forms) => Array.from(forms.slice(1), (form) => [form, forms[0]!] as const)),
);

const HIRAGANA_TO_KATAKANA = 0x60;

/** Gives each letter one spelling, and keeps the spaces and marks between words. */
export const foldLetters = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    // Only Latin letters lose their accents: the same stripping would turn ブ into フ.
    .replace(/[à-ž]/g, (letter) => letter.normalize('NFD')[0]!)
    .replace(/[ぁ-ゖ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) + HIRAGANA_TO_KATAKANA))
    .replace(/(?<=[ァ-ヶ])[-‐-―−]/g, 'ー')
    .replace(/[一-鿿]/g, (character) => TRADITIONAL.get(character) ?? character);

/** What two ways of typing one name share: its folded letters, without spaces or punctuation. */
export const fold = (text: string): string => foldLetters(text).replace(/[\s\p{P}\p{Cf}]/gu, '');
