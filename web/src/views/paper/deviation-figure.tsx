import { dot, line, type PlotOptions } from '@observablehq/plot';
import { clusterScales } from '../../ui/cluster-style.ts';
import { DataTable, fixedColumn } from '../../ui/data-table.tsx';
import { Figure } from '../../ui/figure.tsx';
import { formatCount, formatFixed } from '../../ui/format.ts';
import { PlotChart } from '../../ui/plot.tsx';
import { SeriesLegend } from '../compare/series-legend.tsx';
import { published } from './published.ts';
import { relativeDeviations, type SetResult } from './real-sets.ts';

function chart(results: SetResult[]): PlotOptions {
  const points = results.flatMap((result, series) =>
    relativeDeviations(result).map((share, iteration) => {
      const title = `${result.set.title}, iteration ${iteration}: ${formatFixed(share)}`;
      return { series, iteration, share, title };
    }),
  );
  const at = { x: 'iteration', y: 'share' };
  const ticks = [...new Set(points.map(({ iteration }) => iteration))];
  return {
    height: 300,
    marginBottom: 38,
    ...clusterScales(results.length),
    x: { label: 'Iteration', labelArrow: false, labelAnchor: 'center', ticks, tickFormat: formatCount, inset: 10 },
    y: { label: null, grid: true, tickSize: 0, nice: true },
    marks: [
      line(points, { ...at, stroke: 'series', strokeWidth: 2 }),
      dot(points, { ...at, fill: 'series', symbol: 'series', r: 4, tip: true, title: 'title' }),
    ],
  };
}

export function DeviationFigure({ results }: { results: SetResult[] }) {
  const last = (result: SetResult) => relativeDeviations(result).at(-1) ?? null;
  return (
    <div class="grid paper-pair">
      <Figure
        title="Figure 2: total deviation by iteration"
        caption="The Manhattan sum from rows to their medoids (Eq. 12), as a share of that of the first groups."
      >
        <SeriesLegend label="Data sets" names={results.map(({ set }) => set.title)} />
        <PlotChart label="Each set's total deviation by iteration" options={() => chart(results)} />
      </Figure>
      <DataTable<SetResult>
        title="Iterations until it settles"
        caption="Our count includes the last iteration, which changes nothing. The paper's is taken from its text, and may leave that one out."
        rows={results}
        columns={[
          { title: 'Data set', value: ({ set }) => set.title },
          { title: 'Paper', value: ({ set }) => published[set.id].settles },
          { title: 'Ours', value: ({ block }) => block.clustering.iterations },
          fixedColumn('Final share', last),
        ]}
      />
    </div>
  );
}
