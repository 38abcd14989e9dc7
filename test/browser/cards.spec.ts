import { existsSync, readFileSync } from 'node:fs';
import { accessible } from './accessible';
import { expect, test, touch } from './fixtures';
import { inStore } from './stored';

const DATA = '../shared/data';
const LIST = `Name,Cost,Civilization,Power,Type,Text
Tide Clerk,2,Water,2000,Creature,Blocker
Ember Ox,5,Fire,6000,Creature,Double breaker
Sudden Gust,3,Nature,,Spell,Shield trigger
<b>Bold</b> Yak,5,Water/Fire,3000,Creature,
,1,Fire,1000,Creature,`;

const upload = (page, id, text, name = 'list.csv') =>
  page.getByTestId(id).setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
const counts = (page, id, n) =>
  expect(page.getByTestId(id)).toHaveAttribute('data-count', `${n}`, { timeout: 120_000 });
const button = (page, name) => page.getByRole('button', { name });
const rows = (page) => page.locator('.cards-name b');

async function withLibrary(page, site) {
  await page.goto(`${site.url}#/cards`);
  await upload(page, 'card-file', LIST);
  await counts(page, 'card-count', 4);
}

test('a list is imported, searched, filtered and edited, and the edit outlives another import', async ({
  page,
  site,
}) => {
  await withLibrary(page, site);
  await expect(page.getByText('Skipped, no name: 1')).toBeVisible();
  await accessible(page);
  await page.getByRole('combobox', { name: 'Cost' }).selectOption('5');
  await page.getByRole('combobox', { name: 'Civilization' }).selectOption('water');
  await expect(rows(page)).toHaveText(['<b>Bold</b> Yak']);
  await page.getByRole('combobox', { name: 'Cost' }).selectOption('');
  await page.getByRole('searchbox').fill('ＴＩＤＥ');
  await touch(page, rows(page));
  const sheet = page.getByRole('dialog');
  await expect(sheet.getByRole('link', { name: 'effect reader' })).toHaveAttribute('href', '#/reader?text=Blocker');
  await sheet.getByRole('textbox', { name: 'Text' }).fill('Slayer');
  await sheet.getByRole('textbox', { name: 'Power' }).fill('4000');
  await expect(button(sheet, 'Slayer')).toHaveAttribute('aria-pressed', 'true');
  await expect(button(sheet, 'Blocker')).toHaveCount(0);
  await accessible(page);
  await touch(page, button(sheet, 'Save'));
  await upload(page, 'card-file', LIST);
  await expect(page.getByText('0 added, 0 updated, 4 already here.')).toBeVisible();
  await page.reload();
  await counts(page, 'card-count', 4);
  await expect(button(page, 'Tide Clerk')).toContainText('4000 · edited');
});

test('a damaged or cancelled import changes nothing', async ({ page, site }) => {
  await withLibrary(page, site);
  await upload(page, 'card-file', 'Name,Cost\nElk,1\n"Emu,2', 'torn.csv');
  await expect(page.getByRole('alert')).toContainText('torn.csv: A quotation mark in row 3');
  await upload(page, 'card-file', '[\n{"name": "Elk"}\n{"name": "Emu"}]', 'torn.json');
  await expect(page.getByRole('alert')).toContainText('torn.json: The file is damaged or cut short at line 3');
  await upload(
    page,
    'card-file',
    `Name,Text\n${Array.from({ length: 190_000 }, (_, n) => `Elk ${n},This creature can't attack.`).join('\n')}`,
  );
  await touch(page, button(page, 'Cancel'));
  await expect(page.getByRole('alert')).toContainText('Cancelled');
  await page.reload();
  await counts(page, 'card-count', 4);
});

test('an import goes on when its screen is left', async ({ page, site, context }) => {
  const asked = new Promise((done) => void context.route('**/list.csv', done));
  await page.goto(`${site.url}#/cards`);
  await touch(page, button(page, 'From an address'));
  await page.getByRole('textbox', { name: 'Address' }).fill(`${site.url}list.csv`);
  await page.keyboard.press('Enter');
  const request = await asked;
  await touch(page, page.getByRole('link', { name: 'Decks' }));
  await request.fulfill({ body: LIST });
  await expect.poll(() => inStore(page, 'library', 'get', 'duel-masters/imported')).toHaveLength(4);
});

test('a name that is taken is refused where the player can see it', async ({ page, site }) => {
  await withLibrary(page, site);
  await page.setViewportSize({ width: 320, height: 568 });
  await touch(page, button(page, 'New card'));
  const sheet = page.getByRole('dialog');
  await sheet.getByRole('textbox', { name: 'Name' }).fill('ember ox');
  await sheet.locator('form button').last().scrollIntoViewIfNeeded();
  await touch(page, button(sheet, 'Save'));
  await expect(sheet.getByText('Another card has this name')).toBeInViewport();
});

