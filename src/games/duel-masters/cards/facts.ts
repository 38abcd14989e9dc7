// From the cells of a card list to a Face.
import type { CardReader, Cells } from '../../../cards/game';
import { isBlank, optionIn, stated, wholeIn } from '../../../cards/import/cells';
import { type Civilization, CIVILIZATIONS, type Face, type Kind, MAX_NAME, type Power } from '../rules/face';
import { readText } from './read-text';

type Doubt = (value: string) => void;

const COLOURS: Record<Civilization, RegExp> = {
  light: /light|光/i,
  water: /water|水/i,
  darkness: /dark(?:ness)?|[闇暗]/i,
  fire: /fire|火/i,
  nature: /nature|自然?/i,
};

const TYPES: Partial<Record<Kind, RegExp>> = {
  creature: /creature|twinpact|クリーチャー|ツインパクト|生物/i,
  spell: /spell|[呪咒]文/i,
  gear: /gear|クロスギア/i,
  castle: /castle|城/i,
  weapon: /weapon|ウエポン|武器/i,
  fortress: /fortress|フォートレス|要塞/i,
  field: /field|フィールド|領域/i,
  aura: /aura|オーラ/i,
  tamaseed: /tamaseed|タマシード/i,
};

const HOMES = {
  hyperspatial: /psychic|dragheart|rule plus|サイキック|ドラグハート|ルール・?プラス/i,
  gr: /gacharange|\bGR(?![a-z])/i,
};

function civilizationsIn(cell: string | undefined, doubt: Doubt): Civilization[] | undefined {
  if (!cell || isBlank(cell)) return undefined;
  const rest = Object.values(COLOURS).reduce((text, colour) => text.replace(new RegExp(colour, 'gi'), ''), cell);
  if (/\p{L}/u.test(rest.replace(/zero|colou?rless|ゼロ|無色|文明|and/gi, ''))) {
    doubt(cell);
    return undefined;
  }
  return CIVILIZATIONS.filter((civilization) => COLOURS[civilization].test(cell));
}

const isInfinite = (cell: string): boolean => /^(?:infinit[ye]|∞|無限)/i.test(cell);

function powerIn(cell: string | undefined, doubt: Doubt): Power | undefined {
  if (!cell || isBlank(cell)) return undefined;
  if (isInfinite(cell)) return 'infinite';
  const [, minus, digits] = /^([-−])?(.*?)[-+]?$/s.exec(cell.normalize('NFKC'))!;
  const size = wholeIn(digits, 1e9, doubt);
  return size && minus ? -size : size;
}

const costIn = (cell: string | undefined, doubt: Doubt): number | undefined =>
  isInfinite(cell ?? '') ? undefined : wholeIn(cell, 1e9, doubt);

const parts = (cell = ''): string[] => (isBlank(cell) ? [] : cell.split(/[/／]/).map((part) => part.trim()));

/** What is printed round the text. */
function frame(cells: Cells, doubt: Doubt): Face {
  const type = `${cells.supertypes ?? ''} ${cells.type ?? ''}`.normalize('NFKC');
  const face: Face = stated({
    name: cells.name.slice(0, MAX_NAME),
    kind: isBlank(cells.type) ? undefined : (optionIn(parts(type)[0], TYPES) ?? 'other'),
    cost: costIn(cells.cost, doubt),
    civilizations: civilizationsIn(cells.civilization?.normalize('NFKC'), doubt),
    power: powerIn(cells.power, doubt),
    hyperPower: powerIn(cells.hyperPower, doubt),
    evolution: /evolution|進化/i.test(type) || undefined,
    home: optionIn(type, HOMES),
  });
  const marks = [
    ...(/\bcommand\b|コマンド/i.test(cells.race?.normalize('NFKC') ?? '') ? (['command'] as const) : []),
    ...(/D2/.test(type) ? (['d2'] as const) : []),
  ];
  return marks.length ? { ...face, abilities: marks } : face;
}

function join(printed: Face, read: Face = {}): Face {
  const abilities = [...new Set([...(read.abilities ?? []), ...(printed.abilities ?? [])])];
  return { ...read, ...printed, ...(abilities.length ? { abilities } : {}) };
}

/** An empty cell in a list that has a text column is a creature without abilities; a spell always has text. */
function side(cells: Cells, doubt: Doubt, read = readText(cells.text ?? '')): Face {
  const face = join(frame(cells, doubt), read);
  const marked = /\d[-+＋－]$/.test(cells.power ?? '');
  if (cells.text !== undefined && isBlank(cells.text) && face.kind === 'creature' && !marked) face.read = true;
  // `6000+` says that the text changes its power. Power attacker is the one change that the table follows.
  if (marked && !face.powerAttacker) face.powerVaries = true;
  return face;
}

function twinpact(cells: Cells, doubt: Doubt, { other: spellText, ...read }: Face): Face {
  const [cost, spellCost] = parts(cells.cost);
  const names = parts(cells.name);
  const spell = frame(
    {
      name: cells.name2 || names.slice(1).join('/'),
      type: 'spell',
      cost: cells.cost2 || spellCost,
      civilization: cells.civilization2,
    },
    doubt,
  );
  const front = side({ ...cells, cost, civilization: cells.civilization1 || cells.civilization }, doubt, read);
  // In the mana zone the card has the civilizations of both halves.
  const colours = new Set([...(front.civilizations ?? []), ...(spell.civilizations ?? [])]);
  return { ...front, ...(colours.size > 1 && { multicolour: true }), twinpact: true, other: join(spell, spellText) };
}

export default {
  columns: {
    cost: 'cost manacost コスト 費用 mana マナ',
    civilization: 'civilizations civilization civilisations civilisation civs civ 文明 colors color colours colour',
    power: 'power パワー 力量 攻擊力',
    hyperPower: 'hyperpower',
    type: 'cardtype type types kind カードの種類 種類 タイプ 類型 卡種',
    supertypes: 'supertypes supertype',
    race: 'race races cardrace subtypes 種族',
    name2: 'name2',
    cost2: 'cost2',
    civilization1: 'civilization1',
    civilization2: 'civilization2',
  },
  factsOf({ cells, back }, doubt): Face {
    const read = readText(cells.text ?? '');
    const twoNames = parts(cells.name).length > 1;
    const flips = !!optionIn(cells.type, HOMES);
    if (read.twinpact || (!back && !flips && (parts(cells.cost).length > 1 || (twoNames && /\s\/\s/.test(cells.name)))))
      return twinpact(cells, doubt, read);
    const face = side(cells, doubt, read);
    return back ? { ...face, other: side(back, doubt) } : face;
  },
} satisfies CardReader;
