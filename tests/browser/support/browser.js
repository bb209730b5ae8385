import { CHROMIUM, findBrowser } from '../../../scripts/toolchain.js';

/** With no browser found, Playwright tries its own download. */
export const launchOptions = () => ({ executablePath: findBrowser(CHROMIUM), args: ['--disable-gpu'] });
