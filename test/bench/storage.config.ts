import { defineConfig } from '@playwright/test';
import browser from '../browser/playwright.config';

export default defineConfig({
  testMatch: 'storage.bench.ts',
  timeout: 0,
  outputDir: '../../test-results/bench',
  use: browser.use,
});
