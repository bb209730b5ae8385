import { dot, frame, type PlotOptions, ruleY } from '@observablehq/plot';
import { useRef } from 'preact/hooks';
import { labelMargin } from '../../explain/parts.tsx';
import { clusterScales } from '../../ui/cluster-style.ts';
import { PlotChart } from '../../ui/plot.tsx';
import { token } from '../../ui/theme.ts';
import { SeriesLegend } from './series-legend.tsx';

export interface ScalingPoint {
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

function chart({ rows, scalings, points, format, domain }: ScalingPlotProps<ScalingPoint>, width: number): PlotOptions {
  const { margin, fit } = labelMargin(rows, width, 0.42);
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
      tickFormat: format,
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
      dot(points, { ...at, x: 'value', fill: 'scaling', symbol: 'scaling', r: 3.8, tip: true, title }),
    ],
  };
}

/** A row of dots for each method or data set, one dot for each scaling. */
export function ScalingPlot<Point extends ScalingPoint>(props: ScalingPlotProps<Point>) {
  const { label, scalings, onPick } = props;
  const pointed = useRef<Point | null>(null);
  const point = (datum: unknown) => {
    pointed.current = datum as Point | null;
  };
  return (
    <>
      {scalings.length > 1 && <SeriesLegend label="Scalings" names={scalings} />}
      {/* biome-ignore lint/a11y: the grid opens the same runs by keyboard */}
      <div onClick={() => pointed.current && onPick?.(pointed.current)}>
        <PlotChart label={label} options={(width) => chart(props, width)} onPoint={point} />
      </div>
    </>
  );
}
