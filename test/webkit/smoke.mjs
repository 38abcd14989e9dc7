// An offline game in WebKit, the engine of every iPhone browser. Needs Debian's webkit2gtk-driver and a built dist/.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

async function until(what, look) {
  let last;
  for (const end = Date.now() + 60_000; Date.now() < end; await sleep(200)) {
    const seen = await look().catch((error) => void (last = error));
    if (seen) return seen;
  }
  throw new Error(`Gave up waiting for ${what}`, { cause: last });
}

async function startWebKit(t) {
  const port = await freePort();
  const driver = spawn('WebKitWebDriver', [`--port=${port}`], { stdio: 'ignore' });
  async function call(path, body, method = 'POST') {
    const response = await fetch(`http://127.0.0.1:${port}/session${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }
  let session;
  t.after(async () => {
    if (session) await call(`/${session.sessionId}`, {}, 'DELETE').catch(() => undefined);
    driver.kill();
  });
  session = await until('WebKit', () => call('', { capabilities: {} }));
  return (path, body = {}) => call(`/${session.sessionId}${path}`, body);
}

await test('a game is played, reopened and undone in WebKit with the server gone', async (t) => {
  const server = spawn(process.execPath, ['bin/tableside.js', '--port', '0']);
  t.after(() => server.kill());
  const url = /http\S+/.exec(await once(server.stdout, 'data'))[0];
  const send = await startWebKit(t);
  const run = (script) => send('/execute/sync', { script: `return ${script}`, args: [] });
  const find = (selector) => until(selector, () => send('/element', { using: 'css selector', value: selector }));
  async function touch(id) {
    await send(`/element/${Object.values(await find(`[data-testid="${id}"]`))[0]}/click`);
    await sleep(350);
  }
  async function mana() {
    await find('[data-testid="p1-mana"]');
    return run(`document.querySelector('[data-testid="p1-mana"]').dataset.count`);
  }

  await send('/url', { url });
  await find('[data-testid="offline"][data-state="ready"]');
  await until('the service worker', () => run('Boolean(navigator.serviceWorker.controller)'));
  server.kill();
  await once(server, 'exit');

  await touch('new-duel-masters');
  await touch('charge');
  assert.equal(await mana(), '1');
  await find('html[data-save="saved"]');

  await run('(window.beforeRelaunch = true)');
  await send('/url', { url });
  assert.equal(await mana(), '1');
  assert.equal(await run('window.beforeRelaunch'), null);
  await touch('undo');
  assert.equal(await mana(), '0');
});
