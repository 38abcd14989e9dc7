// How a card's facts are shown in little room.
import { has, isHyper, powerChange } from '../../rules/cards';
import { type Face, isMulticolour, type Keyword, type Power } from '../../rules/face';
import type { Card } from '../../rules/state';
import { t } from '../../text/controls';

/** The classes that colour a card: its first civilization, and its second for the far corner. */
export function colours(face: Face): string {
  const [first = '', second] = face.civilizations ?? [];
  return isMulticolour(face) ? `multi ${first} and-${second ?? 'any'}` : first;
}

/** Colour is never the only signal. */
export function initials(face: Face): string {
  const letters = face.civilizations?.map((civilization) => t(`initial.${civilization}`)).join('') ?? '';
  return isMulticolour(face) && letters.length < 2 ? `${letters}＋` : letters;
}

export const showPower = (power: Power): string => (power === 'infinite' ? '∞' : String(power));

export function powerLine(card: Card, power: Power | undefined): string {
  const change = powerChange(card);
  if (power === undefined) return change === 0 ? '' : change > 0 ? `+${change}` : String(change);
  return showPower(power) + (card.face.powerVaries || card.face.powerAttacker ? '+' : '');
}

const BREAKS: [Keyword, string][] = [
  ['world-breaker', '×∞'],
  ['quattro-breaker', '×4'],
  ['triple-breaker', '×3'],
  ['double-breaker', '×2'],
];

export const breakLine = (card: Card): string =>
  BREAKS.find(([breaker]) => has(card, breaker))?.[1] ?? ((card.face.breaks ?? 1) > 1 ? `×${card.face.breaks}` : '');

/** What is worth knowing beyond cost, name and power, most pressing first. */
export const notes = (card: Card): string[] =>
  [
    card.seals && t('seals', { n: card.seals }),
    ...(card.markers ?? []).map(({ keyword }) => keyword && t(`ability.${keyword}`)),
    isHyper(card) && t('marker.hyper'),
    card.turned && t(card.face.kind === 'field' ? 'switched' : 'faceUp'),
    card.face.kind && card.face.kind !== 'creature' && t(`kind.${card.face.kind}`),
    card.face.abilities?.includes('blocker') && t('ability.blocker'),
    card.under && t('under', { n: card.under.length }),
    card.castles?.length && t('kind.castle'),
  ].filter((note) => typeof note === 'string');

/** What a card's colour and turn show, for a screen reader. */
export const spoken = (name: string, { face, tapped }: Card, power = '', remarks: unknown[] = []): string =>
  [name, ...(face.civilizations ?? []).map((it) => t(`civilization.${it}`)), power, tapped && t('tapped'), ...remarks]
    .filter(Boolean)
    .join(', ');
