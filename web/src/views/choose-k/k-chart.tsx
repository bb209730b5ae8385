import { dot, line, type PlotOptions, ruleX, text } from '@observablehq/plot';
import type { ChoiceOfK, KScores } from 'medoidlab';
import { LETTER_WIDTH } from '../../ui/chart-labels.ts';
import { Figure } from '../../ui/figure.tsx';
import { formatCount, formatNumber } from '../../ui/format.ts';
import { PlotChart } from '../../ui/plot.tsx';
import { token } from '../../ui/theme.ts';

export interface Measure {
  key: Exclude<keyof KScores, 'k'>;
  title: string;
  caption: string;
  /** The k that this measure points to, and the word for that point. */
  pick(choice: ChoiceOfK): number | null | undefined;
  word: string;
}

const leastBy = ({ table }: ChoiceOfK, value: (row: KScores) => number | null) =>
  table.filter((row) => value(row) !== null).sort((a, b) => Number(value(a)) - Number(value(b)))[0]?.k;

export const measures: Measure[] = [
  {
    key: 'silhouette',
    title: 'Silhouette',
    caption: 'Higher is better. This one decides.',
    pick: ({ best }) => best,
    word: 'highest',
  },
  {
    key: 'cost',
    title: 'Cost',
    caption: 'It falls as k grows. Look for an elbow, after which it falls slowly.',
    pick: ({ elbow }) => elbow,
    word: 'elbow',
  },
  {
    key: 'daviesBouldin',
    title: 'Davies-Bouldin',
    caption: "Lower is better: the clusters' widths over the distances between them.",
    pick: (choice) => leastBy(choice, (row) => row.daviesBouldin),
    word: 'lowest',
  },
  {
    key: 'calinskiHarabasz',
    title: 'Calinski-Harabasz',
    caption: 'Higher is better: the spread between clusters over the spread within.',
    pick: (choice) => leastBy(choice, (row) => row.calinskiHarabasz && -row.calinskiHarabasz),
    word: 'highest',
  },
];

interface KChartProps {
  measure: Measure;
  choice: ChoiceOfK;
  current: number;
}

function chart({ measure, choice, current }: KChartProps, width: number): PlotOptions {
  const { key, title, word } = measure;
  const points = choice.table.filter((row) => row[key] !== null);
  const pick = measure.pick(choice);
  const picked = points.filter(({ k }) => k === pick);
  const step = Math.ceil((choice.table.length * 30) / width);
  const digits = Math.max(4, ...points.map((row) => formatNumber(row[key], 2).length));
  const at = { x: 'k', y: key };
  return {
    height: 200,
    marginTop: 26,
    marginBottom: 36,
    marginLeft: 18 + LETTER_WIDTH * digits,
    x: {
      label: 'k',
      labelArrow: false,
      labelAnchor: 'center',
      ticks: choice.table.map(({ k }) => k).filter((k) => k % step === 0),
      tickFormat: formatCount,
      inset: 26,
    },
    y: { label: null, grid: true, ticks: 4, nice: true, tickSize: 0 },
    marks: [
      ruleX(
        points.filter(({ k }) => k === current),
        { x: 'k', stroke: token('accent-soft'), strokeWidth: 16 },
      ),
      line(points, { ...at, stroke: token('accent'), strokeWidth: 2 }),
      dot(points, {
        ...at,
        r: 3,
        fill: token('accent'),
        tip: true,
        title: (row) => `k = ${row.k}\n${title} ${formatNumber(row[key])}`,
      }),
      dot(picked, { ...at, r: 7, stroke: token('ink') }),
      text(picked, {
        ...at,
        text: ({ k }) => `${word}: ${k}`,
        dy: -17,
        fill: token('ink'),
        stroke: token('surface'),
        fontWeight: 600,
      }),
    ],
  };
}

export function KChart(props: KChartProps) {
  const { title, caption } = props.measure;
  return (
    <Figure title={`${title} by k`} caption={caption}>
      <PlotChart
        label={`${title} for each k. The table below has the figures.`}
        options={(width) => chart(props, width)}
      />
    </Figure>
  );
}
