import { chromium, expect, test } from '@playwright/test';
import fc from 'fast-check';
import { setTimeout as sleep } from 'node:timers/promises';
import { saved, serve } from './fixtures';
import { launchOptions, PHONE } from './phone';
import { inStore, visit } from './stored';

const KILLS = Number(process.env.KILLS ?? 3);
const SCRIPT = Array.from({ length: 6 }, () => ['charge', 'summon-1', 'end-turn', 'charge', 'undo', 'end-turn']).flat();

const board = (page) =>
  page.locator('[data-count]').evaluateAll((zones) => zones.map(({ dataset }) => dataset.count).join());

/** Touches a control, and says whether everything before it was shown as saved. */
const press = (page, id) =>
  page.evaluate((name) => {
    const wasSaved = document.documentElement.dataset.save === 'saved';
    document.querySelector(`[data-testid="${name}"]`).click();
    return wasSaved;
  }, id);

async function newGame(page) {
  await visit(page, '');
  await page.getByTestId('new-duel-masters').dispatchEvent('click');
  await page.getByTestId('charge').waitFor();
  await saved(page);
}

test(`killed ${KILLS} times in play, the browser reopens at the last saved touch or a later one`, async () => {
  test.skip(process.platform === 'win32', 'Kills a process group');
  test.setTimeout(60_000 * (KILLS + 1));
  const site = await serve();
  async function launch() {
    const context = await chromium.launchPersistentContext(test.info().outputPath('profile'), {
      ...launchOptions,
      ...PHONE,
    });
    const { processInfo } = await (await context.browser().newBrowserCDPSession()).send('SystemInfo.getProcessInfo');
    const [page] = context.pages();
    await page.goto(site.url);
    return { context, page, pid: processInfo.find(({ type }) => type === 'browser').id };
  }

  let { context, page, pid } = await launch();
  try {
    await newGame(page);
    const boards = [await board(page)];
    for (const id of SCRIPT) {
      await press(page, id);
      boards.push(await board(page));
    }
    expect(new Set(boards).size).toBeGreaterThan(SCRIPT.length / 2);

    const pause = fc.noBias(fc.nat(40));
    const runs = fc.sample(fc.noBias(fc.array(pause, { minLength: 2, maxLength: SCRIPT.length, size: 'max' })), {
      seed: 5,
      numRuns: KILLS,
    });
    let caughtSaving = 0;
    for (const pauses of runs) {
      await newGame(page);
      const id = page.url().split('/').at(-1);
      let lastSaved = 0;
      for (const [index, ms] of pauses.entries()) {
        if (await press(page, SCRIPT[index])) lastSaved = index;
        await sleep(ms);
      }
      // Half the runs die blind, and half just after looking at the save state.
      if (pauses.length % 2 && (await page.evaluate(() => document.documentElement.dataset.save)) === 'saved')
        lastSaved = pauses.length;
      const closed = context.waitForEvent('close');
      process.kill(-pid, 'SIGKILL');
      await closed;

      ({ context, page, pid } = await launch());
      await page.getByTestId('p1-mana').waitFor();
      expect(page.url()).toContain(id);
      const reopened = await board(page);
      expect(boards.slice(lastSaved, pauses.length + 1)).toContain(reopened);
      const keys = (await inStore(page, 'touches', 'getAllKeys')).filter(([game]) => game === id);
      expect(keys).toHaveLength((await inStore(page, 'matches', 'get', id)).length);
      if (reopened !== boards[pauses.length]) caughtSaving++;
    }
    console.log(`${KILLS} kills lost no saved touch; ${caughtSaving} came before the last touch was saved`);
  } finally {
    await context.close();
    site.stop();
  }
});
