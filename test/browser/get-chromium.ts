import { chromium } from '@playwright/test';
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { launchOptions } from './phone';

/** Uses the machine's own Chromium or Chrome, and otherwise downloads Playwright's. */
export default async function getChromium() {
  if (!launchOptions.executablePath && !existsSync(chromium.executablePath()))
    spawnSync('npx playwright install chromium', { shell: true, stdio: 'inherit', timeout: 300_000 });
  try {
    await (await chromium.launch(launchOptions)).close();
  } catch (error) {
    console.error(error.message.split('\n')[0]);
    console.error('Browser tests need Chromium: install it (apt-get install chromium), or set CHROMIUM to a Chrome.');
    process.exit(1);
  }
}
