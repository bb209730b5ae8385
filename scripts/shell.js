import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

/** Ends the script with a message for the user, and no stack trace. */
export function stop(message) {
  console.error(message);
  process.exit(1);
}

export function findOnPath(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** Runs a program in the project's root and stops if it fails. */
export function run(program, args, { env = {}, ...options } = {}) {
  const result = spawnSync(program, args, { cwd: root, stdio: 'inherit', env: { ...process.env, ...env }, ...options });
  if (result.status !== 0)
    stop(`${program} ${args[0] ?? ''} failed${result.error ? `: ${result.error.message}` : '.'}`);
  return result.stdout;
}

/** Standard output is kept free for the caller: `npm pack` prints the tarball's name there. */
export const logToStderr = { stdio: ['ignore', 2, 2] };

export const runTool = (name, args, options) => run(join(root, 'node_modules/.bin', name), args, options);
