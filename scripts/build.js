import { chmodSync, existsSync, rmSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { logToStderr, root, run, runTool } from './shell.js';
import { compilers } from './toolchain.js';

/** Configures `build/NAME` if it is new, and returns that folder. */
function configure(name, launcher, definitions) {
  const { prefix, env } = compilers();
  const folder = join('build', name);
  if (!existsSync(join(root, folder, 'build.ninja'))) {
    const flags = [`CMAKE_PREFIX_PATH=${prefix}`, ...definitions].map((definition) => `-D${definition}`);
    const [program, ...args] = [...launcher, 'cmake', '-S', '.', '-B', folder, '-G', 'Ninja', ...flags];
    run(program, args, { env, ...logToStderr });
  }
  return folder;
}

function compile(folder) {
  const jobs = String(availableParallelism());
  run('cmake', ['--build', folder, '--parallel', jobs], { env: compilers().env, ...logToStderr });
  return folder;
}

export const configureNative = () => configure('native', [], ['CMAKE_CXX_COMPILER=clang++', 'MEDOIDLAB_SANITIZE=ON']);

export const configureEngine = (variant) =>
  configure(variant, ['emcmake'], [`MEDOIDLAB_THREADS=${variant === 'threads' ? 'ON' : 'OFF'}`]);

export const buildNative = () => compile(configureNative());

export function buildEngine() {
  for (const variant of ['single', 'threads']) compile(configureEngine(variant));
}

function buildPackage() {
  rmSync(join(root, 'dist/package'), { recursive: true, force: true });
  runTool('tsc', ['-p', 'wasm'], logToStderr);
  chmodSync(join(root, 'dist/package/cli/main.js'), 0o755);
}

export function buildAll() {
  buildEngine();
  buildPackage();
  runTool('vite', ['build', 'web'], logToStderr);
}
