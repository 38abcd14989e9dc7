import { accessible } from './accessible';
import { expect, offlineReady, test, touch } from './fixtures';

const digimon = (page, seat, index) => page.locator(`.side.${seat}`).getByTestId('digimon').nth(index);
const count = (page, id, n) => expect(page.getByTestId(id)).toHaveAttribute('data-count', String(n));
const at = (page, id, step) => expect(page.getByTestId(id)).toHaveAttribute('data-step', step);
const button = (page, name) => page.getByRole('button', { name, exact: true });

async function touches(page, ...targets) {
  for (const target of targets) await touch(page, target);
}

async function type(page, digits) {
  for (const digit of digits) await button(page.locator('.keypad'), digit).tap();
  await touch(page, button(page, 'OK'));
}

test('a game of Digimon Alpha is played to a win offline', async ({ page, site }) => {
  await offlineReady(page);
  site.stop();
  await page.reload();
  await touch(page, 'new-digimon-alpha');

  // Round 1: speeds 5, 5 and 4 against a 2, and a Burst.
  await touches(page, 'set-digimon', 'set-digimon', 'set-digimon', 'set-digimon');
  await expect(page.getByTestId('rule-warning')).toContainText('At most 3 Digimon');
  await touches(page, 'dismiss', 'next', 'set-digimon', 'next', 'p1-over-cost', button(page, '13'), 'next', 'next');
  await count(page, 'p1-deck', 23);
  await touches(page, 'speed-4', 'speed-5', 'speed-5', 'speed-2');
  await expect(page.getByTestId('prompt')).toContainText('leftmost first');
  await accessible(page);
  await touches(page, 'attack-player', 'attack-player', 'attack-player', 'next');
  await count(page, 'p2-points', 70);

  // Round 2: player 2 is behind and so first, evolves, defends and is deleted.
  await expect(page.getByText('Round 2 · Player 2 first')).toBeVisible();
  await touches(page, 'discard-1', 'next', digimon(page, 'p2', 0), 'next', 'next', 'next', 'speed-5', 'next');
  await touch(page, 'attack-player');
  await at(page, 'checklist', 'defend');
  await touches(page, 'defend', 'p1-command');
  await page.reload();
  await at(page, 'checklist', 'commands');
  await accessible(page);
  await touches(page, 'result-p1', 'deleted', 'undo');
  await at(page, 'checklist', 'delete');
  await touch(page, 'deleted');
  await count(page, 'p2-removed', 1);
  await touches(page, 'alpha', 'alpha-go');
  await count(page, 'p2-points', 60);

  for (const round of [3, 4]) {
    await expect(page.getByText(`Round ${round} ·`)).toBeVisible();
    await touches(page, 'next', 'next', 'next', 'next', 'attack-player', 'attack-player', 'attack-player');
  }
  await expect(page.getByTestId('winner')).toHaveAttribute('data-player', 'p1');
  await count(page, 'p2-points', 0);
  await touch(page, 'undo');
  await count(page, 'p2-points', 10);
});

test('a typical round of Digimon Alpha takes 16 touches', async ({ page }) => {
  await touches(page, 'new-digimon-alpha', 'set-digimon', 'next', 'set-digimon', 'next', 'next');
  await touches(page, 'speed-3', 'speed-2', 'end-round');
  const prepare = ['next', 'discard-1', digimon(page, 'p1', 0), 'next', 'set-digimon', 'set-option', 'next'];
  const evolve = ['next', 'speed-5', 'speed-4'];
  const battle = ['attack-player', digimon(page, 'p1', 0), 'p2-command', 'result-p2', 'next', 'next'];
  await touches(page, ...prepare, ...evolve, ...battle);
  await expect(page.getByText('Round 3 · Player 2 first')).toBeVisible();
  await count(page, 'p2-points', 90);
});

test('catching up is one step, and a short Net Ocean then brings Lifespan', async ({ page }) => {
  await touches(page, 'new-digimon-alpha', 'p1-deck');
  for (let card = 1; card < 25; card++) await button(page, 'More: Cards').tap();
  await touches(page, button(page, 'Dark Area'), button(page, 'Menu'), button(page, 'Catch up'));
  for (let card = 0; card < 2; card++) await button(page, 'Fewer: Player 1: Net Ocean').tap();
  await touches(page, button(page, 'Fewer: Player 2: Points'), 'catch-up-apply');
  await count(page, 'p1-dark', 26);
  await count(page, 'p2-points', 90);
  await touches(page, 'set-digimon', 'next', 'next', 'next', 'speed-1', 'next', 'next', 'next');
  await at(page, 'prompt', 'lifespan');
  await touch(page, 'next');
  await count(page, 'p1-deck', 26);
  await count(page, 'p1-hand', 6);
});

test('the battle checklist works on its own, and asks where the readings of damage differ', async ({ page }) => {
  await touch(page, page.locator('a[href="#/digimon-alpha/battle"]'));
  await touches(page, 'open-alpha', 'defend', 'p1-uses', button(page, 'B'));
  await expect(page.getByTestId('p1-uses')).toContainText('Attack B');
  await touches(page, 'next', 'p1-power');
  await type(page, ['5', '00']);
  await touch(page, 'p2-power');
  await type(page, ['3', '00']);
  await touches(page, 'next', 'hp');
  await type(page, ['4', '00']);
  await expect(page.getByText('No source says which number is the damage')).toBeVisible();
  await accessible(page);
  await touch(page, 'hp');
  await type(page, ['1', '00']);
  await expect(page.getByTestId('next')).toHaveText('Deleted');
  await touch(page, 'next');
  await expect(page.getByTestId('battle-result')).toContainText('Player 2’s leader is removed');
});

test('a Digimon named once is picked from a deck later, and brings its speed', async ({ page }) => {
  await touches(page, 'new-digimon-alpha', 'set-digimon', 'set-digimon', 'next', 'next', 'next', 'speed-6');
  await touch(page, digimon(page, 'p1', 0));
  await page.getByLabel('Card name').fill('Testmon');
  await touches(page, button(page, 'B'), button(page, 'Close'));
  await page.evaluate(async () => {
    const deck = { id: 'd', name: 'Mine', text: '', entries: [{ name: 'Testmon', count: 3, zone: 'main' }] };
    const db = await new Promise((opened) => (indexedDB.open('tableside').onsuccess = (e) => opened(e.target.result)));
    const tx = db.transaction('library', 'readwrite');
    tx.objectStore('library').put([deck], 'digimon-alpha/decks');
    await new Promise((done) => (tx.oncomplete = done));
  });
  await touch(page, button(page, 'Menu'));
  await page.getByLabel('Deck: Player 1').selectOption('Mine');
  await touches(page, button(page, 'Close'), 'from-deck', button(page, 'Testmon'));
  await expect(digimon(page, 'p1', 1)).toContainText('B6Testmon');

  await touches(page, 'undo', button(page, 'Menu'), page.getByRole('button', { name: /^Redo/ }), button(page, 'Close'));
  await expect(digimon(page, 'p1', 1)).toContainText('B6Testmon');
});
