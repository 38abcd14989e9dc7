import { duel } from './duel';
import { expect, saved, test } from './fixtures';

/** Runs in the page before the app: keeps the timers and frames that are asked for and have not yet come. */
function watchTimers() {
  window.pending = new Set();
  const kinds = {
    setTimeout: 'clearTimeout',
    setInterval: 'clearInterval',
    requestAnimationFrame: 'cancelAnimationFrame',
  };
  for (const [start, stop] of Object.entries(kinds)) {
    const [begin, end] = [window[start], window[stop]];
    window[start] = (action, ...more) => {
      const handle = begin(
        (...given) => {
          if (start !== 'setInterval') window.pending.delete(`${start} ${handle}`);
          action(...given);
        },
        ...more,
      );
      window.pending.add(`${start} ${handle}`);
      return handle;
    };
    window[stop] = (handle) => {
      window.pending.delete(`${start} ${handle}`);
      end(handle);
    };
  }
}

const running = (page) =>
  page.evaluate(() => [
    ...[...window.pending].map((it) => it.split(' ')[0]),
    ...document.getAnimations().flatMap((it) => (it.playState === 'running' ? [it.animationName] : [])),
  ]);

for (const [game, control] of [
  ['duel-masters', 'end-turn'],
  ['digimon-alpha', 'next'],
  ['mind-duel', 'end-turn'],
]) {
  test(`a ${game} table that is left alone runs no animation, and no timer but the round clock`, async ({ page }) => {
    const table = duel(page);
    await page.addInitScript(watchTimers);
    await page.reload();
    await table.touch(`new-${game}`, control, 'undo');
    await saved(page);
    await expect.poll(() => running(page)).toEqual([]);
    await table.fromMenu('20');
    await expect.poll(() => running(page)).toEqual(['setTimeout']);
  });
}
