import type { Comparison } from 'medoidlab';
import { methodTitle, scaleTitle } from '../../state/catalogue.ts';
import { Figure } from '../../ui/figure.tsx';
import { finishedCells, type MeasureStyle } from './measures.ts';
import { openRun } from './open-run.tsx';
import { ScalingPlot } from './scaling-plot.tsx';

export function MeasurePlot({ comparison, measure }: { comparison: Comparison; measure: MeasureStyle }) {
  const { name, title, format } = measure;
  const points = finishedCells(comparison).flatMap(({ method, scale, run }) => {
    const [value, scaling] = [run[name], comparison.scales.indexOf(scale)];
    return value === null ? [] : { row: methodTitle(method), scaling, value, range: run.spread?.[name], run };
  });
  const rows = [...new Set(points.map(({ row }) => row))];
  if (rows.length === 0) return null;
  return (
    <Figure title={`${title} at a glance`} caption="Click a dot to open that run. A line is a range over seeds.">
      <ScalingPlot
        label={`${title} by method and scaling. The table above has the figures.`}
        rows={rows}
        scalings={comparison.scales.map(scaleTitle)}
        points={points}
        format={format}
        onPick={({ run }) => openRun(run.settings)}
      />
    </Figure>
  );
}
