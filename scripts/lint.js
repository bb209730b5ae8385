import { availableParallelism } from 'node:os';
import { configureEngine, configureNative } from './build.js';
import { run, runTool } from './shell.js';
import { compilers } from './toolchain.js';

function cppFiles() {
  const args = ['ls-files', '--cached', '--others', '--exclude-standard', '*.cpp', '*.hpp'];
  return run('git', args, { stdio: 'pipe', encoding: 'utf8' }).trim().split('\n');
}

function clangTidy(folder, pattern, extraArguments = []) {
  const extras = extraArguments.map((argument) => `-extra-arg=${argument}`);
  const jobs = String(availableParallelism());
  run('run-clang-tidy', ['-quiet', '-j', jobs, '-p', folder, ...extras, pattern], { env: compilers().env });
}

export function lint() {
  const { env } = compilers();
  runTool('biome', ['ci', '--error-on-warnings']);
  runTool('tsc', []);
  run('clang-format', ['--dry-run', '--Werror', ...cppFiles()], { env });
  clangTidy(configureNative(), '.*');
  // clang-tidy does not know the flags that Emscripten's driver adds.
  const engine = configureEngine('single');
  const flags = run('em++', ['--cflags', '-fwasm-exceptions', '-Wno-version-check'], {
    env,
    stdio: 'pipe',
    encoding: 'utf8',
  });
  clangTidy(engine, 'wasm/(bindings|detector)', [...flags.trim().split(' '), '-Wno-unknown-warning-option']);
}

export function format() {
  runTool('biome', ['check', '--write']);
  run('clang-format', ['-i', ...cppFiles()], { env: compilers().env });
}
