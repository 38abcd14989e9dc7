// A first guess at the abilities and clauses of Japanese, English or Chinese text. The players correct it.
import { type Clause, type Link, MAX_COUNT } from './state';

const OPENERS: [Link, RegExp][] = [
  [
    'if-you-dont',
    /^(?:if (?:you|they|he|she|your opponent) (?:don'?t|do not|doesn'?t|does not|didn'?t)(?: do so)?,|そうしな(?:ければ|かったら|かった場合|い場合)|(?:如果|若)你?[不沒未]有?(?:這麼|這樣|如此)做)/,
  ],
  [
    'if-you-do',
    /^(?:if (?:you|they|he|she|your opponent) (?:do|does|did)(?: so)?(?:,| (?=draw|destroy|put|return|discard|choose|you ))|そうした(?:ら|場合|なら)|(?:如果|若)?你?(?:這麼|這樣|如此)做)/,
  ],
  [
    'otherwise',
    /^(?:otherwise|if not,|if it(?: isn'?t|'s not),|そうでな(?:ければ|い場合|いなら)|それ以外(?:のカード)?(?:の場合|なら|であれば)|さもなければ|否則|不然)/,
  ],
  ['then', /^(?:(?:and )?then\b|afterwards?|after that\b|その(?:後|あと)|然後|之後|其後|接著|隨後|此後)/],
];
const MAY = /\bmay\b|[てで]も?(?:よい|良い|いい)|(?<!不)可(?!能)/;
const CONDITION =
  /(?:^|[,:—] ?|\b(?:then|do) )if (?!able|you can)|\w if (?!able|you can|it were)|(?<!可能(?:であ)?)(?:れば(?!なら|いけ)|なら(?!な|ず))|(?:たら|だら|場合)、|場合に?は|如果(?!可能|可以)|若(?!可能|可以)|的話|的場合/;
const THIS_WAY = /this way|こうして|この効果で|[以用]此方[式法]|因此效果|藉此/;
const FOR_EACH = /for each|につき|每/;
const THE_REST = /the rest\b|^then,? shuffle|残り|山札をシャッフル|其餘|剩[下餘]|洗牌/;
const OPENS_DECK =
  /search your deck|(?:look at|reveal) the top|山札を見|山札の上から.*(?:見る|表向きに)|(?:查看|搜尋).*牌庫/;
const TIE = /there's a tie|どちらか/;
const TRIGGER = /\bwhen|\bat the |[時當]|とき|はじめに|終わりに/;
const QUOTED = /「[^」]*」|《[^》]*》|"[^"]*"|“[^”]*”/g;
const SENTENCE_END = /[。｡]|(?<!\b(?:[A-Z]|Jr|Dr|Mr|No))\.(?=\s)|(?<=\.")(?= [A-Z])/g;
const THEN_INSIDE = /[,，、]\s*(?=(?:and )?then\b|その(?:後|あと)|そうした|然後|之後|接著)/gi;

/** Names and quoted abilities say nothing about the clause that holds them. Positions stay as they are. */
const unquoted = (text: string): string =>
  text.replace(QUOTED, (quote) =>
    /\.["”]$/.test(quote) ? `${'_'.repeat(quote.length - 2)}."` : '_'.repeat(quote.length),
  );

const plain = (text: string): string => unquoted(text).normalize('NFKC').toLowerCase().replace(/’/g, "'");

/** The places inside the text where the pattern ends. */
const places = (text: string, pattern: RegExp): number[] =>
  [...unquoted(text).matchAll(pattern)]
    .map((found) => found.index + found[0].length)
    .filter((at) => text.slice(at).trim());

const cut = (text: string, pattern: RegExp): string[] =>
  [0, ...places(text, pattern)].map((from, at, all) => text.slice(from, all[at + 1]).trim()).filter(Boolean);

/** Where the players may split a clause further. */
export const splitPlaces = (text: string): number[] => places(text, /[。、，；：;:]|[.,](?=\s)| (?=and )/g);

/** What the wording of one clause says about it. */
export function guess(text: string): Clause {
  const said = plain(text);
  const [link = 'next', opener] = OPENERS.find(([, pattern]) => pattern.test(said)) ?? [];
  const rest = opener ? said.replace(opener, '').replace(/^的話/, '').trimStart() : said;
  const clause: Clause = { link, text };
  if (MAY.test(rest)) clause.may = true;
  const conditional = CONDITION.test(rest);
  const counting = rest.split(/[,、]/).find((part) => THIS_WAY.test(part));
  if (counting && (link === 'next' || link === 'then')) {
    if (FOR_EACH.test(counting) && !conditional) return { ...clause, link: 'moved' };
    const needs = Number(/(\d+)(?: or more)? ?(?:creatures?|cards?|shields?|[体枚つ隻張個])/.exec(counting)?.[1]);
    if (conditional && needs > 0 && needs <= MAX_COUNT && !/or (?:less|fewer)|以下/.test(counting))
      return { ...clause, link: 'moved', needs };
  }
  return conditional ? { ...clause, condition: true } : clause;
}

function sentenceClauses(sentence: string): Clause[] {
  const clauses = cut(sentence, THEN_INSIDE).map(guess);
  const [head, last] = [clauses[0]!, clauses.at(-1)!];
  // Japanese puts one "may" at the end of all that it covers; English and Chinese put it first.
  if (last !== head && last.may && !head.may && !last.condition && /[てで]も?[よ良い]い/.test(last.text!)) {
    head.may = true;
    delete last.may;
  }
  for (const clause of clauses.slice(1)) if (head.may && !clause.may && clause.link === 'then') clause.link = 'and';
  return clauses;
}

/** After "if you do", Japanese may say "if you don't" by repeating the verb. */
function otherBranch(clause: Clause, at: number, all: Clause[]): Clause {
  const verb = /^[^、]*([^、]{2})なかった(?:場合|ら)/.exec(clause.text!)?.[1];
  const repeats = verb && all[at - 1]?.link === 'if-you-do' && all[at - 2]?.text!.includes(`${verb}て`);
  return repeats ? { ...clause, link: 'if-you-dont', condition: undefined } : clause;
}

export function splitClauses(ability: string): Clause[] {
  const clauses = cut(ability, SENTENCE_END).flatMap(sentenceClauses).map(otherBranch);
  const plainLinks = clauses.every(({ link }) => link === 'next' || link === 'then');
  const opening = plain(clauses[0]?.text ?? '');
  const standsApart = (clause: Clause, at: number): boolean => {
    // "If you have an X, … If you have a Y, …" with no trigger before it is two offers.
    if (clauses[0]!.condition) return clause.link === 'next' && !!clause.condition && !TRIGGER.test(opening);
    // Cards that were looked at are put back whether or not an "if" after the looking held.
    const earlier = clauses.slice(0, at);
    const firstIf = earlier.findIndex(({ condition }) => condition);
    const looked = earlier.findIndex(({ text }) => OPENS_DECK.test(plain(text!)));
    const tidies = THE_REST.test(plain(clause.text!).split(/[,、](?!残り|山札| ?put| ?shuffle)/)[0]!);
    if (tidies && !clause.condition && firstIf >= 0) return looked < firstIf;
    // An "if" that only breaks a tie governs nothing after it.
    return firstIf === at - 1 && TIE.test(plain(earlier[firstIf]!.text!));
  };
  return clauses.map((clause, at) => ({
    ...clause,
    link: at === 0 ? 'next' : plainLinks && standsApart(clause, at) ? 'anyway' : clause.link,
  }));
}

const BRACKET = /[(（][^(（)）]*[)）]/g;
const isSentence = (text: string): boolean => /[.。,、，]/.test(text);

/** One paragraph for each ability (110.2c), without reminders or bare keywords. */
export function splitAbilities(text: string): string[] {
  const abilities: string[] = [];
  for (const paragraph of text
    .replace(BRACKET, (bracket) => bracket.replace(/\s*\n\s*/g, ' '))
    .split(/[\r\n]+|(?=■)/)) {
    const whole = paragraph.replace(/^[\s■]+|\p{Cf}/gu, '').trim();
    const bare = whole.replace(BRACKET, '').replace(BRACKET, '').replace(/ {2,}/g, ' ').trim();
    // A keyword's reminder is its only wording, and worth reading where it has several clauses.
    const reminder = /[(（](.*)[)）]/.exec(whole)?.[1] ?? '';
    const line =
      !isSentence(bare) && bare && splitClauses(reminder).some(({ link }) => link === 'if-you-do')
        ? `${bare} ${reminder}`
        : bare;
    const last = abilities.at(-1);
    const continues =
      last &&
      !paragraph.includes('■') &&
      (OPENERS.some(([, opener]) => opener.test(plain(line))) ||
        /[,、，]$/.test(last) ||
        (isSentence(last) && /[a-z]$/.test(last) && /^[a-z]/.test(line)));
    if (continues) abilities[abilities.length - 1] = `${last} ${line}`;
    else if (line) abilities.push(line);
  }
  return abilities.some(isSentence)
    ? abilities.filter((ability) => isSentence(ability) || ability.length > 24)
    : abilities;
}
