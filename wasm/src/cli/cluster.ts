import { Command } from 'commander';
import { clusterReport, type Outcome } from './cluster-report.ts';
import { addInputOptions, type InputOptions, readInput } from './input.ts';
import { openLab } from './open-lab.ts';
import { checkOutputs, saveModel, saveTable } from './save.ts';
import { addSettingsOptions, positiveWhole, type SettingsOptions, settingsFrom } from './settings.ts';
import { printLines, warningIfSlow, withProgress } from './terminal.ts';

interface ClusterOptions extends InputOptions, SettingsOptions {
  k: number;
  start?: number[];
  bound?: boolean;
  out?: string;
  model?: string;
  json?: boolean;
}

type Seconds = Partial<Record<'read' | 'cluster' | 'score' | 'bound', number>>;

/** Rows and clusters count from 1 here, as users do. */
function clusterJson({ table, clustering, scores, bound, notes }: Outcome, seconds: Seconds) {
  const { silhouettes: _silhouettes, notes: _notes, confusion, ...summary } = scores;
  const { start: _start, ...settings } = clustering.settings;
  return {
    rows: table.rows,
    ...settings,
    ...(table.matrix && { scale: null, distance: null }),
    medoidRule: settings.medoids,
    labels: Array.from(clustering.labels, (label) => (label < 0 ? null : label + 1)),
    medoids: clustering.medoids.map((row) => row + 1),
    sizes: clustering.sizes,
    cost: clustering.cost,
    blockCost: clustering.blockCost ?? undefined,
    history: clustering.history,
    deviations: clustering.deviations,
    iterations: clustering.iterations,
    heights: clustering.tree ? Array.from(clustering.tree.heights) : undefined,
    ...(bound && { bound: bound.bound, gap: bound.gap, proven: bound.proven }),
    scores: summary,
    confusion: confusion ? { classes: confusion.classes, counts: confusion.counts } : undefined,
    seconds,
    notes,
  };
}

async function cluster(file: string, options: ClusterOptions, command: Command): Promise<void> {
  const lab = await openLab(command);
  await checkOutputs([file], options);
  const seconds: Seconds = {};
  const timed = async <Result>(name: keyof Seconds, work: Parameters<typeof withProgress<Result>>[0]) => {
    const start = performance.now();
    const result = await withProgress(work);
    seconds[name] = (performance.now() - start) / 1000;
    return result;
  };

  const input = await timed('read', (hooks) => readInput(file, options, hooks));
  const { table } = input;
  // The default method chooses its own start.
  const { k, start, method = start ? 'alternate' : 'auto' } = options;
  const settings = { ...settingsFrom(options), k, start, method };
  const slow = `The method ${method} is slow on this table, and still running. The default, auto, limits its work.`;
  const clustering = await timed('cluster', (hooks) =>
    lab.cluster(table, settings, method === 'auto' ? hooks : warningIfSlow(slow, hooks)),
  );
  const scores = await timed('score', (hooks) => lab.score(table, clustering, hooks));
  const bound = options.bound ? await timed('bound', (hooks) => lab.bound(table, clustering, hooks)) : undefined;

  const { model, out } = options;
  if (model) await saveModel(model, lab.model(table, clustering, input));
  const silhouettes = scores.silhouettes?.byRow ?? null;
  if (out) await withProgress((hooks) => saveTable(out, input, { ...clustering, silhouettes }, hooks));

  const notes = [...input.notes, ...[...clustering.notes, ...scores.notes].map((note) => note.text)];
  const outcome = { table, clustering, scores, bound, notes };
  if (options.json) console.log(JSON.stringify(clusterJson(outcome, seconds)));
  else printLines(clusterReport(outcome));
}

const startRows = (text: string) => text.split(',').map((row) => positiveWhole(row) - 1);

export function clusterCommand(): Command {
  const command = new Command('cluster')
    .description('cluster a table or a distance matrix')
    .argument('<file>', 'a CSV, text, xlsx or ARFF file, or - for standard input')
    .requiredOption('-k, --k <clusters>', 'how many clusters; `medoidlab choose-k` suggests a number', positiveWhole)
    .option('--start <rows>', 'the starting medoids, such as 1,4 (the default method is then alternate)', startRows)
    .option('--bound', 'also prove how close the cost is to the best possible')
    .option('--out <file>', 'save the table with its clusters, as .csv or .xlsx')
    .option('--model <file>', 'save a model for `medoidlab predict`')
    .option('--json', 'print JSON');
  return addInputOptions(addSettingsOptions(command)).action(cluster);
}
