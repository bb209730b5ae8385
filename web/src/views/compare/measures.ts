import type { Comparison, Measure } from 'medoidlab';
import { formatAccuracy, formatFixed, formatNumber } from '../../ui/format.ts';

export interface MeasureStyle {
  name: Exclude<Measure, 'cost'>;
  title: string;
  meaning: string;
  format(value: number | null): string;
  needsTruth?: boolean;
  lowerIsBetter?: boolean;
}

function time(seconds: number | null): string {
  const milliseconds = Number(seconds) * 1000;
  return milliseconds >= 1000
    ? `${formatFixed(seconds, 1)} s`
    : `${formatFixed(milliseconds, milliseconds < 10 ? 1 : 0)} ms`;
}

/** Cost is not among them: costs under different scalings cannot be ranked. */
const measures: MeasureStyle[] = [
  {
    name: 'accuracy',
    title: 'Accuracy',
    meaning: 'The share of rows placed with their true class.',
    format: formatAccuracy,
    needsTruth: true,
  },
  {
    name: 'ari',
    title: 'ARI',
    meaning: 'Agreement with the true classes: 1 is perfect and 0 is chance.',
    format: formatFixed,
    needsTruth: true,
  },
  {
    name: 'purity',
    title: 'Purity',
    meaning: 'The share of rows in their cluster’s commonest class.',
    format: formatAccuracy,
    needsTruth: true,
  },
  {
    name: 'f',
    title: 'F',
    meaning: 'How well the best cluster captures each class: 1 is perfect.',
    format: formatFixed,
    needsTruth: true,
  },
  {
    name: 'silhouette',
    title: 'Silhouette',
    meaning: 'How well rows fit their clusters. Each scaling measures with its own ruler, so compare within one.',
    format: formatFixed,
  },
  {
    name: 'iterations',
    title: 'Iterations',
    meaning: 'Rounds or swaps, as each method counts them. Linkages have none.',
    format: formatNumber,
    lowerIsBetter: true,
  },
  { name: 'seconds', title: 'Time', meaning: 'One run on this device.', format: time, lowerIsBetter: true },
];

export const measuresFor = (hasTruth: boolean): MeasureStyle[] =>
  measures.filter(({ needsTruth }) => hasTruth || !needsTruth);

export const finishedCells = ({ cells }: Comparison) =>
  cells.flatMap(({ run, ...cell }) => (run ? { ...cell, run } : []));

export type FinishedCell = ReturnType<typeof finishedCells>[number];
