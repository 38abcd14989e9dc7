import { duel } from './duel';
import { expect, offlineReady, test } from './fixtures';

for (const [locale, layout, endTurn] of [
  ['en-US', 'face', 'End turn'],
  ['ja-JP', 'hand', 'ターン終了'],
  ['zh-TW', 'face', '結束回合'],
]) {
  test.describe(`${locale}, ${layout}`, () => {
    test.use({ locale });
    test('a game is played to a win with the server stopped and a relaunch mid-attack', async ({
      page,
      site,
      context,
    }) => {
      await page.evaluate((it) => localStorage.setItem('tableside.layout', it), layout);
      await offlineReady(page);
      site.stop();
      await page.reload();
      let table = duel(page);
      await table.open();
      await expect(page.getByTestId('end-turn')).toHaveText(endTurn);
      await table.touch('charge', 'summon-2', table.creature('p1'), 'p2-shields', 'next', 'next');
      await table.isAt('block');

      await page.close();
      page = await context.newPage();
      await page.goto(site.url);
      table = duel(page);
      await table.isAt('block');
      await table.touch('pace');
      await table.has('p2-shields', 4);
      for (let turn = 0; turn < 2; turn++) {
        await table.touch(
          'end-turn',
          'end-turn',
          table.creature('p1'),
          'p2-shields',
          table.creature('p1', 1),
          'p2-shields',
        );
      }
      await table.has('p2-shields', 0);
      await table.touch('end-turn', 'end-turn', table.creature('p1'), 'p2-shields');
      await table.isAt('direct-attack');
      await table.touch('next');
      await expect(page.getByTestId('winner')).toHaveAttribute('data-player', 'p1');
      await table.touch('undo');
      await table.isAt('direct-attack');
    });
  });
}

test('an action against the rules shows the rule, and a card may allow it', async ({ page }) => {
  const table = duel(page);
  await table.touch('new-duel-masters', 'charge', 'charge');
  await expect(page.getByTestId('rule-warning')).toContainText('503.2');
  await table.touch(table.button('Rule 503.2'));
  await expect(page.getByRole('dialog')).toContainText(/mana/i);
  await page.goBack();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await table.touch('dismiss');
  await table.has('p1-mana', 1);
  await table.touch('summon-1', table.creature('p1'), 'p2-shields');
  await expect(page.getByTestId('rule-warning')).toContainText('summoning sickness');
  await table.touch('allow');
  await table.isAt('attacker-window');
});

test('a doubled touch does not skip a turn, while undo takes every touch', async ({ page }) => {
  const table = duel(page);
  await table.touch('new-duel-masters');
  await table.fromMenu('In the hand');
  const twice = async (id) => {
    const { x, y } = await page.getByTestId(id).boundingBox();
    const cdp = await page.context().newCDPSession(page);
    // The events carry their own times, so a busy machine cannot stretch the gap.
    const start = Date.now() / 1000;
    for (const [i, type] of ['touchStart', 'touchEnd', 'touchStart', 'touchEnd'].entries()) {
      const touchPoints = type === 'touchStart' ? [{ x: x + 20, y: y + 20 }] : [];
      await cdp.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: start + i * 0.05 });
    }
    await page.waitForTimeout(500);
  };
  await twice('end-turn');
  await table.has('p2-hand', 6);
  await table.has('p1-hand', 5);
  await table.touch('charge');
  await twice('undo');
  await table.has('p2-hand', 5);
  await table.has('p2-deck', 30);
});

test('a blocker battles the attacker, and known powers name the winner', async ({ page }) => {
  const table = duel(page);
  await table.touch('new-duel-masters', 'charge', 'summon-1', 'end-turn', 'charge', 'summon-1', 'end-turn');
  await table.fromMenu('Quick');
  await table.touch(table.creature('p1'), 'p2-shields');
  await table.isAt('block');
  await table.touch(table.creature('p2'), table.button('Powers…'), table.button('2000'), table.button('2000'));
  await expect(page.getByTestId('next')).toHaveText('Both lose');
  await table.touch('next');
  await table.has('p1-graveyard', 1);
  await table.has('p2-graveyard', 1);
  await table.has('p2-shields', 5);
});

test('touching a step that quick pace skipped runs the attack again up to it', async ({ page }) => {
  const table = duel(page);
  await table.open();
  await table.fromMenu('Quick');
  await table.touch(table.creature('p1'), 'p2-shields', table.button('All steps'), table.button(/Ninja Strike and/));
  await table.isAt('defender-window');
  await table.has('p2-shields', 5);
});

