import { FORMS } from './forms';

const FAMILIES = FORMS.trim().split(/\s/);
const FAMILY_OF = new Map(FAMILIES.flatMap((forms) => Array.from(forms, (form) => [form, forms] as const)));
const OTHER_FORMS = new RegExp(`[${FAMILIES.map((forms) => forms.slice(1)).join('')}]`, 'g');

/** Every way in which a Han character is written. */
export const formsOf = (character: string): string => FAMILY_OF.get(character) ?? character;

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
    .replace(OTHER_FORMS, (form) => formsOf(form)[0]!);

export const withoutMarks = (text: string): string => text.replace(/[\s\p{P}\p{Cf}]/gu, '');

/** What two ways of typing one name share: its folded letters, without spaces or punctuation. */
export const fold = (text: string): string => withoutMarks(foldLetters(text));
