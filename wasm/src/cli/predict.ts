import { Command } from 'commander';
import { Refusal } from '../errors.ts';
import { predictionResults } from '../model/flags.ts';
import type { Model, Prediction } from '../model/model.ts';
import { counted } from '../read/wording.ts';
import { openModel } from '../saved/file.ts';
import { rowName, type Table } from '../table/index.ts';
import { addInputOptions, type InputOptions, readInput } from './input.ts';
import { openFile } from './input-file.ts';
import { openLab } from './open-lab.ts';
import { checkOutputs, saveTable } from './save.ts';
import { positiveWhole } from './settings.ts';
import { aligned, noteLines, printLines, withProgress } from './terminal.ts';

interface PredictOptions extends InputOptions {
  out?: string;
  json?: boolean;
}

const ROWS_SHOWN = 50;

const fromOne = (rows: number[]) => rows.map((row) => row + 1);

function predictionJson({ labels, distances, far, unseen }: Prediction, model: Model, notes: string[]) {
  return {
    rows: labels.length,
    labels: Array.from(labels, (label) => (label < 0 ? null : label + 1)),
    names: model.names,
    distances: Array.from(distances),
    far: fromOne(far),
    unseen: unseen.map((entry) => ({ ...entry, rows: fromOne(entry.rows) })),
    notes,
  };
}

function predictionReport(prediction: Prediction, model: Model, table: Table): string[] {
  const { labels, distances, flags } = predictionResults(prediction, model);
  const sizes = model.names.map(() => 0);
  for (const label of labels) if (label >= 0) sizes[label]++;
  const shown = Array.from(labels.subarray(0, ROWS_SHOWN), (label, row) => [
    rowName(table, row),
    model.names[label] ?? 'left out',
    label < 0 ? '' : distances[row].toPrecision(4),
    flags.get(row) ?? '',
  ]);
  const unshown = table.rows - shown.length;
  return [
    ...aligned([['Row', 'Cluster', 'Distance', 'Flag'], ...shown]),
    ...(unshown > 0 ? [`… and ${counted(unshown, 'more row')}. --out FILE saves them all.`] : []),
    '',
    ...aligned([['Cluster', 'Rows'], ...model.names.map((name, cluster) => [name, String(sizes[cluster])])]),
  ];
}

async function predict(modelFile: string, file: string, options: PredictOptions, command: Command): Promise<void> {
  await checkOutputs([modelFile, file], options);
  const model = await openModel(await openFile(modelFile)).catch((error: unknown) => {
    throw error instanceof Refusal ? new Refusal(`The model ${modelFile} was not opened. ${error.message}`) : error;
  });
  const { missing: na, notMissing: notNa, ...asFitted } = model.readOptions;
  const input = await withProgress((hooks) =>
    readInput(file, { matrix: false, na, notNa, ...asFitted, ...options }, hooks),
  );
  const lab = await openLab(command);
  const prediction = await withProgress((hooks) => lab.predict(model, input.table, hooks));

  const { out, json } = options;
  if (out !== undefined) {
    await withProgress((hooks) => saveTable(out, input, predictionResults(prediction, model), hooks));
  }
  const notes = [...input.notes, ...prediction.notes.map(({ text }) => text)];
  if (json) console.log(JSON.stringify(predictionJson(prediction, model, notes)));
  else printLines([...predictionReport(prediction, model, input.table), ...noteLines(notes)]);
}

export function predictCommand(): Command {
  const command = new Command('predict')
    .description('assign new rows to the clusters of a saved model')
    .argument('<model>', 'a model saved by `cluster --model` or from the page')
    .argument('<file>', "a table with the model's columns, or - for standard input")
    .option('--out <file>', 'save the table with its clusters and flags, as .csv or .xlsx')
    .option('--threads <count>', 'use no more threads than this', positiveWhole)
    .option('--json', 'print JSON');
  return addInputOptions(command).action(predict);
}
