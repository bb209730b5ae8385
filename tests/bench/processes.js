// Each measurement runs in a process of its own, so that its peak memory is its own.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const here = (name) => fileURLToPath(new URL(name, import.meta.url));

/** The JSON values that the program prints, one a line. */
export function runForJson(program, args) {
  // These two settings would hold the peers' matrix products to an older processor's instructions.
  const { OPENBLAS_CORETYPE: _core, OPENBLAS_L2_SIZE: _cache, ...env } = process.env;
  const options = { env, encoding: 'utf8', maxBuffer: 1e8, stdio: ['ignore', 'pipe', 'inherit'] };
  // A direct child would inherit this process's memory as its first peak, so a shell stands between.
  return execFileSync('sh', ['-c', '"$@"; exit $?', 'sh', program, ...args], options)
    .trim()
    .split('\n')
    .map(JSON.parse);
}

/** Runs a script of ours. Gives the JSON that it prints, and its peak memory. */
export function runScript(script, args) {
  const [output, megabytes] = runForJson(process.execPath, ['--import', here('peak-memory.js'), here(script), ...args]);
  return { output, megabytes };
}

export const runCommand = (args) => runScript('../../dist/package/cli/main.js', [...args, '--json']);
