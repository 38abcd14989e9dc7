import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll, expect, onTestFinished, test } from 'vitest';

// The package as it is installed, with one page for an app.
const root = mkdtempSync(path.join(tmpdir(), 'tableside-cli-'));
const bin = path.join(root, 'bin/tableside.js');
cpSync('bin', path.join(root, 'bin'), { recursive: true });
cpSync('package.json', path.join(root, 'package.json'));
symlinkSync(path.resolve('node_modules'), path.join(root, 'node_modules'), 'junction');
mkdirSync(path.join(root, 'dist'));
writeFileSync(path.join(root, 'dist/index.html'), 'the app');
afterAll(() => rmSync(root, { recursive: true }));

const refusal = (...args) => {
  const { status, stderr } = spawnSync(process.execPath, [bin, ...args], { encoding: 'utf8' });
  return status === 1 && stderr;
};

async function serve() {
  const server = spawn(process.execPath, [bin, '--port', '0'], { cwd: tmpdir() });
  onTestFinished(() => void server.kill());
  return new URL(/http\S+/.exec(await once(server.stdout, 'data'))[0]);
}

test('it serves the app from any folder, and nothing beside it', async () => {
  const url = await serve();
  expect(await (await fetch(url)).text()).toBe('the app');
  expect((await fetch(`${url.href}..%2fpackage.json`)).status).toBe(404);
});

test('a bad port, a port in use and an unknown option are each named', async () => {
  expect(refusal('--port', 'eighty')).toContain('not "eighty"');
  expect(refusal('--port', (await serve()).port)).toContain('is in use');
  expect(refusal('--prot')).toContain("'--prot'");
});
