// Measures one request, given as JSON.
import { readFileSync } from 'node:fs';
import { createLab, readTable } from '../../dist/package/index.js';
import { measure } from './ours.js';

const request = JSON.parse(process.argv[2]);
const lab = await createLab({ threads: request.threads });
const { table } = await readTable(readFileSync(request.file, 'utf8'));
console.log(JSON.stringify(measure(lab, table, request)));
