// A mid-range phone, and a static host, for the benchmarks. Loopback only.
import { chromium } from '@playwright/test';
import fs from 'node:fs';
import http from 'node:http';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { runnerImport } from 'vite';

const { launchOptions, PHONE } = (await runnerImport('./test/browser/phone.ts', { configFile: false })).module;

const TYPES = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.svg': 'image/svg+xml',
};

/** Serves `dist` gzipped, as a static host would. Setting `offline` drops every connection. */
export async function host(dist) {
  const names = fs.readdirSync(dist, { recursive: true, encoding: 'utf8' }).filter((name) => path.extname(name));
  const files = new Map(
    names.map((name) => [`/${name}`, gzipSync(fs.readFileSync(path.join(dist, name)), { level: 9 })]),
  );
  const nameOf = (url) => new URL(url, 'http://127.0.0.1').pathname.replace(/\/$/, '/index.html');
  const site = {
    offline: false,
    bytes: (urls) => [...new Set(urls.map(nameOf))].reduce((sum, name) => sum + (files.get(name)?.length ?? 0), 0),
  };
  const server = http.createServer((request, response) => {
    const name = nameOf(request.url);
    if (site.offline) return request.socket.destroy();
    if (!files.has(name)) return response.writeHead(404).end();
    const type = TYPES[path.extname(name)] ?? 'application/octet-stream';
    response
      .writeHead(200, { 'content-type': type, 'content-encoding': 'gzip', 'cache-control': 'no-cache' })
      .end(files.get(name));
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  server.unref();
  return Object.assign(site, { url: `http://127.0.0.1:${server.address().port}/` });
}

/** A folder that lasts as long as the benchmark, for a browser's profile or a file to import. */
export function scratch() {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'tableside-bench-'));
  process.once('exit', () => fs.rmSync(folder, { recursive: true, force: true }));
  return folder;
}
process.setMaxListeners(0);

export const launch = (profile, more) =>
  chromium.launchPersistentContext(profile, {
    ...launchOptions,
    ...PHONE,
    deviceScaleFactor: 2,
    locale: 'en-US',
    ...more,
  });

/** Runs in the page: notes when a selector is first drawn, and when each touch has been answered on screen. */
function probe(ready) {
  // A message posted from a frame callback arrives once that frame's main-thread paint is done.
  const afterPaint = (done) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => done(performance.now());
    port2.postMessage(0);
  };
  const drawn = (selector, done) =>
    requestAnimationFrame(() =>
      document.querySelector(selector)?.getClientRects().length ? afterPaint(done) : drawn(selector, done),
    );
  const seen = (window.seen = { touches: [], keys: [] });
  drawn(ready, (time) => (seen.readyAt = time));
  addEventListener(
    'input',
    ({ timeStamp }) => requestAnimationFrame(() => afterPaint((time) => seen.keys.push(time - timeStamp))),
    true,
  );
  addEventListener(
    'pointerup',
    ({ timeStamp }) => {
      const note = (time) => seen.touches.push(time - timeStamp);
      const observer = new MutationObserver(() => {
        observer.disconnect();
        if (seen.awaited) drawn(seen.awaited, note);
        else requestAnimationFrame(() => afterPaint(note));
      });
      observer.observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
    },
    true,
  );
}

/** Opens `url` at 4× CPU slowdown. `ms` runs from the start of navigation until `ready` is drawn. */
export async function open(context, url, ready, network) {
  const [page] = context.pages();
  const cdp = await context.newCDPSession(page);
  await page.addInitScript(probe, ready);
  // The browser's own start-up is not the app's cost.
  await sleep(700);
  await cdp.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  if (network) {
    await cdp.send('Network.enable');
    await cdp.send('Network.emulateNetworkConditions', { offline: false, ...network });
  }
  await page.goto(url, { waitUntil: 'commit' });
  const ms = await (await page.waitForFunction(() => window.seen?.readyAt, null, { polling: 100 })).jsonValue();

  /** From the finger lifting to the paint of the page's answer, or of `awaited` where that comes later. */
  async function touch(target, awaited) {
    await page.evaluate((selector) => Object.assign(window.seen, { touches: [], awaited: selector }), awaited);
    await target.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await target.boundingBox();
    await cdp.send('Input.dispatchTouchEvent', {
      type: 'touchStart',
      touchPoints: [{ x: x + width / 2, y: y + height / 2 }],
    });
    await sleep(50);
    await cdp.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    // Not a doubled touch, and not locked to the frame clock.
    await sleep(550 + Math.random() * 17);
    return (await page.waitForFunction(() => window.seen.touches[0], null, { polling: 100 })).jsonValue();
  }

  /** Types into an emptied field, and gives each key's time from its input event to the paint. */
  async function type(field, text) {
    await field.clear();
    await sleep(300);
    await page.evaluate(() => (window.seen.keys = []));
    await field.pressSequentially(text, { delay: 120 });
    await sleep(100);
    return page.evaluate(() => window.seen.keys);
  }
  return { page, cdp, ms, touch, type };
}

/** Opens home on a phone that has the app in its offline cache, and has come to rest. */
export async function openInstalled(context, site) {
  const phone = await open(context, site.url, id('new-duel-masters'));
  await phone.page.waitForFunction(() => navigator.serviceWorker.controller);
  await sleep(1000);
  return phone;
}

export const id = (testId) => `[data-testid=${testId}]`;
