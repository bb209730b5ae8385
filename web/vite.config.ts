import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';

const library = fileURLToPath(new URL('../wasm/src/', import.meta.url));

/** Browsers allow threads only on a page that is served with these. */
const isolation = { 'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp' };

export default defineConfig({
  base: './',
  resolve: {
    alias: [
      { find: /^medoidlab$/, replacement: `${library}index.ts` },
      { find: /^medoidlab\//, replacement: library },
    ],
  },
  worker: { format: 'es' },
  build: { outDir: '../dist/site', emptyOutDir: true, assetsInlineLimit: 0, reportCompressedSize: false },
  server: { headers: isolation },
  preview: { headers: isolation },
});
