import { createHash } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { type Plugin, transformWithOxc } from 'vite';
import type { Release } from '../src/share/offline/release.ts';
import { SITE_POLICY } from './policy.ts';

const SOURCE = fileURLToPath(new URL('../src/share/offline/service-worker.ts', import.meta.url));

/** Writes service-worker.js, with the list of this release's files in it. */
export const offline = (): Plugin => ({
  name: 'offline',
  apply: 'build',
  generateBundle: {
    order: 'post',
    async handler(_, { 'index.html': index, ...assets }) {
      const page = index.type === 'asset' ? String(index.source) : '';
      const files = [...Object.keys(assets), ...(await readdir(this.environment.config.publicDir))].sort();
      const id = createHash('sha256')
        .update([page, ...files].join())
        .digest('hex');
      const release: Release = { id, page, files, policy: SITE_POLICY };
      const { code } = await transformWithOxc(await readFile(SOURCE, 'utf8'), SOURCE);
      const source = `const RELEASE = ${JSON.stringify(release)};\n${code.replace(/^export \{\};$/m, '')}`;
      this.emitFile({ type: 'asset', fileName: 'service-worker.js', source });
    },
  },
});
