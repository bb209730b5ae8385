import { Command, InvalidArgumentError } from 'commander';
import type { ChoiceOfK, Stability } from '../validity/index.ts';
import { stabilityWord } from '../validity/wording.ts';
import { addInputOptions, type InputOptions, readInput } from './input.ts';
import { openLab } from './open-lab.ts';
import { addSettingsOptions, type SettingsOptions, settingsFrom, wholeNumber } from './settings.ts';
import { aligned, noteLines, printLines, withProgress } from './terminal.ts';

interface ChooseKOptions extends InputOptions, SettingsOptions {
  maxK?: number;
  stability?: boolean;
  json?: boolean;
}

function tableLines({ table, best }: ChoiceOfK): string[] {
  return aligned([
    ['k', 'Silhouette', 'Cost', 'Davies-Bouldin', 'Calinski-Harabasz', ''],
    ...table.map(({ k, silhouette, cost, daviesBouldin, calinskiHarabasz }) => [
      String(k),
      silhouette.toFixed(4),
      cost >= 1 ? cost.toFixed(3) : cost.toPrecision(4),
      daviesBouldin?.toFixed(4) ?? 'undefined',
      calinskiHarabasz?.toFixed(2) ?? 'undefined',
      k === best ? '<- best' : '',
    ]),
  ]);
}

function stabilityLines({ jaccard, resamples }: Stability): string[] {
  const rows = jaccard.map((mean, cluster) => [String(cluster + 1), mean?.toFixed(3) ?? '', stabilityWord(mean)]);
  return ['', ...aligned([['Cluster', 'Jaccard', `Over ${resamples} resamples`], ...rows])];
}

async function chooseK(file: string, options: ChooseKOptions, command: Command): Promise<void> {
  const lab = await openLab(command);
  const input = await withProgress((hooks) => readInput(file, options, hooks));
  const { table } = input;
  const choice = await withProgress((hooks) => lab.chooseK(table, settingsFrom(options), options, hooks));
  const settings = { ...settingsFrom(options), k: choice.best };
  const withoutCategories = await withProgress((hooks) => lab.chooseKWithoutCategories(table, settings, choice, hooks));
  const verdict = await withProgress((hooks) => lab.verdict(table, settings, hooks));
  const stability = options.stability
    ? await withProgress((hooks) => lab.stability(table, lab.cluster(table, settings, hooks), hooks))
    : undefined;

  const found = [...choice.notes, ...verdict.notes, ...(stability?.notes ?? [])];
  const notes = [...input.notes, ...found.map((note) => note.text)];
  if (options.json)
    return console.log(JSON.stringify({ rows: table.rows, ...choice, withoutCategories, verdict, stability, notes }));
  printLines([
    ...tableLines(choice),
    '',
    choice.reason,
    ...(withoutCategories ? [withoutCategories.text] : []),
    `${verdict.title}. ${verdict.text}`,
    ...(stability ? stabilityLines(stability) : []),
    ...noteLines(notes),
  ]);
}

function largestK(text: string): number {
  if (wholeNumber(text) < 2) throw new InvalidArgumentError('It must be 2 or more.');
  return Number(text);
}

export function chooseKCommand(): Command {
  const command = new Command('choose-k')
    .description('score each number of clusters, recommend one, and say whether the clusters are real')
    .argument('<file>', 'a CSV, text, xlsx or ARFF file, or - for standard input')
    .option('--max-k <k>', 'the largest k to try (default: 20)', largestK)
    .option('--stability', 'also resample the rows, to see how stable each cluster of the best k is')
    .option('--json', 'print JSON');
  return addInputOptions(addSettingsOptions(command)).action(chooseK);
}
