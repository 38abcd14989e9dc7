import { accessible } from './accessible';
import { fitsEverywhere } from './fits';
import { test } from './fixtures';
import { takeTour } from './tours';

for (const [locale, layout] of [
  ['en', 'face'],
  ['ja', 'hand'],
  ['zh-TW', 'face'],
])
  test.describe(`${locale}, ${layout}`, () => {
    test.use({ locale, reducedMotion: 'reduce' });
    for (const game of ['duel-masters', 'digimon-alpha', 'mind-duel'])
      test(`every screen and sheet of ${game} fits each size`, async ({ page }) => {
        await page.evaluate((it) => localStorage.setItem('tableside.layout', it), layout);
        await page.reload();
        await takeTour(page, game, async (screen) => {
          await fitsEverywhere(page, screen);
          // Names and colours are the same in every language.
          if (locale === 'en') await accessible(page);
        });
      });
  });