test('a card marked with a trigger adds it by itself, and the waiting effect holds the step', async ({ page }) => {
  const table = duel(page);
  await table.open();
  await table.fromMenu('Quick');
  await table.touch(table.creature('p1'), table.button('More'), table.button('When it attacks'), table.button('Close'));
  await table.touch(table.creature('p1'), 'p2-shields');
  await table.isAt('attacker-window');
  await table.touch(table.effect(1), table.button('Draw'), 'effect-done');
  await table.has('p1-deck', 28);
  await table.isAt('shield-abilities');
});

test('with text at 200%, each question comes into view, whichever player it faces', async ({ page }) => {
  const table = duel(page);
  await table.open();
  await page.evaluate(() => (document.documentElement.style.fontSize = '32px'));
  await table.touch(table.creature('p1'), 'p2-shields');
  await expect(page.getByTestId('next')).toBeInViewport();
  await table.touch('next');
  await table.isAt('defender-window');
  await expect(page.getByTestId('next')).toBeInViewport();
});

test('a long name leaves the winner’s buttons in view on a small phone', async ({ page }) => {
  const table = duel(page);
  await page.setViewportSize({ width: 320, height: 568 });
  await table.touch('new-duel-masters', table.button('Menu'), table.button('20'));
  await page.getByRole('textbox').first().fill('Wwwwwwwww '.repeat(4));
  await table.touch(table.button('Player 2 concedes'));
  await expect(table.button('Rematch')).toBeInViewport({ ratio: 1 });
});

test('an effect that taps a tapped creature leaves it tapped', async ({ page }) => {
  const table = duel(page);
  await table.open();
  await table.touch(table.button('Cast'), 'summon-1');
  await table.touch(table.button('Tap'), table.creature('p1'), table.button('Tap'), table.creature('p1'));
  await expect(table.creature('p1')).toHaveAttribute('data-tapped', 'true');
});

test('picking an attacker and backing out changes nothing', async ({ page }) => {
  const table = duel(page);
  await table.open();
  await table.fromMenu('Quick');
  await table.touch('charge');
  const board = () => page.getByRole('main').ariaSnapshot();
  const before = await board();
  await table.touch(table.creature('p1'), table.button('Declare'));
  await expect(table.creature('p1')).toHaveAttribute('aria-pressed', 'true');
  await table.touch(table.creature('p1'));
  await expect.poll(board).toBe(before);
  // The charge is still the last thing that happened.
  await table.touch('undo');
  await table.has('p1-mana', 1);
});

test('the advice speaks of attacking only while a creature is untapped', async ({ page }) => {
  const table = duel(page);
  const advice = page.locator('.dm-advice p');
  await table.open();
  await table.fromMenu('Quick');
  await expect(advice).toContainText('touch a creature to attack');
  await table.touch(table.creature('p1'), 'p2-shields');
  await expect(advice).toHaveText('End the turn when you are done.');
});

test('after a Revolution Change nobody is asked to declare, and a G-Strike shows whom it can stop', async ({
  page,
}) => {
  const table = duel(page);
  await table.open();
  await table.touch(
    'charge',
    'summon-2',
    table.creature('p1'),
    'p2-shields',
    table.button('Revolution Change'),
    'next',
  );
  await table.touch(table.button('It has none'));
  await expect(page.getByTestId('checklist')).toContainText('too late to declare');
  await expect(table.creature('p1', 1)).not.toContainText('just in');
  await table.touch('pace', table.button('Break +1'), table.button('G-Strike'));
  await expect(page.getByText('Touch the creature that cannot attack')).toBeVisible();
  await expect(table.creature('p1', 1).locator('.dm-face')).toHaveCSS('outline-style', 'dashed');
  await table.touch(table.creature('p1'));
  await expect(table.creature('p1')).toContainText('Cannot attack');
});

test('on a small phone, the shields stay where they are while a shield trigger is asked about', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const table = duel(page);
  await table.open();
  await table.fromMenu('Quick');
  const shields = () => page.getByTestId('p2-shields').boundingBox();
  const before = await shields();
  await table.touch(table.creature('p1'), 'p2-shields');
  await expect(table.button('No trigger')).toBeVisible();
  expect(await shields()).toEqual(before);
});

test('the log of a long game shows the latest touches, and the earlier ones on request', async ({ page }) => {
  const table = duel(page);
  await table.open();
  const tapping = Array.from({ length: 60 }, () => [table.creature('p1'), table.button(/^(Tap|Untap)$/)]);
  await table.use(...tapping.flat(), table.button('Menu'), table.button('Log'));
  const lines = page.locator('.log li');
  await expect(lines).toHaveCount(60);
  await table.touch(table.button('Show earlier'));
  await expect(lines).toHaveCount(65);
  await expect(table.button('Show earlier')).toBeHidden();
});
