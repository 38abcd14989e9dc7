import { accessible } from './accessible';
import { expect, test, touch } from './fixtures';

const SCREENS = {
  '': '[data-testid=offline]',
  attack: '[data-testid=checklist]',
  'order?try=qa-40961': '[data-testid=ruling-next]',
  'reader?try=qa-47060': 'main button[aria-pressed=true]',
  'digimon-alpha/battle': '[data-testid=undo]',
  'mind-duel/battle': '[data-testid=undo]',
  rules: '[type=search] >> nth=0',
  'rules?q=block': '[data-testid=rule-result]',
  'rules/blocker': 'article',
  'rules/chart/duel-masters/attack-chart': 'ol',
  cards: '[data-testid=card-count]',
  decks: '[data-testid=deck-text]',
  games: '[data-testid=past-game]',
};

const PHONES = {
  '320×568, Japanese': { locale: 'ja-JP', viewport: { width: 320, height: 568 } },
  'landscape, Chinese': { locale: 'zh-TW', viewport: { width: 844, height: 390 } },
  tablet: { viewport: { width: 820, height: 1180 } },
  'text at 200%': { text: '200%' },
};

for (const [name, { text, ...phone }] of Object.entries(PHONES)) {
  test.describe(name, () => {
    test.use(phone);
    test('every screen off the table passes axe and fits the width', async ({ page, site }) => {
      await touch(page, 'new-duel-masters');
      await page.evaluate((size) => document.documentElement.style.setProperty('font-size', size), text ?? '');
      for (const [address, shows] of Object.entries(SCREENS)) {
        await page.goto(`${site.url}#/${address}`);
        await page.locator(shows).first().waitFor();
        await accessible(page);
        const width = await page.evaluate(() => document.documentElement.scrollWidth);
        expect.soft(width, address).toBeLessThanOrEqual(page.viewportSize().width);
      }
    });
  });
}
