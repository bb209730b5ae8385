import { existsSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { findOnPath, logToStderr, root, run, stop } from './shell.js';

const contentOf = (file) => (existsSync(file) ? readFileSync(file, 'utf8') : undefined);

/** The prefix that holds the packages pinned in `toolchain/NAME.yml`, fetched on first use. */
export function condaPrefix(name) {
  const specification = join(root, 'toolchain', `${name}.yml`);
  const prefix = join(root, '.toolchain', name);
  const stamp = join(prefix, 'installed.yml');
  if (contentOf(stamp) === contentOf(specification)) return prefix;

  const conda = findOnPath('micromamba', 'mamba', 'conda') ?? process.env.MAMBA_EXE;
  if (!conda) {
    stop(
      'The compilers are fetched with micromamba. Install it, then try again:\n  "$SHELL" <(curl -L micro.mamba.pm/install.sh)',
    );
  }
  console.error(`Fetching the packages in toolchain/${name}.yml`);
  rmSync(prefix, { recursive: true, force: true });
  run(conda, ['env', 'create', '--yes', '--quiet', '--prefix', prefix, '--file', specification], logToStderr);
  writeFileSync(stamp, contentOf(specification));
  return prefix;
}

/** The compilers' prefix, and the environment in which they run. */
export function compilers() {
  const prefix = condaPrefix('compilers');
  const env = { PATH: join(prefix, 'bin') + delimiter + process.env.PATH, EM_BINARYEN_ROOT: condaPrefix('binaryen') };
  return { prefix, env };
}

export function installNodePackages(folder) {
  const installed = join(root, folder, 'node_modules/.package-lock.json');
  const lock = join(root, folder, 'package-lock.json');
  if (existsSync(installed) && statSync(installed).mtimeMs >= statSync(lock).mtimeMs) return;
  // Without --ignore-scripts this would start our own `prepare`. A global install must not redirect it either.
  const flags = ['--ignore-scripts', '--include=dev', '--global=false', '--dry-run=false'];
  run('npm', ['ci', '--prefix', join(root, folder), ...flags], logToStderr);
}

export const CHROMIUM = {
  setting: 'MEDOIDLAB_BROWSER',
  names: ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'],
  debianPackage: 'chromium',
};

export const FIREFOX = {
  setting: 'MEDOIDLAB_FIREFOX',
  names: ['firefox', 'firefox-esr'],
  debianPackage: 'firefox-esr',
};

export const findBrowser = ({ setting, names }) => process.env[setting] || findOnPath(...names);

/** As `findBrowser`, but on Debian it is installed if there is none. */
export function requireBrowser(browser) {
  if (!findBrowser(browser) && findOnPath('apt-get')) {
    const asRoot = (...args) => (process.getuid() === 0 ? run(args[0], args.slice(1)) : run('sudo', args));
    asRoot('apt-get', 'update');
    asRoot('apt-get', 'install', '--yes', browser.debianPackage);
  }
  return (
    findBrowser(browser) ?? stop(`No ${browser.names[0]} was found. Install it, or put its path in ${browser.setting}.`)
  );
}
