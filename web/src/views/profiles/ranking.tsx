import { barX, type PlotOptions, text } from '@observablehq/plot';
import type { ColumnProfile } from 'medoidlab';
import { labelMargin } from '../../ui/chart-labels.ts';
import { Figure } from '../../ui/figure.tsx';
import { formatPercent } from '../../ui/format.ts';
import { PlotChart } from '../../ui/plot.tsx';
import { token } from '../../ui/theme.ts';

function chart(columns: ColumnProfile[], width: number): PlotOptions {
  const names = columns.map(({ name }) => name);
  const { margin, fit } = labelMargin(names, width, 0.45);
  const at = { x: 'separation', y: 'name' };
  return {
    height: 30 * columns.length + 30,
    marginTop: 0,
    marginLeft: margin,
    marginRight: 40,
    x: { domain: [0, 1], ticks: 2, tickFormat: (share) => formatPercent(share), label: null, grid: true },
    y: { domain: names, tickFormat: fit, tickSize: 0, label: null, padding: 0.4 },
    marks: [
      barX(columns, { ...at, fill: token('accent'), rx: 2, title: 'name' }),
      text(columns, { ...at, text: ({ separation }) => formatPercent(separation), textAnchor: 'start', dx: 6 }),
    ],
  };
}

export function Ranking({ columns }: { columns: ColumnProfile[] }) {
  const label = columns.map(({ name, separation }) => `${name} ${formatPercent(separation)}`).join(', ');
  return (
    <Figure
      title="Columns that separate"
      caption="The share of each column's variation that lies between the clusters."
    >
      <PlotChart label={label} options={(width) => chart(columns, width)} />
    </Figure>
  );
}
