import { accessible } from './accessible';
import { takeTour } from './tours';
import { expect, test } from './fixtures';

/** Width, height and root font size. */
const SCREENS = [
  [320, 568, 16],
  [844, 390, 16],
  [390, 844, 32],
  [390, 844, 16],
];

/** Runs in the page: whatever is cut off or too small to touch. Sheets may scroll, and so may enlarged text. */
async function misfits(text) {
  document.documentElement.style.fontSize = `${text}px`;
  const enlarged = text > 16;
  while (document.documentElement.matches('.large-text') !== enlarged) await new Promise(requestAnimationFrame);
  const top = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const all = (selector) =>
    [...top.querySelectorAll(selector)].filter((it) => it.checkVisibility({ visibilityProperty: true }));
  const boxes = `.button, .counter, .md-row, .md-face, .dock, .side, .field-cards, .dm-answers${enlarged ? '' : ', .panel'}`;
  return [
    ...[document.documentElement, ...all(`${boxes}, .panel, .sheet-body`)].filter(
      (it) => it.scrollWidth > it.clientWidth + 2,
    ),
    ...all(boxes).filter((it) => it.scrollHeight > it.clientHeight + 3),
    ...all('button').filter((it) => Math.min(it.offsetWidth, it.offsetHeight) < 44),
  ].map((it) => `${it.className}: ${it.textContent.slice(0, 40)}`);
}

for (const [locale, layout, colorScheme] of [
  ['en', 'face', 'light'],
  ['ja', 'hand', 'dark'],
])
  test.describe(`${locale}, ${layout}, ${colorScheme}`, () => {
    test.use({ locale, colorScheme, reducedMotion: 'reduce' });
    for (const game of ['duel-masters', 'digimon-alpha', 'mind-duel'])
      test(`every screen and sheet of ${game} fits each size, with no axe violation`, async ({ page }) => {
        await page.evaluate((it) => localStorage.setItem('tableside.layout', it), layout);
        await page.reload();
        await takeTour(page, game, async (screen) => {
          for (const [width, height, text] of SCREENS) {
            await page.setViewportSize({ width, height });
            expect.soft(await page.evaluate(misfits, text), `${screen} at ${width}×${height}, ${text}px`).toEqual([]);
          }
          await accessible(page);
        });
      });
  });
