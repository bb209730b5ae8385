// `npm run bench` measures everything. Words after `--` choose parts, jobs or sets: `npm run bench -- kmeans s1`.
import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { measureGrowth } from './growth.js';
import { jobs } from './jobs.js';
import { measureOptimum } from './optimum.js';
import { measurePage } from './page.js';
import { comparePeers } from './peers.js';
import { measureReading } from './reading.js';
import { measureComparison, measureShapes } from './shapes.js';

const PARTS = {
  optimum: measureOptimum,
  reading: measureReading,
  growth: measureGrowth,
  shapes: measureShapes,
  grid: measureComparison,
  page: measurePage,
};

const words = process.argv.slice(2);
const sets = words.filter((word) => jobs.some((job) => job.sets.includes(word)));
const names = words.filter((word) => !sets.includes(word));
const wants = (name) => names.length === 0 || names.some((word) => name.startsWith(word));

const folder = mkdtempSync(join(tmpdir(), 'medoidlab-bench-'));
try {
  console.log(`${availableParallelism()} cores of ${cpus()[0].model}.`);
  const chosen = jobs.filter((job) => wants(job.name) || wants('peers'));
  if (chosen.length > 0) await comparePeers(chosen, (set) => sets.length === 0 || sets.includes(set), folder);
  for (const [name, measure] of Object.entries(PARTS)) if (wants(name)) await measure(folder);
} finally {
  rmSync(folder, { recursive: true });
}
