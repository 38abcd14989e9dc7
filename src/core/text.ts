import type { Seat } from './seats';

export const LANGUAGES = ['en', 'ja', 'zh-Hant'] as const;
export type Language = (typeof LANGUAGES)[number];

/** One thing said in each of LANGUAGES. They stand side by side, so a missing one is a type error. */
export type Text = readonly [en: string, ja: string, zh: string];
export type Words<Key extends string = string> = Record<Key, Text>;

/** Something to say, kept as a key and values so that it can be read later in any language. */
export interface Message {
  key: string;
  values?: Values;
}

/** `{ seat }` stands for that player's name; a string is users' own text and is shown as it is. */
export type Value = string | number | { seat: Seat } | Message;
export type Values = Record<string, Value>;

export const message = (key: string, values?: Values): Message => (values ? { key, values } : { key });
