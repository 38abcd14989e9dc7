import { accessible } from './accessible';
import { expect, test, touch } from './fixtures';

/** Width, height and root font size. */
const SCREENS = [
  [320, 568, 16],
  [844, 390, 16],
  [820, 1180, 16],
  [390, 844, 32],
  [390, 844, 16],
];

/** Runs in the page: whatever is cut off. Sheets may scroll, and so may a panel of enlarged text. */
function cutOff(enlarged) {
  const top = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const wide = (it) => it.scrollWidth > it.clientWidth + 2;
  const tall = (it) => it.scrollHeight > it.clientHeight + 3;
  const boxes = `.button, .counter, .md-card, .dock, .side, .md-field, .da-field${enlarged ? '' : ', .panel'}`;
  return [
    ...[document.documentElement, ...top.querySelectorAll(`${boxes}, .panel, .sheet-body`)].filter(wide),
    ...[...top.querySelectorAll(boxes)].filter(tall),
  ].map((it) => `${it.className}: ${it.textContent.slice(0, 40)}`);
}

async function look(page) {
  for (const [width, height, text] of SCREENS) {
    await page.setViewportSize({ width, height });
    await page.evaluate((size) => (document.documentElement.style.fontSize = `${size}px`), text);
    await expect(page.locator('html.large-text')).toHaveCount(Number(text > 16));
    expect(await page.evaluate(cutOff, text > 16), `${width}×${height}, ${text}px`).toEqual([]);
  }
  await accessible(page);
}

const card = (seat) => (page) => page.locator(`.side.${seat}`).locator('.md-card, .da-digimon').first().tap();
const key = (name) => (page) => touch(page, page.getByRole('dialog').getByRole('button', { name, exact: true }));
const escape = (page) => page.keyboard.press('Escape');
const tool = (game) => (page) => page.goto(page.url().replace(/#.*/, `#/${game}/battle`));

const WALKS = {
  'digimon-alpha': [
    ['set-digimon', 'next', 'set-digimon', 'next', 'next', 'speed-5', 'speed-5'],
    ['attack-player', 'defend'],
    ['result-p1'],
    ['next', card('p1')],
    [escape, tool('digimon-alpha'), 'open-digimon'],
  ],
  'mind-duel': [
    ['summon-physical', 'end-turn', 'summon-physical'],
    ['p2-play-physical'],
    ['boost-800', card('p1'), key('2000'), key('2400'), 'next'],
    ['instead-spared', card('p1')],
    [escape, tool('mind-duel'), 'next', 'next', key('2700'), key('2400')],
  ],
};

for (const [locale, layout, colorScheme] of [
  ['en', 'face', 'light'],
  ['ja', 'hand', 'dark'],
])
  test.describe(`${locale}, ${layout}, ${colorScheme}`, () => {
    test.use({ locale, colorScheme });
    for (const [game, walk] of Object.entries(WALKS))
      test(`${game} fits every screen and text size, with no axe violation`, async ({ page }) => {
        await page.evaluate((it) => localStorage.setItem('tableside.layout', it), layout);
        await page.reload();
        await touch(page, `new-${game}`);
        for (const steps of walk) {
          for (const step of steps) await (typeof step === 'string' ? touch(page, step) : step(page));
          await page.locator('main').waitFor();
          await look(page);
        }
      });
  });

test('the keyboard’s focus moves on to the ordinary answer when its control goes away', async ({ page }) => {
  await touch(page, 'new-digimon-alpha');
  await touch(page, 'set-digimon');
  await page.getByTestId('next').focus();
  for (const step of ['set', 'cost', 'lineup', 'act']) {
    await page.keyboard.press('Enter', { delay: 300 });
    await expect(page.getByTestId('prompt')).toHaveAttribute('data-step', step);
  }
  await expect(page.getByTestId('attack-player')).toBeFocused();
});
