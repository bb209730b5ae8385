import { defineConfig } from '@playwright/test';
import { launchOptions } from './tests/browser/support/browser.js';

export default defineConfig({
  testDir: 'tests/browser',
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
  use: { launchOptions: launchOptions(), viewport: { width: 1280, height: 720 }, reducedMotion: 'reduce' },
});
