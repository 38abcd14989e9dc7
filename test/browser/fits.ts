import { expect } from '@playwright/test';

/** Width, height and root font size. */
const SCREENS = [
  [320, 568, 16],
  [844, 390, 16],
  [820, 1180, 20],
  [390, 844, 32],
  [390, 844, 16],
];

/** Runs in the page: whatever is cut off or too small to touch. Sheets may scroll, and so may enlarged text. */
async function misfits(text) {
  document.documentElement.style.fontSize = `${text}px`;
  const enlarged = text > 20;
  // Only tables and tools have the ruler that changes their layout.
  while (document.querySelector('.ruler') && document.documentElement.matches('.large-text') !== enlarged)
    await new Promise(requestAnimationFrame);
  const top = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const all = (selector) =>
    [...top.querySelectorAll(selector)].filter((it) => it.checkVisibility({ visibilityProperty: true }));
  const boxes = `.button, .counter, .md-row:not(.hinted), .md-face, .dock, .side, .field-cards, .dm-answers${enlarged ? '' : ', .panel'}`;
  return [
    ...[document.documentElement, ...all(`${boxes}, .panel, .sheet-body`)].filter(
      (it) => it.scrollWidth > it.clientWidth + 2,
    ),
    ...all(boxes).filter((it) => it.scrollHeight > it.clientHeight + 3),
    ...all('button, summary').filter((it) => Math.min(it.offsetWidth, it.offsetHeight) < 44),
  ].map((it) => `${it.className}: ${it.textContent.slice(0, 40)}`);
}

/** Nothing is cut off or too small at any of those sizes. It ends on a usual phone. */
export async function fitsEverywhere(page, screen) {
  for (const [width, height, text] of SCREENS) {
    await page.setViewportSize({ width, height });
    expect.soft(await page.evaluate(misfits, text), `${screen} at ${width}×${height}, ${text}px`).toEqual([]);
  }
}
