import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];

/** The browser that MEDOIDLAB_BROWSER names, or else the first Chromium or Chrome on PATH. */
export function findBrowser() {
  const onPath = NAMES.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)));
  return process.env.MEDOIDLAB_BROWSER || onPath.find(existsSync);
}

/** With no browser found, Playwright tries its own download. */
export const launchOptions = () => ({ executablePath: findBrowser(), args: ['--disable-gpu'] });
