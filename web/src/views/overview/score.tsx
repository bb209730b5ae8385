import type { ScoreName, Scores } from 'medoidlab';
import type { ComponentChildren } from 'preact';
import { formatAccuracy, formatFixed, formatNumber } from '../../ui/format.ts';

interface Meaning {
  title: string;
  meaning: string;
  format(value: number): string;
}

const meanings: Record<ScoreName, Meaning> = {
  silhouette: {
    title: 'Silhouette',
    meaning: 'How well each row fits its own cluster rather than the next, from −1 to 1. Above 0.5 is good.',
    format: formatFixed,
  },
  daviesBouldin: {
    title: 'Davies-Bouldin',
    meaning: 'The spread of clusters against the gaps between them. Lower is better.',
    format: formatFixed,
  },
  calinskiHarabasz: {
    title: 'Calinski-Harabasz',
    meaning: 'Variation between clusters against that within them. Higher is better.',
    format: (value) => formatNumber(value, 4),
  },
  accuracy: {
    title: 'Accuracy',
    meaning: 'The share of rows placed with their true class, pairing each cluster with one class.',
    format: formatAccuracy,
  },
  ari: {
    title: 'Adjusted Rand index',
    meaning: 'Agreement on which pairs of rows belong together: 1 is perfect and 0 is chance.',
    format: formatFixed,
  },
  purity: { title: 'Purity', meaning: 'The share of rows in their cluster’s commonest class.', format: formatAccuracy },
  f: {
    title: 'F-measure',
    meaning: 'How well the best cluster captures each class, larger classes counting more. 1 is perfect.',
    format: formatFixed,
  },
  macroF: { title: 'Macro F', meaning: 'The F-measure with every class counted equally.', format: formatFixed },
  nmi: {
    title: 'Mutual information',
    meaning: 'How much a row’s cluster tells of its class (NMI), from 0 to 1.',
    format: formatFixed,
  },
};

export function Measure({ title, value, children }: { title: string; value: string; children: ComponentChildren }) {
  return (
    <div class="score" data-score={title}>
      <dt>{title}</dt>
      <dd class="score-value">{value}</dd>
      <dd class="hint">{children}</dd>
    </div>
  );
}

/** A score with its meaning or, where it is undefined, the reason. */
export function Score({ scores, name }: { scores: Scores; name: ScoreName }) {
  const { title, meaning, format } = meanings[name];
  const value = scores[name];
  const estimated = name === 'silhouette' && scores.silhouettes?.sample;
  return (
    <Measure title={title} value={value === null ? '–' : `${estimated ? '≈ ' : ''}${format(value)}`}>
      {value === null ? scores.reasons[name] : meaning}
    </Measure>
  );
}
