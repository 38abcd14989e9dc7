import type { Text } from './text';

/** One page of the rule reference. In any text, `[[id]]` or `[[506.3b]]` links to another entry. */
export interface Entry {
  /** Its address, `#/rules/ID`; unique over all games. */
  id: string;
  title: Text;
  /** The answer in a sentence or two. */
  answer: Text;
  /** Paragraphs are split by a line break. */
  detail?: Text;
  example?: Text;
  /** The official rule or ruling numbers that it explains, its main one first. */
  rules?: readonly string[];
  /** Further numbers that it rests on, and that other entries explain. */
  cites?: readonly string[];
  related?: readonly string[];
  /** What no source confirms. */
  unconfirmed?: Text;
  /** Slang, abbreviations, old terms and questions that should find it, in any language. */
  aliases?: readonly string[];
  /** The address of a tool with this situation set up. */
  tryIt?: string;
}

export interface Chapter {
  title: Text;
  entries: readonly Entry[];
  /** Browsed as an index sorted by title. */
  index?: boolean;
}

/** A procedure as the reference draws it, made from the step definitions that the table runs. */
export interface Chart {
  id: string;
  title: Text;
  steps: readonly { label: Text; rule: string; when?: Text }[];
}

export interface Rulebook {
  /** The edition of the rules that the entries follow. */
  version: Text;
  /** The id of the entry that teaches a first game. */
  firstGame: string;
  chapters: readonly Chapter[];
  charts: readonly Chart[];
}
