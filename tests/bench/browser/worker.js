import { expose } from 'comlink';
import { createLab, readTable } from '../../../dist/package/index.js';
import { measure } from '../ours.js';

const lab = createLab();
expose(async (csv, request) => measure(await lab, (await readTable(csv)).table, request));
