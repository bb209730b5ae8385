// Our side of each task. The same code runs in Node and in a browser's worker.

const WARM_UP_SECONDS = 0.5;

const byMethod = (method) => (lab, table, settings) => lab.cluster(table, { ...settings, method }).cost;

const byLinkage = (method) => (lab, table, settings) =>
  lab.cluster(table, { ...settings, method }).tree.heights.reduce((sum, height) => sum + height);

const tasks = {
  fasterpam: byMethod('fasterpam'),
  auto: byMethod('auto'),
  gower: (lab, table, { k, seed }) => lab.cluster(table, { k, seed, method: 'fasterpam', medoids: 'any' }).cost,
  alternate: byMethod('block-km'),
  pam: byMethod('pam'),
  kmeans: byMethod('kmeans'),
  ward: byLinkage('ward'),
  average: byLinkage('average'),
  silhouette: (lab, table, settings, partition) => lab.score(table, { ...partition, settings }).silhouette,
  tsne: (lab, table, settings) => lab.project(table, settings, { kind: 'tsne' }),
};

/** The true classes as a clustering, for the silhouette. */
function partitionOf({ values, levels }) {
  const labels = Int32Array.from(values);
  return { labels, medoids: levels.map((_, label) => labels.indexOf(label)) };
}

/** Runs the task once for each seed, after the engine has warmed up. */
export function measure(lab, read, { task, distance, k, seeds }) {
  const table = { ...read, columns: read.columns.slice(0, -1) };
  const partition = partitionOf(read.columns.at(-1));
  const run = (seed) => tasks[task](lab, table, { k, distance, scale: 'none', seed }, partition);
  const warm = performance.now() + 1000 * WARM_UP_SECONDS;
  do run(0);
  while (performance.now() < warm);

  const runs = Array.from({ length: seeds }, (_, index) => {
    const start = performance.now();
    const value = run(index + 1);
    return { seconds: (performance.now() - start) / 1000, value };
  });
  const seconds = runs.map((each) => each.seconds);
  if (task === 'tsne') return { seconds, map: [Array.from(runs[0].value.x), Array.from(runs[0].value.y)] };
  const values = runs.map((each) => each.value);
  if (task !== 'alternate') return { seconds, values };
  const { steps } = lab.cluster(table, { k, distance, scale: 'none', method: 'block-km', trace: true }).trace;
  return { seconds, values, start: Array.from(steps.find((step) => step.kind === 'start').medoids) };
}
