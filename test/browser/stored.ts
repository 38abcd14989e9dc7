// Looking at, and tampering with, what the app has stored.
import { readFileSync } from 'node:fs';
import { expect, saved, touch } from './fixtures';

export const expectMana = (page, count) =>
  expect(page.getByTestId('p1-mana')).toHaveAttribute('data-count', `${count}`);

/** Starts a Duel Masters game in which player 1 has charged one mana, and resolves with its id. */
export async function startAndCharge(page) {
  await touch(page, 'new-duel-masters');
  await touch(page, 'charge');
  await expectMana(page, 1);
  return page.url().split('/').at(-1);
}

export const visit = (page, address) => page.evaluate((hash) => (location.hash = hash), `#/${address}`);

export const inStore = (page, store, method, ...args) =>
  page.evaluate(
    async ([name, action, values]) => {
      const result = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
      const db = await result(indexedDB.open('tableside'));
      const tx = db.transaction(name, 'readwrite');
      const answer = result(tx.objectStore(name)[action](...values));
      await new Promise((done) => (tx.oncomplete = done));
      db.close();
      return answer;
    },
    [store, method, args],
  );

export async function exported(page, within = page) {
  const [download] = await Promise.all([page.waitForEvent('download'), touch(page, within.getByTestId('export'))]);
  return readFileSync(await download.path(), 'utf8');
}

export async function importText(page, text) {
  await visit(page, 'games');
  await page.getByTestId('backup-file').setInputFiles({ name: 'b.json', mimeType: '', buffer: Buffer.from(text) });
  return page.getByTestId('import-outcome');
}

export async function rename(page, player, name) {
  await touch(page, page.getByRole('button', { name: 'Menu' }));
  await page.getByRole('textbox', { name: player }).fill(name);
  await page.keyboard.press('Escape');
  await saved(page);
}
