import { dot, line, type PlotOptions, ruleY, text } from '@observablehq/plot';
import type { Clustering } from 'medoidlab';
import { useState } from 'preact/hooks';
import { Segmented } from '../../ui/fields.tsx';
import { Figure } from '../../ui/figure.tsx';
import { formatCount, formatNumber, formatPercent, plural } from '../../ui/format.ts';
import { PlotChart } from '../../ui/plot.tsx';
import { token } from '../../ui/theme.ts';

const MOST_DOTS = 40;

const measures = [
  { name: 'cost', title: 'Cost' },
  { name: 'deviation', title: 'Total deviation' },
] as const;

function chart(values: number[], label: string, blockCost: number | null): PlotOptions {
  const points = values.map((value, iteration) => ({ iteration, value }));
  const at = { x: 'iteration', y: 'value' };
  const reference = blockCost === null ? [] : [blockCost];
  const step = Math.ceil(values.length / 8);
  return {
    height: 260,
    marginTop: 28,
    marginBottom: 40,
    marginLeft: 20 + 8 * Math.max(formatNumber(values[0]).length, 5),
    x: {
      label: 'Iteration',
      labelArrow: false,
      ticks: [...values.keys()].filter((index) => index % step === 0),
      tickFormat: formatCount,
      inset: 10,
    },
    y: {
      label,
      labelArrow: false,
      grid: true,
      ticks: 4,
      insetBottom: 10,
      nice: true,
      tickSize: 0,
    },
    marks: [
      ruleY(reference, { stroke: token('muted'), strokeDasharray: '4 4' }),
      text(reference, {
        y: (cost) => cost,
        text: () => 'Block-KM alone',
        frameAnchor: 'right',
        dy: -13,
        fill: token('muted'),
      }),
      line(points, { ...at, stroke: token('accent'), strokeWidth: 2 }),
      dot(points, {
        ...at,
        r: points.length > MOST_DOTS ? 0.5 : 3.5,
        fill: token('accent'),
        tip: true,
        title: ({ iteration, value }) => `Iteration ${iteration}: ${formatNumber(value)}`,
      }),
    ],
  };
}

function againstBlockKm({ cost, blockCost }: Clustering): string {
  if (blockCost === null) return '';
  const gain = 1 - cost / blockCost;
  const verdict =
    gain > 1e-9 ? `swaps made it ${formatPercent(gain, gain < 0.001 ? 3 : 1)} lower` : 'no swap did better';
  return ` Block-KM alone stopped at ${formatNumber(blockCost)}; ${verdict}.`;
}

export function CostChart({ clustering }: { clustering: Clustering }) {
  const { history, deviations, iterations, blockCost } = clustering;
  const [measure, setMeasure] = useState<'cost' | 'deviation'>('cost');
  const deviation = measure === 'deviation' && deviations.length > 0;
  const values = deviation ? deviations : history;
  const course = `From ${formatNumber(values[0])} to ${formatNumber(values.at(-1))}`;
  const caption = deviation
    ? `${course}. The Block-KM paper's measure: every scaled value's absolute difference from its medoid's, summed.`
    : `${course} in ${plural(iterations, 'iteration')}.${againstBlockKm(clustering)}`;
  return (
    <Figure title="Cost by iteration" caption={caption}>
      <PlotChart
        label={caption}
        options={() => (deviation ? chart(values, 'Total deviation', null) : chart(values, 'Cost', blockCost))}
      />
      {deviations.length > 0 && (
        <div>
          <Segmented label="Measure" value={measure} options={measures} onChange={setMeasure} />
        </div>
      )}
    </Figure>
  );
}
