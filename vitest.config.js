import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const source = fileURLToPath(new URL('wasm/src/', import.meta.url));

export default defineConfig({
  resolve: {
    alias: [
      { find: /^medoidlab$/, replacement: `${source}index.ts` },
      { find: /^medoidlab\//, replacement: source },
    ],
  },
  test: {
    include: ['tests/{package,web}/**/*.test.{js,ts}'],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    server: { deps: { external: [/dist\/engine/] } },
  },
});
