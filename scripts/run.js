// The tasks behind the npm scripts. Each fetches and builds what it needs.
import { buildAll, buildEngine, buildNative } from './build.js';
import { format, lint } from './lint.js';
import { run, runTool, stop } from './shell.js';
import { CHROMIUM, condaPrefix, FIREFOX, installNodePackages, requireBrowser } from './toolchain.js';

const [name, ...args] = process.argv.slice(2);

const tasks = {
  build: buildAll,
  engine: buildEngine,
  format,
  lint,

  start() {
    buildAll();
    run(process.execPath, ['dist/package/cli/main.js', ...args]);
  },

  dev() {
    buildEngine();
    runTool('vite', ['web', ...args]);
  },

  test() {
    const env = { MEDOIDLAB_BROWSER: requireBrowser(CHROMIUM), MEDOIDLAB_FIREFOX: requireBrowser(FIREFOX) };
    run(`${buildNative()}/tests/core/core_tests`, []);
    buildAll();
    runTool('vitest', ['run'], { env });
    runTool('playwright', ['test'], { env });
  },

  bench() {
    buildAll();
    const env = { MEDOIDLAB_PEERS: condaPrefix('peers'), MEDOIDLAB_BROWSER: requireBrowser(CHROMIUM) };
    run(process.execPath, ['tests/bench/main.js', ...args], { env });
  },
};

if (!Object.hasOwn(tasks, name)) stop(`Choose a task: ${Object.keys(tasks).join(', ')}.`);
for (const folder of ['.', 'toolchain']) installNodePackages(folder);
tasks[name]();
