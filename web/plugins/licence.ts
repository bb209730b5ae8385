import { readFile } from 'node:fs/promises';
import type { Plugin } from 'vite';

const NAME = 'detector-licence.txt';

/** The encoding detector's licence must go wherever its code does. */
export const detectorLicence = (): Plugin => ({
  name: 'detector-licence',
  apply: 'build',
  async generateBundle() {
    const source = await readFile(new URL(`../../dist/engine/${NAME}`, import.meta.url));
    this.emitFile({ type: 'asset', fileName: NAME, source });
  },
});
