import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { suggestions, writeDeck } from '../../../src/cards/decks/deck';
import { deckText } from '../../../src/cards/import/deck-file';
import { readFiles } from '../../../src/cards/import/import';
import duelMasters from '../../../src/games/duel-masters/cards';
import reader from '../../../src/games/duel-masters/cards/facts';
import { Face } from '../../../src/games/duel-masters/rules/face';
import { DATA, dataFile, deckOf, hasData, totals } from './helpers';

const lists = new Map();
const list = (name) => lists.get(name) ?? lists.set(name, readFiles([dataFile(`cards/${name}`)], reader)).get(name);
const decks = hasData ? JSON.parse(readFileSync(`${DATA}/decks/expected.json`, 'utf8')) : [];

describe.skipIf(!hasData)('public lists', () => {
  test.each([
    ['en_tcg_latepate.json', 1152],
    ['en_ocg_octgn_sets.tar.gz', 11_130],
    ['en_ocg_ravenite.csv', 3333],
    ['ja_dm01-39_super-pylori.json', 2812],
    ['ja_dm22-rp1_dmkeijiban.json', 119],
  ])('%s has %i cards, each one fit for the table', async (name, count) => {
    const { cards, skipped } = await list(name);
    expect(skipped).toEqual([]);
    expect(cards).toHaveLength(count);
    expect(cards.filter(({ facts }) => !v.is(Face, facts) || !facts.civilizations)).toEqual([]);
  });

  test('a list with damaged text never says that a card lacks an ability, while good lists do', async () => {
    const shareRead = async (name) => {
      const { cards } = await list(name);
      return cards.filter(({ facts }) => facts.read).length / cards.length;
    };
    expect(await shareRead('en_ocg_ravenite.csv')).toBe(0);
    for (const good of [
      'en_tcg_latepate.json',
      'en_ocg_octgn_sets.tar.gz',
      'ja_dm01-39_super-pylori.json',
      'ja_dm22-rp1_dmkeijiban.json',
    ]) {
      expect(await shareRead(good), good).toBeGreaterThan(0.9);
    }
  });

  test('every deck gives its totals, with and without a library, and again once exported', async () => {
    const library = (await list('en_ocg_octgn_sets.tar.gz')).cards;
    for (const { file, expected } of decks)
      for (const cards of [[], library]) {
        const deck = deckOf(await deckText(dataFile(`decks/${file}`)), cards);
        expect(deck.refused, file).toBe(typeof expected === 'string' ? 'ids' : undefined);
        if (deck.refused) continue;
        expect([file, totals(deck), deck.unread]).toEqual([file, expected, []]);
        expect(totals(deckOf(writeDeck('Mine', deck, duelMasters.deck.zones), cards)), file).toEqual(expected);
      }
  });

  test('only the misspelt names are unknown, and they get suggestions', async () => {
    const { cards } = await list('en_ocg_octgn_sets.tar.gz');
    const unknown = async (file) =>
      deckOf(await deckText(dataFile(`decks/${file}`)), cards).cards.flatMap((it) => (it.facts ? [] : it.name));
    const meant = (await unknown('en_headings-and-typos.txt')).map((name) => suggestions(cards, name)[0]);
    expect(meant).toEqual(['Aqua Surfer', 'Brain Serum']);
    for (const file of ['en_lowercase.txt', 'untap.txt', 'cockatrice.cod']) expect(await unknown(file)).toEqual([]);
  });
});
