import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { type Alias, build, type Plugin, type Rolldown } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { savedPagePolicy, withPolicy } from './policy.ts';

const MODULE = 'virtual:saved-page-url';

const inWeb = (path: string) => fileURLToPath(new URL(`../${path}`, import.meta.url));

/** The whole page again as one file: one thread, in a classic worker, which is all that file:// allows. */
async function buildSavedPage(alias: Alias[]): Promise<string> {
  const swaps = [
    { find: /^.*\/spawn\.ts$/, replacement: inWeb('src/engine/spawn.saved.ts') },
    { find: /^.*\/host\.ts$/, replacement: inWeb('src/share/host.saved.ts') },
    { find: '#engine/threads', replacement: '#engine/single' },
  ];
  const { output } = (await build({
    configFile: false,
    root: inWeb(''),
    publicDir: false,
    logLevel: 'error',
    resolve: { alias: [...swaps, ...alias] },
    plugins: [viteSingleFile()],
    worker: { format: 'iife' },
    build: { write: false, modulePreload: false, reportCompressedSize: false },
  })) as Rolldown.RolldownOutput;

  const [page, ...others] = output.toSorted(
    (a, b) => Number(b.fileName === 'index.html') - Number(a.fileName === 'index.html'),
  );
  if (page.type !== 'asset' || others.length > 0) {
    throw new Error(`A saved web page cannot hold ${others.map(({ fileName }) => fileName).join(', ')}.`);
  }
  const icon = `data:image/svg+xml;base64,${await readFile(inWeb('public/icon.svg'), 'base64')}`;
  const html = String(page.source).replace(/(?<=<link rel="icon" href=")[^"]*/, icon);
  const script = /<script type="module"[^>]*>(.*?)<\/script>/s.exec(html)?.[1] ?? '';
  const hash = createHash('sha256').update(script).digest('base64');
  return withPolicy(html.slice(0, html.lastIndexOf('<body')), savedPagePolicy(hash));
}

/** Gives the site the address of a saved web page's head, which is fetched only when one is saved. */
export const savedPage = (alias: Alias[]): Plugin => ({
  name: 'saved-page',
  resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
  async load(id) {
    if (id !== `\0${MODULE}`) return null;
    const source = await buildSavedPage(alias);
    if (this.environment.mode === 'dev')
      return `export default URL.createObjectURL(new Blob([${JSON.stringify(source)}]));`;
    // Not .html, which some hosts redirect or add their own scripts to.
    return `export default import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: 'asset', name: 'saved-page.txt', source })};`;
  },
});
