import 'fake-indexeddb/auto';
import { beforeEach, expect, test } from 'vitest';
import { exportLibrary, planLibraryImport } from '../../../src/cards/backup';
import { saveCards } from '../../../src/cards/import/import';
import { finder, forget, loadCards, remember, saveEdit, search, seatDeck } from '../../../src/cards/library';
import { changeShelf, onShelf } from '../../../src/cards/records';
import { database } from '../../../src/storage/database';
import { read } from './helpers';

const GAME = 'duel-masters';
const bring = async (text) => saveCards(GAME, (await read(text)).cards);
const costs = async () => Object.fromEntries((await loadCards(GAME)).map(({ name, facts }) => [name, facts.cost]));
const clear = async () => (await database()).clear('library');
const DECK = { id: 'a', name: 'Mine', text: '4 ox', entries: [{ name: 'ox', count: 4, zone: 'main' }] };

beforeEach(clear);

test('importing twice adds nothing', async () => {
  expect(await bring('Name,Cost\nOx,1\nYak,2')).toEqual({ added: 2, updated: 0, unchanged: 0 });
  expect(await bring('Name,Cost\nOx,1\nYak,3')).toEqual({ added: 0, updated: 1, unchanged: 1 });
  expect(await costs()).toEqual({ Ox: 1, Yak: 3 });
});

test('an edit outlives later imports and later games, until it is removed', async () => {
  await bring('Name,Cost\nOx,1');
  const [ox] = await loadCards(GAME);
  await saveEdit(GAME, { ...ox, facts: { name: 'Ox', cost: 7 } });
  await bring('Name,Cost\nOx,2');
  await remember(GAME, 'ox', { cost: 9 });
  expect(await costs()).toEqual({ Ox: 7 });
  await forget(GAME, 'Ox');
  expect(await costs()).toEqual({ Ox: 2 });
});

test('a card typed in play keeps what was said before, and gives way to a list', async () => {
  await remember(GAME, 'Ox', { cost: 3, power: 2000 });
  await remember(GAME, 'Ox', { cost: undefined, power: 3000 });
  expect((await loadCards(GAME)).map(({ facts }) => facts)).toEqual([{ name: 'Ox', cost: 3, power: 3000 }]);
  expect(await loadCards('mind-duel')).toEqual([]);
  await bring('Name,Cost\nOX,4');
  expect(await costs()).toEqual({ OX: 4 });
});

test('search takes any script and any word order, best first', async () => {
  const { cards } = await read('Name\nGreat Ox\nOxen\nOx\nミズ・タマゴ\n攻撃の風\nÜber Yak');
  const names = (query) => search(cards, query).map(({ name }) => name);
  expect(names('ＯＸ')).toEqual(['Ox', 'Oxen', 'Great Ox']);
  expect(['みずたま', 'ﾀﾏｺﾞ', '攻擊', 'yak uber'].flatMap(names)).toEqual([
    'ミズ・タマゴ',
    'ミズ・タマゴ',
    '攻撃の風',
    'Über Yak',
  ]);
});

test('a twinpact does not stand in for the card that its half is named after', async () => {
  const find = finder((await read('Name\nOx / Gust\nGust')).cards);
  expect(['gust', 'ox', 'ox/gust', 'Gust / Yak'].map((name) => find(name)?.name)).toEqual([
    'Gust',
    'Ox / Gust',
    'Ox / Gust',
    undefined,
  ]);
});

test('a seat’s deck holds facts and no text', async () => {
  await bring('Name,Cost,Text\nOx,1,Blocker');
  expect((await seatDeck(GAME, DECK)).cards).toEqual([
    { name: 'Ox', cost: 1, abilities: ['blocker'], read: true, count: 4, zone: 'main' },
  ]);
});

test('a backup restores cards, decks and lists once, and loses neither side’s deck', async () => {
  await bring('Name,Cost\nOx,1');
  await remember(GAME, 'Yak', { cost: 2 });
  await changeShelf(GAME, 'decks', () => [DECK]);
  await changeShelf(GAME, 'restricted', () => ({ date: '2026-01-01', text: 'Banned\nOx' }));
  const backup = JSON.parse(JSON.stringify(await exportLibrary()));
  await clear();
  await changeShelf(GAME, 'decks', () => [{ ...DECK, text: '3 ox' }]);
  for (const _ of [1, 2])
    for (const [key, value] of (await planLibraryImport(backup)).puts)
      await (await database()).put('library', value, key);
  expect(await costs()).toEqual({ Ox: 1, Yak: 2 });
  const decks = await onShelf(GAME, 'decks');
  expect(decks.map(({ text }) => text)).toEqual(['3 ox', '4 ox']);
  expect(decks[0].id).not.toBe(decks[1].id);
  expect((await onShelf(GAME, 'restricted')).date).toBe('2026-01-01');
});

test('a backup with a damaged deck is refused', async () => {
  expect((await planLibraryImport({ [GAME]: { decks: [{ ...DECK, text: 4 }] } })).error).toContain('damaged');
});
