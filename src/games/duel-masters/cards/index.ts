import type { GameCards } from '../../../cards/game';
import { CIVILIZATIONS, DECLARATIONS, KEYWORDS, KINDS, MOMENTS, SHIELD_ABILITIES } from '../rules/face';
import { names } from '../text/names';
import { deckRules, faceOf } from './deck-rules';
import { figures } from './figures';
import { COLOURLESS, COLOURS, named, ZONES } from './words';

const abilities = named('ability', [...SHIELD_ABILITIES, ...KEYWORDS, ...DECLARATIONS]);
const moments = named('cause', MOMENTS);
const many = { kind: 'many', folded: true } as const;

export default {
  fields: [
    { key: 'cost', label: ['Cost', 'コスト', '費用'], kind: 'number', max: 1e9, filter: true },
    { key: 'power', label: ['Power', 'パワー', '力量'], kind: 'number', max: 1e9, unbounded: true },
    {
      key: 'civilizations',
      label: ['Civilization', '文明', '文明'],
      kind: 'many',
      options: named('civilization', CIVILIZATIONS),
      filter: true,
    },
    { key: 'kind', label: ['Type', '種類', '類型'], kind: 'one', options: named('kind', KINDS), filter: true },
    {
      key: 'home',
      label: ['Outside the deck', 'デッキの外', '牌組以外'],
      kind: 'one',
      options: { hyperspatial: ZONES.hyperspatial, gr: ZONES.gr },
    },
    { key: 'evolution', label: ['Evolution', '進化', '進化'], kind: 'flag' },
    { key: 'powerVaries', label: ['Its power varies', 'パワーが変わる', '力量會變動'], kind: 'flag' },
    { key: 'abilities', label: ['Keywords', '能力', '能力'], ...many, options: abilities },
    { key: 'triggers', label: ['Triggers', '誘発するタイミング', '觸發時機'], ...many, options: moments },
    {
      key: 'maybe',
      label: ['Asked about when it matters', '条件つき（その場で確認）', '有條件（屆時詢問）'],
      ...many,
      options: { ...abilities, ...moments },
    },
  ],
  reread(facts, text) {
    const { abilities: had = [], other: back, ...face } = faceOf(facts);
    const { abilities: read = [], other: spell, ...rest } = faceOf(text);
    const unsaid = {
      triggers: undefined,
      maybe: undefined,
      read: undefined,
      powerAttacker: undefined,
      ninjaMana: undefined,
    };
    // These two come from the card's race and type, not from its text.
    const printed = had.filter((it) => it === 'command' || it === 'd2');
    const other = spell ? { ...back, ...unsaid, abilities: undefined, ...spell, name: back?.name } : back;
    return { ...face, ...unsaid, ...rest, abilities: [...printed, ...read], other };
  },
  reader: (text) => `#/reader?${new URLSearchParams({ text })}`,
  glance(facts) {
    const { cost, civilizations, kind, power, other, twinpact } = faceOf(facts);
    return {
      badge: [cost, twinpact ? other?.cost : undefined].filter((it) => it !== undefined).join('/'),
      colours: civilizations?.map((it) => COLOURS[it]),
      words: [
        ...(civilizations?.length === 0
          ? [COLOURLESS]
          : (civilizations ?? []).map((it) => names[`civilization.${it}`])),
        ...(kind ? [names[`kind.${kind}`]] : []),
        ...(power === undefined ? [] : [power === 'infinite' ? '∞' : `${power}`]),
      ],
    };
  },
  deck: { ...deckRules, figures },
} satisfies GameCards;
