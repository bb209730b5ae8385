import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const folder = fileURLToPath(new URL('../../../shared/data/', import.meta.url));

/** Whether the public data sets lie beside the checkout. Tests that read them skip without. */
export const hasShared = existsSync(folder);

if (!hasShared) console.warn('Skipping the tests that read ../shared/data: it is absent.');

export const sharedPath = (name) => folder + name;
