import { defineConfig } from '@playwright/test';
import { launchOptions, PHONE } from './phone';

export default defineConfig({
  testDir: '.',
  outputDir: '../../test-results/browser',
  globalSetup: './get-chromium.ts',
  timeout: 180_000,
  expect: { timeout: 15_000 },
  workers: 2,
  fullyParallel: true,
  reporter: [['list'], ['json', { outputFile: '../../test-results/browser.json' }]],
  use: { ...PHONE, launchOptions, locale: 'en-US', actionTimeout: 20_000 },
});
