// Times one reader on one file, at its best run: `node reading-side.js ours|papaparse FILE`.
import { readFileSync } from 'node:fs';
import { readTable } from 'medoidlab';
import Papa from 'papaparse';

const READERS = {
  ours: async (bytes) => (await readTable(bytes)).table.rows,
  papaparse: (bytes) => Papa.parse(bytes.toString(), { dynamicTyping: true, skipEmptyLines: true }).data.length - 1,
};

const [side, file] = process.argv.slice(2);
const bytes = readFileSync(file);
const runs = Math.max(3, Math.min(300, Math.round(3e7 / bytes.length)));
const times = [];
let [rows, megabytes] = [0, 0];
for (let run = 0; run < runs; run++) {
  const start = performance.now();
  rows = await READERS[side](bytes);
  times.push((performance.now() - start) / 1000);
  megabytes ||= Math.round(process.resourceUsage().maxRSS / 1024);
}
console.log(JSON.stringify({ rows, seconds: Math.min(...times), megabytes }));
