import { accessible } from './accessible';
import { table } from './table';
import { expect, offlineReady, saved, test } from './fixtures';

test('a game of Digimon Alpha is played to a win offline', async ({ page, site }) => {
  const { touch, card, has, isAt } = table(page);
  await offlineReady(page);
  site.stop();
  await page.reload();

  // Round 1: speeds 5, 5 and 4 against a 2, and a Burst.
  await touch('new-digimon-alpha', 'set-digimon', 'set-digimon', 'set-digimon', 'set-digimon');
  await expect(page.getByTestId('rule-warning')).toContainText('At most 3 Digimon');
  await touch('dismiss', 'next', 'set-digimon', 'next', 'over-cost', 13, 'next', 'next');
  await has('p1-deck', 23);
  await touch('speed-4', 'speed-5', 'speed-5', 'speed-2');
  await expect(page.getByTestId('prompt')).toContainText('leftmost first');
  await touch('attack-player', 'attack-player', 'attack-player', 'next');
  await has('p2-points', 70);

  // Round 2: player 2 is behind and so first, evolves, defends and is deleted.
  await expect(page.getByText('Round 2 · Player 2 first')).toBeVisible();
  await touch('discard-1', card('p2'), 'next', 'next', 'speed-5', 'next', 'attack-player');
  await isAt('defend');
  await touch('defend', 'p1-command');
  await saved(page);
  await page.reload();
  await isAt('commands');
  await touch('p2-stays', 'undo', 'p2-deleted');
  await has('p2-removed', 1);
  await touch('alpha', 'alpha-go');
  await has('p2-points', 60);

  for (const round of [3, 4]) {
    await expect(page.getByText(`Round ${round} ·`)).toBeVisible();
    await touch('next', 'next', 'attack-player', 'attack-player', 'attack-player');
  }
  await expect(page.getByTestId('winner')).toHaveAttribute('data-player', 'p1');
  await touch('undo');
  await has('p2-points', 10);
});

test('a full round of Digimon Alpha takes the two players 11 touches', async ({ page }) => {
  const { touch, use, card, has } = table(page);
  await use('new-digimon-alpha', 'set-digimon', 'p2-set-digimon', 'next', 'speed-3', 'speed-2', 'end-round');
  const prepare = [card('p1'), 'p2-set-digimon', 'discard-1', 'set-option'];
  const battle = ['attack-player', card('p1'), 'p2-command', 'p1-stays', 'next'];
  await touch(...prepare, 'p1-speed-5', 'speed-4', ...battle);
  await expect(page.getByText('Round 3 · Player 2 first')).toBeVisible();
  await has('p2-points', 90);
  await has('p2-dark', 2);
});

test('a whole game of Digimon Alpha is played by keyboard, by names and announcements', async ({ page }) => {
  const { press, button, announces } = table(page);
  await press('new-digimon-alpha');
  await announces('Player 1: set cards');
  await press('set-digimon', 'set-digimon', 'set-digimon', 'next', 'set-digimon', 'next');
  await announces('Player 1: new Digimon’s speed?');
  await press(button('Speed 5'), button('Speed 4'), button('Speed 3'), button('Speed 5'));
  await announces('Player 1’s speed-5 Digimon acts');
  await press(button('Attack player'));
  await announces('Player 2: Defend?');
  await expect(button('No defence: −10 points')).toBeFocused();
  await press(button('Speed 5'), button('Player 2: Lost Stays'));
  await expect(page.getByRole('status')).toHaveText('Player 2’s speed-5 Digimon lost, and stays');
  await expect(page.getByRole('heading', { name: 'Player 1’s speed-4 Digimon acts' })).toBeFocused();
  await press(button('Player 2’s speed-5 Digimon, Spent, touch to attack'), button('Player 2: Lost Deleted'));
  await press(button('Attack player'));
  for (const points of [90, 60, 30]) {
    await expect(button(`Player 2: ${points} Points`)).toBeVisible();
    await press('next', 'next', 'attack-player', 'attack-player', 'attack-player');
  }
  await expect(page.getByRole('heading', { name: 'Player 1 wins' })).toBeFocused();
});

test('handing over, attacking and undoing rebuild no Digimon Alpha control', async ({ page }) => {
  const { use, removedBy } = table(page);
  await use('new-digimon-alpha', 'set-digimon', 'set-digimon', 'next', 'set-digimon', 'next');
  await use('speed-5', 'speed-3', 'speed-4');
  expect(await removedBy('attack-player', 'attack-player', 'undo', 'next')).toEqual([]);
});

test('catching up is one step, and a short Net Ocean then brings Lifespan', async ({ page }) => {
  const { use, button, has, isAt } = table(page);
  await use('new-digimon-alpha', 'p1-deck', ...Array(24).fill(button('More: Cards')), button('Dark Area'));
  await use(button('Menu'), button('Catch up'), ...Array(2).fill(button('Fewer: Player 1: Net Ocean')));
  await use(button('Fewer: Player 2: Points'), 'catch-up-apply');
  await has('p1-dark', 26);
  await has('p2-points', 90);
  await use('set-digimon', 'next', 'next', 'speed-1', 'next');
  await expect(page.getByTestId('prompt')).toContainText('Lifespan follows');
  await use('next');
  await isAt('lifespan', 'prompt');
  await use('next');
  await has('p1-deck', 26);
  await has('p1-hand', 6);
});

test('the battle checklist works on its own, and asks where the readings of damage differ', async ({ page }) => {
  const { use, button } = table(page);
  const hundreds = (n) => [n, button('00'), button('OK')];
  await page.locator('a[href="#/digimon-alpha/battle"]').tap();
  await use('open-alpha', 'defend', 'p1-uses', button('B'));
  await expect(page.getByTestId('p1-uses')).toContainText('Attack B');
  await use('next', 'p1-power', ...hundreds(5), 'p2-power', ...hundreds(3), 'next', 'hp', ...hundreds(4));
  await expect(page.getByText('No source says which number is the damage')).toBeVisible();
  await use('hp', ...hundreds(1));
  await expect(page.getByTestId('next')).toHaveText('Deleted');
  await use('next');
  await expect(page.getByTestId('battle-result')).toContainText('Player 2’s leader is removed');
});

test('a Digimon named once is picked from a deck later, and brings its speed', async ({ page }) => {
  const { touch, use, button, card } = table(page);
  await use('new-digimon-alpha', 'set-digimon', 'set-digimon', 'next', 'next', 'speed-6', card('p1'));
  await page.getByLabel('Card name').fill('Testmon');
  await touch(button('B'), button('Close'));
  await page.evaluate(async () => {
    const deck = { id: 'd', name: 'Mine', text: '', entries: [{ name: 'Testmon', count: 3, zone: 'main' }] };
    const db = await new Promise((opened) => (indexedDB.open('tableside').onsuccess = (e) => opened(e.target.result)));
    const tx = db.transaction('library', 'readwrite');
    tx.objectStore('library').put([deck], 'digimon-alpha/decks');
    await new Promise((done) => (tx.oncomplete = done));
  });
  await use(button('Menu'));
  await page.getByLabel('Deck: Player 1').selectOption('Mine');
  await use(button('Close'), 'from-deck');
  await accessible(page);
  await use(button('Testmon'));
  await expect(card('p1', 1)).toContainText('B6Testmon');

  await use('undo', button('Menu'), button(/^Redo/), button('Close'));
  await expect(card('p1', 1)).toContainText('B6Testmon');
});
