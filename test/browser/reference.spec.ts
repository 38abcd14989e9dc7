import { accessible } from './accessible';
import { expect, offlineReady, test, touch } from './fixtures';
import { visit } from './stored';

const first = (page) => page.getByTestId('rule-result').first();
const title = (page) => page.getByRole('heading', { level: 1 });
const link = (within, name) => within.getByRole('link', { name, exact: true }).first();

test('search and every entry work offline after one visit to home', async ({ page, site }) => {
  await offlineReady(page);
  site.stop();
  await visit(page, 'rules?q=ぶろっかー');
  await page.reload();
  await expect(first(page)).toHaveAttribute('href', '#/rules/blocker');
  await expect(first(page)).toHaveAttribute('data-game', 'duel-masters');
  await expect(first(page)).toHaveAttribute('data-rules', /507\.1a/);

  await touch(page, page.getByRole('button', { name: 'Clear the search' }));
  const entries = [];
  for (const game of await page.getByRole('group', { name: 'Game' }).getByRole('button').all()) {
    await touch(page, game);
    await page.locator('details').evaluateAll((chapters) => chapters.forEach((chapter) => (chapter.open = true)));
    await expect(page.locator('details').last().getByRole('link').first()).toBeVisible();
    entries.push(
      ...(await page.locator('details a').evaluateAll((links) => links.map((a) => [a.hash, a.firstChild.textContent]))),
    );
  }
  const titles = await page.evaluate(async (all) => {
    const seen = [];
    for (const [hash] of all) {
      location.hash = hash;
      await new Promise((changed) => addEventListener('hashchange', changed, { once: true }));
      seen.push(document.querySelector('article') && document.querySelector('h1').textContent);
    }
    return seen;
  }, entries);
  expect(titles).toEqual(entries.map(([, name]) => name));
});

test('a result opens with its matches marked, and Back returns to the search', async ({ page }) => {
  await visit(page, 'rules');
  await page.getByRole('searchbox').fill('slayr');
  await touch(page, first(page));
  await expect(title(page)).toHaveText('Slayer');
  await expect(page.locator('article [lang=ja]')).toHaveText('スレイヤー');
  await page.goBack();
  await expect(page.getByRole('searchbox')).toHaveValue('slayr');
  await page.getByRole('searchbox').fill('spare break');
  await accessible(page);

  await touch(page, page.locator('[href="#/rules/double-breaker"]'));
  await expect(page.locator('mark', { hasText: 'spare' })).toBeVisible();
  await accessible(page);
});

test('Back from a result far down the list returns to it', async ({ page }) => {
  const results = page.getByTestId('rule-result');
  await visit(page, 'rules');
  await page.getByRole('searchbox').pressSequentially('shield');
  await expect(results).toHaveCount(8);
  await touch(page, page.getByRole('button', { name: 'More results' }));
  await touch(page, results.nth(20));
  await page.goBack();
  await expect(results.nth(20)).toBeInViewport();
});

test('an IME’s composition is searched and left unbroken', async ({ page }) => {
  await visit(page, 'rules');
  await page.getByRole('searchbox').focus();
  const ime = await page.context().newCDPSession(page);
  for (const text of ['に', 'にんじゃ', 'にんじゃすとらいく']) {
    await ime.send('Input.imeSetComposition', { text, selectionStart: text.length, selectionEnd: text.length });
    await expect.poll(() => decodeURI(page.url())).toContain(`q=${text}`);
  }
  await expect(first(page)).toHaveAttribute('href', '#/rules/ninja-strike');
  await ime.send('Input.insertText', { text: 'ニンジャストライク' });
  await expect(page.getByRole('searchbox')).toHaveValue('ニンジャストライク');
});

test('a rule number is an address, and an unknown address says so', async ({ page }) => {
  await visit(page, 'rules/112.3c');
  await expect(title(page)).toHaveText('Ninja Strike');
  await visit(page, 'rules/no-such-rule');
  await expect(page.getByRole('status').filter({ hasText: 'no entry for “no-such-rule”' })).toBeVisible();
});

test('bookmarks and recent entries outlast a reload', async ({ page }) => {
  await visit(page, 'rules/slayer');
  await touch(page, page.getByRole('button', { name: 'Bookmark' }));
  await touch(page, link(page, 'Power Attacker'));
  await visit(page, 'rules');
  await page.reload();
  const listed = (name) => page.locator('section', { hasText: name }).getByRole('link');
  await expect(listed('Bookmarks')).toHaveText(['Slayer']);
  await expect(listed('Recently read')).toHaveText(['Power Attacker']);
  await touch(page, page.getByText('Shields', { exact: true }));
  await accessible(page);
});

test('the game being played comes first', async ({ page }) => {
  await touch(page, 'new-mind-duel');
  await expect(page.getByTestId('p1-life')).toBeVisible();
  await visit(page, 'rules?q=deck');
  await expect(first(page)).toHaveAttribute('data-game', 'mind-duel');
});

test('a rule opens over an attack, links stay in the sheet, and closing returns to the same step', async ({ page }) => {
  await visit(page, 'attack');
  await touch(page, 'next');
  const step = await page.getByTestId('checklist').getAttribute('data-step');
  await touch(page, page.getByRole('button', { name: /^Rule \d/ }).first());
  const sheet = page.getByRole('dialog');
  await expect(sheet.getByRole('article')).toBeVisible();
  const opened = await sheet.getAttribute('aria-label');
  await touch(page, sheet.locator('section').getByRole('link').first());
  await expect(sheet).not.toHaveAttribute('aria-label', opened);
  await accessible(page);
  await page.goBack();
  await expect(sheet).toHaveAttribute('aria-label', opened);
  await touch(page, sheet.locator('section').getByRole('link').first());
  await touch(page, sheet.getByRole('button', { name: 'Close' }));
  await expect(sheet).toBeHidden();
  await expect(page).toHaveURL(/#\/attack$/);
  await expect(page.getByTestId('checklist')).toHaveAttribute('data-step', step);
});

test('a flow chart is reached from the contents, and its rules open over it', async ({ page }) => {
  await visit(page, 'rules');
  await touch(page, link(page, 'An attack'));
  await expect(title(page)).toHaveText('An attack');
  await accessible(page);
  await touch(page, page.getByRole('button', { name: 'Rule 507' }).first());
  await expect(page.getByRole('dialog').getByRole('article')).toContainText(/block/i);
});

test('another game’s entry opens by its address, and stays among the recent ones', async ({ page }) => {
  await visit(page, 'rules/digimon-evolution');
  await expect(page.locator('article')).toContainText('Digimon Card Game Alpha');
  await visit(page, 'rules');
  await page.reload();
  await expect(page.locator('[href="#/rules/digimon-evolution"]')).toBeVisible();
});
