import { dot, frame, type PlotOptions, type RenderFunction, ruleY } from '@observablehq/plot';
import { labelMargin } from '../../ui/chart-labels.ts';
import { clusterScales } from '../../ui/cluster-style.ts';
import { PlotChart } from '../../ui/plot.tsx';
import { token } from '../../ui/theme.ts';
import { SeriesLegend } from './series-legend.tsx';

interface ScalingPoint {
  row: string;
  /** An index in the plot's `scalings`. */
  scaling: number;
  value: number;
  range?: { min: number; max: number };
}

interface ScalingPlotProps<Point> {
  label: string;
  rows: string[];
  scalings: string[];
  points: Point[];
  format(value: number): string;
  /** The span of the values' axis, where plots must share one. */
  domain?: [number, number];
  onPick?(point: Point): void;
}

/** Plot draws one element for each index, in order. */
const clickable =
  (pick: (point: number) => void): RenderFunction =>
  (index, scales, values, dimensions, context, next) => {
    const group = next?.(index, scales, values, dimensions, context) ?? null;
    group?.setAttribute('cursor', 'pointer');
    for (const [place, point] of index.entries()) group?.children[place].addEventListener('click', () => pick(point));
    return group;
  };

function chart<Point extends ScalingPoint>(props: ScalingPlotProps<Point>, width: number): PlotOptions {
  const { rows, scalings, points, format, domain, onPick } = props;
  const render = onPick && clickable((point) => onPick(points[point]));
  const { margin, fit } = labelMargin(rows, width, 0.42);
  // A press pins the tip, which would then take the click from the dot beneath it.
  const tip = { pointerEvents: 'none' };
  const at = { fy: 'row', y: 'scaling' };
  const title = ({ row, scaling, value, range }: ScalingPoint) =>
    `${row}, ${scalings[scaling]}: ${format(value)}${range ? `\nOver seeds: ${format(range.min)} to ${format(range.max)}` : ''}`;
  return {
    height: 26 + rows.length * Math.max(22, 8 + 6 * scalings.length),
    marginTop: 26,
    marginBottom: 0,
    marginLeft: margin,
    marginRight: 22,
    ...clusterScales(scalings.length),
    x: {
      axis: 'top',
      label: null,
      grid: true,
      nice: true,
      domain,
      tickSize: 0,
      tickFormat: (value) => format(value),
      ticks: (width - margin) / 90,
    },
    y: { type: 'point', axis: null, domain: [...scalings.keys()], padding: 1.2 },
    fy: { domain: rows, label: null, tickFormat: fit, axis: 'left', padding: 0 },
    marks: [
      frame({ anchor: 'top', stroke: token('line') }),
      ruleY(points, {
        ...at,
        x1: ({ range, value }) => range?.min ?? value,
        x2: ({ range, value }) => range?.max ?? value,
        stroke: 'scaling',
        strokeWidth: 1.5,
      }),
      dot(points, { ...at, x: 'value', fill: 'scaling', symbol: 'scaling', r: 3.8, tip, title, render }),
    ],
  };
}

/** A row of dots for each method or data set, one dot for each scaling. */
export function ScalingPlot<Point extends ScalingPoint>(props: ScalingPlotProps<Point>) {
  const { label, scalings } = props;
  return (
    <>
      {scalings.length > 1 && <SeriesLegend label="Scalings" names={scalings} />}
      <PlotChart label={label} options={(width) => chart(props, width)} />
    </>
  );
}
