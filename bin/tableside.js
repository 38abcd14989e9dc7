#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import sirv from 'sirv';
import { renderUnicodeCompact } from 'uqr';

const USAGE = `Usage: tableside [--port N] [--host]

  --port N  The port to listen on (default 4173; 0 picks a free one)
  --host    Also serve phones on this network, and print a QR code`;

function quit(why) {
  console.error(`tableside: ${why}`);
  process.exit(1);
}

function readOptions() {
  try {
    const options = {
      port: { type: 'string', default: '4173' },
      host: { type: 'boolean' },
      help: { type: 'boolean', short: 'h' },
    };
    return parseArgs({ options }).values;
  } catch (error) {
    return quit(`${error.message}\n\n${USAGE}`);
  }
}

function announceOnNetwork(port) {
  const addresses = Object.values(networkInterfaces())
    .flat()
    .filter(({ family, internal }) => family === 'IPv4' && !internal);
  if (addresses.length === 0) return console.log('This computer is on no network that a phone could reach.');
  for (const { address } of addresses) {
    const url = `http://${address}:${port}/`;
    console.log(`\nOn this network: ${url}\n${renderUnicodeCompact(url, { border: 2 })}`);
  }
  console.log('Over plain HTTP a phone can play and save, but offline use and installing need HTTPS.');
}

const { port, host, help } = readOptions();
if (help) {
  console.log(USAGE);
  process.exit(0);
}
if (!/^\d+$/.test(port) || Number(port) > 65535) quit(`--port takes a number from 0 to 65535, not "${port}".`);

const dist = fileURLToPath(new URL('../dist', import.meta.url));
if (!existsSync(`${dist}/index.html`)) quit('the app is not built. Run "npm run build" first.');

// `dev` looks files up at each request and has browsers revalidate them, so a new build is seen at once.
const server = createServer(sirv(dist, { dev: true, etag: true }));
server.on('error', (error) =>
  quit(error.code === 'EADDRINUSE' ? `port ${port} is in use. Choose another with --port.` : error.message),
);
server.listen(Number(port), host ? '0.0.0.0' : '127.0.0.1', () => {
  console.log(`Tableside: http://127.0.0.1:${server.address().port}/`);
  if (host) announceOnNetwork(server.address().port);
});
