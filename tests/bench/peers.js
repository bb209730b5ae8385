// Each job on each set: the peer, then ours in Node, on one thread, and in Chromium.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { openChromium } from './ours-chromium.js';
import { here, runForJson, runScript } from './processes.js';
import { mean, median, milliseconds, printHeader, printRow, verdict } from './report.js';
import { isAvailable, writeSet } from './sets.js';

function runPeer(request) {
  const program = (name) => join(process.env.MEDOIDLAB_PEERS, 'bin', name);
  const { task, file, k, seeds } = request;
  if (request.peer === 'R') return runForJson(program('Rscript'), [here('peers.R'), task, file, `${k}`, `${seeds}`])[0];
  return runForJson(program('python'), [here('peers.py'), JSON.stringify(request)])[0];
}

function runOurs(request) {
  const { output, megabytes } = runScript('ours-node.js', [JSON.stringify(request)]);
  return { ...output, megabytes };
}

function compareQuality(kind, ours, theirs) {
  if (kind === 'trust')
    return { text: `${ours.toFixed(4)} against ${theirs.toFixed(4)}`, level: ours > theirs - 0.005 };
  const excess = ours / theirs - 1;
  if (Math.abs(excess) < 1e-6) return { text: 'equal', level: true };
  const allowed = { value: -Infinity, least: 0 }[kind] ?? 0.001;
  return { text: `${excess > 0 ? '+' : ''}${(100 * excess).toFixed(3)}%`, level: excess <= allowed };
}

async function compare(job, set, folder, browser, versions) {
  const request = { ...job, ...writeSet(set, folder), map: join(folder, 'map.json') };
  const node = runOurs(request);
  if (node.map) writeFileSync(request.map, JSON.stringify(node.map));
  const peer = runPeer({ ...request, start: job.sameStart ? node.start : undefined });
  const sides = [node, await browser.measure(request), runOurs({ ...request, threads: 1 })];
  for (const version of peer.versions) versions.add(version);

  const ratios = sides.map((side) => median(peer.seconds) / median(side.seconds));
  const quality = compareQuality(job.quality, mean(node.values ?? peer.ourValues), mean(peer.values));
  printRow([
    job.name,
    set,
    milliseconds(median(peer.seconds)),
    milliseconds(median(node.seconds)),
    ...ratios.map((ratio) => `${ratio.toFixed(1)}×`),
    quality.text,
    `${peer.megabytes.toFixed(0)}, ${node.megabytes.toFixed(0)}`,
    `${job.target}× ${verdict(Math.min(ratios[0], ratios[1]) >= job.target)}${quality.level ? '' : ', quality MISSED'}`,
  ]);
  return ratios;
}

export async function comparePeers(jobs, wantsSet, folder) {
  const browser = await openChromium(folder);
  const versions = new Set([`Node ${process.versions.node}`, `Chromium ${browser.version}`]);
  const columns = ['Job', 'Set', 'Peer, ms', 'Ours, ms', 'Node', 'Chromium', 'One thread', 'Quality'];
  printHeader('Against the peers', [...columns, 'Peak MB: peer, ours', 'Target']);
  for (const job of jobs) {
    const all = [];
    for (const set of job.sets.filter(isAvailable).filter(wantsSet)) {
      all.push(await compare(job, set, folder, browser, versions));
    }
    if (!job.mean || all.length < 2) continue;
    const means = all[0].map((_, side) => Math.exp(mean(all.map((ratios) => Math.log(ratios[side])))));
    const met = verdict(Math.min(means[0], means[1]) >= job.mean);
    printRow([
      job.name,
      'geometric mean',
      '',
      '',
      ...means.map((m) => `${m.toFixed(1)}×`),
      '',
      '',
      `${job.mean}× ${met}`,
    ]);
  }
  console.log(`\n${[...versions].join(', ')}.`);
  await browser.close();
}
