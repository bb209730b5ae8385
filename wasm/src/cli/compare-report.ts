import { meanAgreement } from '../compare/agreement.ts';
import type { ComparedRun, Comparison, ComparisonCell, Measure } from '../compare/index.ts';
import { aligned } from './terminal.ts';

const TRUTH_COLUMNS: [Measure, string][] = [
  ['accuracy', 'Accuracy'],
  ['ari', 'ARI'],
  ['purity', 'Purity'],
  ['f', 'F'],
];

const fixed = (value: number | null) => value?.toFixed(4) ?? '-';

function spreadText({ spread, seeds }: ComparedRun, measure: Measure): string {
  const range = spread?.[measure];
  return range ? `${fixed(range.min)} to ${fixed(range.max)} (${seeds})` : '';
}

/** Each reason once, with the cells that it holds for. */
function refusalLines({ cells, scales }: Comparison): string[] {
  const reasons = new Map<string, string[]>();
  for (const { method, scale, error } of cells) {
    if (error === undefined) continue;
    const always = cells.filter((cell) => cell.method === method && cell.error === error).length === scales.length;
    reasons.set(error, [...(reasons.get(error) ?? []), always ? method : `${method} (${scale})`]);
  }
  const lines = [...reasons].map(([error, names]) => `- ${[...new Set(names)].join(', ')}: ${error}`);
  return lines.length > 0 ? ['', 'Not run', ...lines] : [];
}

/** The output for people: one table for each scaling. */
export function compareReport(comparison: Comparison, withTime: boolean): string[] {
  const { cells, scales, distance } = comparison;
  const hasTruth = cells.some(({ run }) => typeof run?.accuracy === 'number');
  const scores: [Measure, string][] = [...(hasTruth ? TRUTH_COLUMNS : []), ['silhouette', 'Silhouette']];
  const [leading, leadingTitle] = scores[0];
  const header = [
    'Method',
    ...scores.map(([, title]) => title),
    'Agreement',
    'Iterations',
    ...(withTime ? ['Seconds'] : []),
    `${leadingTitle} over seeds`,
  ];
  const line = (cell: ComparisonCell): string[] => {
    const { method, run } = cell;
    if (!run) return [method, 'not run', ...header.slice(2).map(() => '')];
    return [
      method,
      ...scores.map(([name]) => fixed(run[name])),
      fixed(meanAgreement(comparison, cell)),
      String(run.iterations ?? '-'),
      ...(withTime ? [fixed(run.seconds)] : []),
      spreadText(run, leading),
    ];
  };
  return [
    ...scales.flatMap((scale) => [
      distance ? `Scaling ${scale}, ${distance} distance` : 'The distance matrix',
      ...aligned([header, ...cells.filter((cell) => cell.scale === scale).map(line)]),
      '',
    ]),
    "Agreement is the mean ARI between a method's clusters and those of the others in its table.",
    ...refusalLines(comparison),
  ];
}