test('a list is imported from an address', async ({ page, site, context }) => {
  await context.route('**/list.csv', (route) => route.fulfill({ body: LIST }));
  await page.goto(`${site.url}#/cards`);
  await touch(page, button(page, 'From an address'));
  const address = page.getByRole('textbox', { name: 'Address' });
  await address.fill(`${site.url}missing.csv`);
  await address.press('Enter');
  await expect(page.getByRole('alert')).toContainText('HTTP 404');
  await accessible(page);

  await address.fill(`${site.url}list.csv`);
  await address.press('Enter');
  await counts(page, 'card-count', 4);
});

test('a deck is corrected, checked, saved and exported', async ({ page, site }) => {
  await withLibrary(page, site);
  await page.goto(`${site.url}#/decks`);
  await page.getByTestId('deck-text').fill('Rapids\n4 Tide Clark\n5 Ember Ox\nand some more\n4 Sudden Gust');
  await counts(page, 'deck-main', 13);
  await expect(page.getByText('Line 4 and some more')).toBeVisible();
  await expect(page.getByText('Restrictions were not checked')).toBeVisible();
  await expect(button(page, 'Rule 100.2a')).toBeVisible();
  await accessible(page);
  await touch(page, page.getByRole('button', { name: 'Tide Clerk', exact: true }));
  await expect(page.getByTestId('deck-text')).toHaveValue(/4 Tide Clerk/);
  await touch(page, button(page, 'Restricted list'));
  await page.getByLabel('Date of the list').fill('2026-09-01');
  await page.getByRole('dialog').locator('textarea').fill('Banned\nsudden gust');
  await accessible(page);

  await touch(page, button(page.getByRole('dialog'), 'Save'));
  await touch(page, button(page, 'Save'));
  await expect(button(page, 'Saved')).toBeVisible();
  await page.reload();
  await touch(page, button(page, 'Rapids'));
  await expect(page.getByText('sudden gust is banned.')).toBeVisible();
  const [download] = await Promise.all([page.waitForEvent('download'), touch(page, button(page, 'Export'))]);
  expect(readFileSync(await download.path(), 'utf8')).toBe(
    '// Rapids\n\n// Main deck\n4 x Tide Clerk\n5 x Ember Ox\n4 x Sudden Gust\n\n// ? and some more\n',
  );
});

test('opening a file does not lose an unsaved list', async ({ page, site }) => {
  await page.goto(`${site.url}#/decks`);
  await page.getByTestId('deck-text').fill('3 Elk');
  await upload(page, 'deck-file', '<deck><section name="Main"><card qty="2">Emu</card></section></deck>', 'a.o8d');
  await counts(page, 'deck-main', 2);
  await touch(page, button(page, 'Bring back'));
  await counts(page, 'deck-main', 3);
});

test('the public OCTGN sets give their stated count', async ({ page, site }) => {
  test.skip(!existsSync(DATA));
  await page.goto(`${site.url}#/cards`);
  await page.getByTestId('card-file').setInputFiles(`${DATA}/cards/en_ocg_octgn_sets.tar.gz`);
  await counts(page, 'card-count', 11_130);
});

test('a chosen deck offers its cards at the table, whatever happens to the library', async ({ page, site }) => {
  await withLibrary(page, site);
  await page.goto(`${site.url}#/decks`);
  await page.getByTestId('deck-text').fill('Rapids\n20 Tide Clerk\n20 Ember Ox');
  await touch(page, button(page, 'Save'));
  await expect(button(page, 'Saved')).toBeVisible();
  await page.goto(`${site.url}#/`);
  await touch(page, 'new-duel-masters');
  await touch(page, button(page, 'Menu'));
  await page.getByRole('combobox', { name: 'Deck: Player 1' }).selectOption({ label: 'Rapids' });
  await expect(page.getByRole('option', { name: 'Rapids (in use)' })).toBeAttached();
  await accessible(page);

  await page.goto(`${site.url}#/cards`);
  await touch(page, button(page, 'Remove imported cards'));
  await accessible(page);

  await touch(page, button(page, 'Delete'));
  await counts(page, 'card-count', 0);
  await page.goto(site.url);
  await touch(page, 'charge');
  await expect(page.getByRole('dialog').locator('.grid button')).toHaveText(['5 Ember Ox', '2 Tide Clerk']);
  await accessible(page);
});

test('a card named in play is remembered, and suggested the next time', async ({ page, site }) => {
  const sheet = page.getByRole('dialog');
  const name = sheet.getByRole('textbox', { name: 'Card name' });
  async function editNewDigimon() {
    await touch(page, 'set-digimon');
    await touch(page, button(page, 'Edit a card'));
    await touch(page, page.getByTestId('digimon').last());
  }
  await touch(page, 'new-digimon-alpha');
  await editNewDigimon();
  await name.fill('Pebblemon');
  await touch(page, button(sheet, 'Close'));
  await editNewDigimon();
  await name.fill('pebb');
  await expect(button(sheet, 'Pebblemon')).toBeVisible();
  await accessible(page);

  await touch(page, button(sheet, 'Pebblemon'));
  await expect(name).toHaveValue('Pebblemon');
  await touch(page, button(sheet, 'Close'));
  await page.goto(`${site.url}#/cards?game=digimon-alpha`);
  await expect(rows(page)).toHaveText(['Pebblemon']);
});
