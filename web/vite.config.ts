import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import { detectorLicence } from './plugins/licence.ts';
import { offline } from './plugins/offline.ts';
import { contentPolicy } from './plugins/policy.ts';
import { savedPage } from './plugins/saved-page.ts';

const library = fileURLToPath(new URL('../wasm/src/', import.meta.url));
const alias = [
  { find: /^medoidlab$/, replacement: `${library}index.ts` },
  { find: /^medoidlab\//, replacement: library },
];

/** Browsers allow threads only on a page that is served with these. */
const isolation = { 'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp' };

export default defineConfig({
  base: './',
  resolve: { alias },
  plugins: [contentPolicy(), savedPage(alias), detectorLicence(), offline()],
  worker: { format: 'es' },
  build: { outDir: '../dist/site', emptyOutDir: true, assetsInlineLimit: 0, reportCompressedSize: false },
  server: { headers: isolation },
  preview: { headers: isolation },
});
