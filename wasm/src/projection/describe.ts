import type { Faithfulness, ProjectionKind } from './projection.ts';

export type Measures = Omit<Faithfulness, 'text'>;

const percent = (share: number) => `${Math.round(100 * share)}%`;
/** Rounded down, so that only a perfect map scores 1. */
const score = (value: number) => (Math.floor(100 * value + 1e-6) / 100).toFixed(2);

export function axisTitles(kind: ProjectionKind, { explained }: Measures): [string, string] {
  const name = { pca: 'Component', mds: 'MDS', tsne: 't-SNE' }[kind];
  const title = (axis: 0 | 1) => `${name} ${axis + 1}${explained ? ` (${percent(explained[axis])})` : ''}`;
  return [title(0), title(1)];
}

function distancesVerdict(correlation: number): string {
  if (correlation >= 0.9) return 'A faithful map: distances on it follow the true ones closely';
  if (correlation >= 0.7) return 'A fair map: distances on it follow the true ones roughly';
  return 'A rough map: rows that look close may be far apart';
}

function neighboursVerdict(trustworthiness: number): string {
  if (trustworthiness >= 0.95) return 'Rows that are neighbours here are truly alike';
  if (trustworthiness >= 0.85) return 'Rows that are neighbours here are mostly alike';
  return 'Rows that are neighbours here are often not alike';
}

export function faithfulnessText(kind: ProjectionKind, measures: Measures): string {
  const { explained, correlation, trustworthiness } = measures;
  const sample = measures.sampled ? `, on a sample of ${measures.rows.toLocaleString('en-GB')} rows` : '';
  if (kind === 'tsne' && trustworthiness !== null) {
    const verdict = `${neighboursVerdict(trustworthiness)} (trustworthiness ${score(trustworthiness)}${sample}).`;
    return `${verdict} The sizes of groups and the gaps between them mean little.`;
  }
  if (correlation === null) return 'The distances vary too little to say how faithful the map is.';
  const verdict = `${distancesVerdict(correlation)} (correlation ${score(correlation)}${sample}).`;
  return explained ? `${verdict} It shows ${percent(explained[0] + explained[1])} of the variance.` : verdict;
}
