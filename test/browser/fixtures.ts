import { test as base, expect } from '@playwright/test';
import { createServer } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import sirv from 'sirv';

export { expect };

/** Serves a build on a free loopback port. `stop` takes the network away for real. */
export async function serve(dist = 'dist') {
  const server = createServer(sirv(dist, { dev: true }));
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    stop() {
      server.closeAllConnections();
      server.close();
    },
  };
}

/** Touches a test id or a locator, then waits out the guard against doubled touches. */
export async function touch(page, target) {
  await (typeof target === 'string' ? page.getByTestId(target) : target).tap();
  await sleep(300);
}

export const offlineReady = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

/** Waits until every touch so far is stored. */
export const saved = (page) => page.waitForSelector('html[data-save="saved"]', { state: 'attached' });

/** `site` is the served build; `page` is open on its home screen, and fails the test on any uncaught error or CSP breach. */
export const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  site: async ({}, use) => {
    const site = await serve();
    await use(site);
    site.stop();
  },
  page: async ({ page, site }, use) => {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (line) => line.text().includes('Content Security Policy') && errors.push(line.text()));
    await page.goto(site.url);
    await use(page);
    expect(errors).toEqual([]);
  },
});
