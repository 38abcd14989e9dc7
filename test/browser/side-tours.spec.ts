import { accessible } from './accessible';
import { fitsEverywhere } from './fits';
import { expect, test } from './fixtures';
import { SIDE_TOURS, takeSideTour } from './side-tours';

/** Runs in the page: English phrases on screen that are not marked as English. */
const english = () =>
  [...document.querySelectorAll('body *:not([lang=en], script, style)')]
    .flatMap((it) => (it.checkVisibility() ? [...it.childNodes] : []))
    .flatMap((it) => it.nodeValue?.match(/[a-z]{3,} [a-z]{3,}/gi) ?? []);

for (const locale of ['en', 'ja', 'zh-TW'])
  test.describe(locale, () => {
    test.use({ locale, reducedMotion: 'reduce' });
    for (const name of Object.keys(SIDE_TOURS))
      test(`${name}: every screen and sheet fits each size`, ({ page }, info) =>
        takeSideTour(page, name, locale, info.outputPath('site'), async (screen) => {
          await fitsEverywhere(page, screen);
          // Names and colours are the same in every language.
          if (locale === 'en') await accessible(page);
          else expect.soft(await page.evaluate(english), screen).toEqual([]);
        }));
  });
