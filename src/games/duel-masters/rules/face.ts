// What is printed on a card, as far as anyone has said. Every fact is optional: unknown is not zero.
import * as v from 'valibot';

export const CIVILIZATIONS = ['light', 'water', 'darkness', 'fire', 'nature'] as const;
export type Civilization = (typeof CIVILIZATIONS)[number];

export const KINDS = [
  'creature',
  'spell',
  'gear',
  'castle',
  'weapon',
  'fortress',
  'field',
  'aura',
  'tamaseed',
  'other',
] as const;
export type Kind = (typeof KINDS)[number];

/** Abilities that work while the card is in play. */
export const KEYWORDS = [
  'blocker',
  'not-blocker',
  'guardman',
  'speed-attacker',
  'mach-fighter',
  'slayer',
  'wins-battles',
  'double-breaker',
  'triple-breaker',
  'quattro-breaker',
  'world-breaker',
  'powered-breaker',
  'burns-shields',
  'unblockable',
  'attacks-untapped',
  'cannot-attack',
  'cannot-attack-players',
  'cannot-attack-creatures',
  'cannot-be-attacked',
  'cannot-block',
  'must-attack',
  'must-block',
  'no-untap',
  'silent-skill',
  'cannot-leave',
  'replaces-destruction',
  'replaces-leaving',
  'returns-to-deck',
  'charger',
  'command',
  'd2',
] as const;
export type Keyword = (typeof KEYWORDS)[number];

/** Abilities used from a hidden zone, which must be declared in their window (603.2e). */
export const DECLARATIONS = [
  'revolution-change',
  'invasion',
  'attack-chance',
  'ninja-strike',
  'revolution-0',
  'oni-end',
  'kirifudash',
] as const;
export type Declaration = (typeof DECLARATIONS)[number];

export const SHIELD_ABILITIES = ['shield-trigger', 'g-strike', 'strike-back', 'sabaki-z'] as const;

/** When a card's ability triggers. Unless it says `ally`, `enemy` or `other`, it is about the card or its owner. */
export const MOMENTS = [
  'enters',
  'attacks',
  'attacked',
  'blocks',
  'blocked',
  'not-blocked',
  'battles',
  'wins-battle',
  'loses-battle',
  'before-break',
  'breaks',
  'attack-end',
  'destroyed',
  'leaves',
  'turn-start',
  'turn-end',
  'enemy-turn-start',
  'enemy-turn-end',
  'ally-enters',
  'enemy-enters',
  'ally-attacks',
  'enemy-attacks',
  'other-destroyed',
  'ally-casts',
  'enemy-casts',
  'shield-leaves',
] as const;
export type Moment = (typeof MOMENTS)[number];

const ABILITIES = [...KEYWORDS, ...DECLARATIONS, ...SHIELD_ABILITIES] as const;
export type Ability = (typeof ABILITIES)[number];

export const MAX_NAME = 200;

export const Whole = v.pipe(v.number(), v.integer(), v.minValue(-1e9), v.maxValue(1e9));
export const Count = v.pipe(Whole, v.minValue(0));
const Name = v.pipe(v.string(), v.maxLength(MAX_NAME));
const Power = v.union([Whole, v.literal('infinite')]);
export type Power = v.InferOutput<typeof Power>;

const Side = v.partial(
  v.object({
    name: Name,
    /** A creature where nothing is said. */
    kind: v.picklist(KINDS),
    cost: Count,
    /** Empty for a colourless card. */
    civilizations: v.array(v.picklist(CIVILIZATIONS)),
    /** Said to be multicolour, so `civilizations` may be incomplete. */
    multicolour: v.boolean(),
    power: Power,
    /** Its text changes its power in a way the app cannot follow, so a battle asks who won. */
    powerVaries: v.boolean(),
    powerAttacker: Count,
    hyperPower: Power,
    evolution: v.boolean(),
    /** Where it returns to on leaving the battle zone: psychics and draghearts, or GR creatures. */
    home: v.picklist(['hyperspatial', 'gr']),
    /** How many shields the players said it breaks. */
    breaks: Count,
    /** The mana cards that its Ninja Strike needs. */
    ninjaMana: Count,
    abilities: v.array(v.picklist(ABILITIES)),
    triggers: v.array(v.picklist(MOMENTS)),
    /** Conditional or granted abilities: a question at the right step, never a fact. */
    maybe: v.array(v.picklist([...ABILITIES, ...MOMENTS])),
    /** Its whole text was read, so an ability that is not listed is absent, not unknown. */
    read: v.boolean(),
  }),
);

export const Face = v.object({
  ...Side.entries,
  /** The back of a card that flips, or the other half of a twinpact. */
  other: v.optional(Side),
  twinpact: v.optional(v.boolean()),
});
export type Face = v.InferOutput<typeof Face>;

/** As a card, and so in the mana zone, a twinpact has the civilizations of both halves. */
export const civilizationsOf = ({ civilizations, twinpact, other }: Face): Civilization[] | undefined =>
  twinpact && civilizations ? [...new Set([...civilizations, ...(other?.civilizations ?? [])])] : civilizations;

export const isMulticolour = (face: Face): boolean => face.multicolour ?? (civilizationsOf(face)?.length ?? 0) > 1;
