import type { Bound } from '../bound/index.ts';
import type { Clustering } from '../cluster/clustering.ts';
import { counted } from '../read/wording.ts';
import { cellText, nameColumn, rowName, type Table } from '../table/index.ts';
import type { ScoreName, Scores } from '../validity/index.ts';
import { aligned, noteLines } from './terminal.ts';

export interface Outcome {
  table: Table;
  clustering: Clustering;
  scores: Scores;
  bound?: Bound;
  notes: string[];
}

const COLUMNS_SHOWN = 6;

const INTERNAL_SCORES: [ScoreName, string][] = [
  ['silhouette', 'Silhouette'],
  ['daviesBouldin', 'Davies-Bouldin'],
  ['calinskiHarabasz', 'Calinski-Harabasz'],
];

const TRUTH_SCORES: [ScoreName, string][] = [
  ['accuracy', 'Accuracy'],
  ['ari', 'Adjusted Rand index'],
  ['purity', 'Purity'],
  ['f', 'F-measure'],
  ['nmi', 'NMI'],
];

const figure = (value: number) => (Math.abs(value) >= 1 ? value.toFixed(3) : value.toPrecision(4));

function heading({ table, clustering: { settings, sizes } }: Outcome): string {
  const clustered = sizes.reduce((sum, size) => sum + size);
  const rows = clustered < table.rows ? `${clustered} of ${counted(table.rows, 'row')}` : counted(clustered, 'row');
  const measure = table.matrix ? 'the distance matrix' : `${settings.distance} distance, ${settings.scale} scaling`;
  return `${rows} in ${counted(settings.k, 'cluster')} by ${settings.method}, with ${measure}`;
}

function clusterLines({ table, clustering, scores }: Outcome): string[] {
  const features = table.columns.filter((column) => column.role === 'feature');
  const shown = features.slice(0, COLUMNS_SHOWN);
  const named = nameColumn(table) !== undefined;
  const more = features.length > shown.length ? ['…'] : [];
  return aligned([
    ['Cluster', 'Rows', 'Silhouette', 'Medoid', ...shown.map((column) => column.name), ...more],
    ...clustering.medoids.map((row, cluster) => [
      String(cluster + 1),
      String(clustering.sizes[cluster]),
      scores.silhouettes?.byCluster[cluster].toFixed(3) ?? '',
      named ? `row ${row + 1}, ${rowName(table, row)}` : `row ${row + 1}`,
      ...shown.map((column) => cellText(column, row)),
      ...more,
    ]),
  ]);
}

function scoreLines({ clustering, scores, bound }: Outcome): string[] {
  const names = scores.confusion ? [...INTERNAL_SCORES, ...TRUTH_SCORES] : INTERNAL_SCORES;
  const deviation = clustering.deviations.at(-1);
  return aligned([
    ['Cost', figure(clustering.cost)],
    ...(clustering.blockCost === null ? [] : [['Block-KM cost', figure(clustering.blockCost)]]),
    ...(deviation === undefined ? [] : [['Total deviation', figure(deviation)]]),
    ...(bound ? [['Lower bound', `${figure(bound.bound)}  ${bound.sentence}.`]] : []),
    ['Iterations', String(clustering.iterations)],
    ...names.map(([name, title]) => [title, scores[name]?.toFixed(4) ?? `undefined: ${scores.reasons[name]}`]),
  ]);
}

function confusionLines({ confusion }: Scores): string[] {
  if (!confusion || confusion.classes.length > 30) return [];
  const rows = confusion.counts.map((counts, cluster) => [`Cluster ${cluster + 1}`, ...counts.map(String)]);
  return ['', ...aligned([[confusion.column, ...confusion.classes], ...rows])];
}

/** The output for people. It holds no timing, so two runs can be compared as text. */
export function clusterReport(outcome: Outcome): string[] {
  return [
    heading(outcome),
    '',
    ...clusterLines(outcome),
    '',
    ...scoreLines(outcome),
    ...confusionLines(outcome.scores),
    ...noteLines(outcome.notes),
  ];
}
