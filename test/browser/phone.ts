import { existsSync } from 'node:fs';
import path from 'node:path';

export const PHONE = { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true };

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const onPath = process.env.PATH.split(path.delimiter).flatMap((dir) => NAMES.map((name) => path.join(dir, name)));
const executablePath =
  process.env.CHROMIUM ??
  [...onPath, '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome'].find((file) => existsSync(file));

/** The test server under a name that, like a LAN address, is not a secure context. */
export const LAN_HOST = 'lan.test';

export const launchOptions = {
  executablePath,
  args: [
    '--disable-gpu',
    '--disable-quic',
    '--no-proxy-server',
    `--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
  ],
};
