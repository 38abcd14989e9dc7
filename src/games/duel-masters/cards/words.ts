import type { Text, Words } from '../../../core/text';
import type { Civilization } from '../rules/face';
import { names } from '../text/names';

/** The table's own words for a list of things, by the things themselves. */
export const named = (group: string, things: readonly string[]): Words =>
  Object.fromEntries(things.map((thing) => [thing, (names as Words)[`${group}.${thing}`]!]));

export const COLOURS: Record<Civilization, string> = {
  light: 'yellow',
  water: 'blue',
  darkness: 'purple',
  fire: 'red',
  nature: 'green',
};

export const COLOURLESS: Text = ['Colourless', '無色', '無色'];

export const ZONES = {
  main: ['Main deck', 'メインデッキ', '主牌組'],
  hyperspatial: ['Hyperspatial', '超次元', '超次元'],
  gr: ['GR', 'GR', 'GR'],
} satisfies Words;
