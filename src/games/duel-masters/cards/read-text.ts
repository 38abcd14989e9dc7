// Reads a card's own keywords and triggers from its text. In doubt it asks (`maybe`); it never guesses a fact.
import { type Ability, type Face, type Moment, MOMENTS } from '../rules/face';
import { english } from './reading/english';
import type { Grammar, Trait, Wording } from './reading/grammar';
import { japanese } from './reading/japanese';
import { type Paragraph, paragraphs } from './reading/paragraphs';

/** Several times the longest real card. Longer text is left unread. */
export const MAX_TEXT = 4000;
const MAX_SENTENCE = 600;

interface Reading {
  grammar: Grammar;
  facts: Set<Trait>;
  maybe: Set<Trait>;
  face: Face;
  understood: boolean;
}

/** Notes each wording that fits, and says whether any did. */
function note(reading: Reading, wordings: readonly Wording[], text: string, sure: boolean): boolean {
  let found = false;
  for (const [plain, narrowed, ...traits] of wordings) {
    const isPlain = plain?.test(text);
    if (!isPlain && !narrowed?.test(text)) continue;
    for (const trait of traits) (sure && isPlain ? reading.facts : reading.maybe).add(trait);
    found = true;
  }
  return found;
}

/** Says whether the keyword is a known one. */
function readKeyword(reading: Reading, keyword: string, sure: boolean): boolean {
  const { grammar, face } = reading;
  const attacker = grammar.powerAttacker.exec(keyword);
  if (sure && attacker?.[1]) face.powerAttacker = Math.min(1e9, (face.powerAttacker ?? 0) + Number(attacker[1]));
  else if (attacker || grammar.changesPower.test(keyword)) face.powerVaries = true;
  const ninja = grammar.ninjaStrike.exec(keyword);
  if (sure && ninja) face.ninjaMana = Math.min(1e9, Number(ninja[1]));
  const evolves = grammar.evolution.test(keyword);
  if (sure && evolves) face.evolution = true;
  return note(reading, grammar.keywords, keyword, sure) || !!attacker || evolves;
}

function readSentences(reading: Reading, text: string, sure: boolean): void {
  const { grammar } = reading;
  const inPlay = !grammar.playsItself.test(text);
  for (const [at, whole] of text.replace(/ ?§/g, '').split(grammar.sentenceEnd).entries()) {
    const sentence = whole.replace(/[.。 ]+$/, '');
    if (sentence.length > MAX_SENTENCE) {
      reading.understood = false;
      continue;
    }
    // A later sentence belongs to the first one's effect, unless it states something about the card on its own.
    const first = sure && at === 0;
    for (const { event, leads } of grammar.events(sentence)) {
      const itself = /this creature|このクリーチャー/.test(event);
      note(reading, grammar.moments, event, first && leads && (inPlay || itself));
    }
    note(reading, grammar.statements, sentence, first);
    note(reading, grammar.statements, sentence.replace(...grammar.group), false);
    for (const granted of grammar.grants(sentence)) readKeyword(reading, granted, false);
    if (grammar.changesPower.test(sentence)) reading.face.powerVaries = true;
  }
}

/** Says whether the paragraph only announces a condition, which the next one then stands under. */
function readParagraph(reading: Reading, paragraph: Paragraph, sure: boolean): boolean {
  const { grammar } = reading;
  const text = grammar.tidy(paragraph.text);
  const reminder = grammar.tidy(paragraph.reminder);
  if (grammar.damaged.test(text)) reading.understood = false;
  const heading = grammar.heading.exec(text)?.slice(1);
  const rest = heading?.pop() ?? '';
  const keyword = heading?.join('').replace(/'/g, '').trim() ?? '';
  if (!keyword || grammar.sentence.test(keyword)) {
    const listed = text.split(/[,、/] ?/).map((item) => item.replace(/[§.。]/g, '').trim());
    if (grammar.inert.test(text)) return false;
    if (grammar.sentence.test(text)) readSentences(reading, text, sure);
    else if (!listed.map((item) => readKeyword(reading, item, sure)).every(Boolean)) reading.understood = false;
    return grammar.announces.test(text);
  }
  // Oni End is declared only where it plays the card; elsewhere it is a condition like any other.
  const condition = /^(?:oni ?end|鬼エンド)$/.test(keyword) && !grammar.playsItself.test(rest + reminder);
  const known = !condition && (readKeyword(reading, keyword, sure) || grammar.inert.test(keyword));
  const gate = grammar.gate.test(text.replace(/[{}[\]$]/g, '')) || (!known && grammar.gate.test(reminder));
  const said = grammar.sentence.test(rest) || /"|「/.test(rest);
  // An unfamiliar keyword may state its timing nowhere but in its reminder.
  if (!known && !gate) readSentences(reading, reminder, sure);
  if (!said && (gate || !known)) readKeyword(reading, rest.replace(/§/g, '').trim(), false);
  if (said && (gate || !known)) readSentences(reading, rest, sure && !gate);
  if (!known && !said && !reminder && !gate) reading.understood = false;
  return gate && !rest;
}

function readSide(side: Paragraph[], grammar: Grammar): Face {
  const reading: Reading = { grammar, facts: new Set(), maybe: new Set(), face: {}, understood: true };
  let gated = false;
  let under = false;
  let hyperMode = false;
  for (const paragraph of side) {
    if (/^(?:-{3,}|ハイパーモード§?)$/.test(paragraph.text)) {
      hyperMode = true;
      continue;
    }
    // Without its icon, a sentence after a conditional ability may be that condition's second one.
    under = gated || (under && !paragraph.bullet && grammar.sentence.test(paragraph.text.replace(/[§:—-].*/, '')));
    const choice = /^:?[►▶▷]/.test(paragraph.text);
    gated = readParagraph(reading, paragraph, !under && !hyperMode && !choice);
  }
  const { face, facts } = reading;
  const isMoment = (trait: Trait): trait is Moment => (MOMENTS as readonly Trait[]).includes(trait);
  const abilities = [...facts].filter((trait): trait is Ability => !isMoment(trait));
  const triggers = [...facts].filter(isMoment);
  const maybe = [...reading.maybe].filter((trait) => !facts.has(trait));
  if (abilities.length) face.abilities = abilities;
  if (triggers.length) face.triggers = triggers;
  if (maybe.length) face.maybe = maybe;
  // A condition with nothing under it has lost its text.
  if (reading.understood && !gated) face.read = true;
  return face;
}

/** Only what the text says is set. No text at all says nothing: the caller knows whether the card has none. */
export function readText(text: string): Face {
  if (!text.trim() || text.length > MAX_TEXT) return {};
  const all = paragraphs(text);
  const kana = text.normalize('NFKC').match(/[ぁ-ヺ]/g)?.length ?? 0;
  const grammar = kana > (text.match(/[a-z]/g)?.length ?? 0) / 2 ? japanese : english;
  const half = all.findIndex((paragraph) => /^(?:twinpact|={3,})$/.test(paragraph.text));
  if (half < 0) return readSide(all, grammar);
  const other = { ...readSide(all.slice(half + 1), grammar), kind: 'spell' as const };
  return { ...readSide(all.slice(0, half), grammar), twinpact: true, other };
}
