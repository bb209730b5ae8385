import { axisX, gridX, type PlotOptions, rect, ruleX, text } from '@observablehq/plot';
import type { Silhouettes } from 'medoidlab';
import { rowName } from 'medoidlab/table/row-name';
import { useCallback, useMemo, useState } from 'preact/hooks';
import { clusterName } from '../../state/names.ts';
import type { Result } from '../../state/project.ts';
import { addRows, clearSelection, selection, selectRows } from '../../state/selection.ts';
import { Button } from '../../ui/button.tsx';
import { labelMargin } from '../../ui/chart-labels.ts';
import { clusterColour } from '../../ui/cluster-style.ts';
import { Figure } from '../../ui/figure.tsx';
import { formatFixed, plural } from '../../ui/format.ts';
import { PlotChart } from '../../ui/plot.tsx';
import { token } from '../../ui/theme.ts';
import { type Bar, type Layout, layOut, rowsBetween } from './bars.ts';

const MARGIN_TOP = 22;
const MARGIN_BOTTOM = 26;

function chart({ table, scores }: Result, { bars, middles, height }: Layout, width: number): PlotOptions {
  const { rows, mask } = selection.value;
  const isLit = (bar: Bar) => rows.length === 0 || bar.rows.some((row) => mask[row] === 1);
  const names = middles.map((_, cluster) => clusterName(cluster));
  const { margin, fit } = labelMargin(names, width, 0.25);
  const lowest = bars.reduce((least, { silhouette }) => Math.min(least, silhouette), 0);
  const mean = [scores.silhouette];
  const title = ({ rows, silhouette }: Bar) =>
    `${rows.length === 1 ? rowName(table, rows[0]) : plural(rows.length, 'row')}: ${formatFixed(silhouette)}`;
  return {
    height: MARGIN_TOP + height + MARGIN_BOTTOM,
    marginTop: MARGIN_TOP,
    marginBottom: MARGIN_BOTTOM,
    marginLeft: margin,
    x: { domain: [Math.floor(10 * lowest) / 10, 1], label: null },
    y: { domain: [height, 0], axis: null },
    color: { type: 'identity' },
    marks: [
      gridX({ ticks: 5 }),
      axisX({ ticks: 5 }),
      rect(bars, {
        x1: 0,
        x2: 'silhouette',
        y1: 'top',
        y2: 'bottom',
        fill: ({ cluster }) => clusterColour(cluster),
        fillOpacity: (bar) => (isLit(bar) ? 1 : 0.25),
        shapeRendering: 'crispEdges',
        title,
      }),
      ruleX([0], { stroke: token('line-strong') }),
      ruleX(mean, { stroke: token('ink'), strokeDasharray: '4 4' }),
      text(mean, { x: (value) => value, text: (value) => `mean ${formatFixed(value)}`, frameAnchor: 'top', dy: -16 }),
      text(names, { y: middles, text: fit, frameAnchor: 'left', textAnchor: 'end', dx: -8 }),
    ],
    opacity: { type: 'identity' },
  };
}

export function SilhouettePlot({ result, silhouettes }: { result: Result; silhouettes: Silhouettes }) {
  const { labels, sizes } = result.clustering;
  const layout = useMemo(() => layOut(labels, sizes, silhouettes.byRow), [labels, sizes, silhouettes]);
  const options = useCallback((width: number) => chart(result, layout, width), [result, layout]);
  const [drag, setDrag] = useState<{ from: number; to: number } | null>(null);
  const selected = selection.value.rows.length;

  const heightOf = (event: PointerEvent) =>
    event.clientY - (event.currentTarget as HTMLElement).getBoundingClientRect().top - MARGIN_TOP;
  const begin = (event: PointerEvent) => {
    if (event.button !== 0) return;
    (event.currentTarget as HTMLElement).setPointerCapture(event.pointerId);
    setDrag({ from: heightOf(event), to: heightOf(event) });
  };
  const finish = (event: PointerEvent) => {
    if (drag) (event.shiftKey ? addRows : selectRows)(rowsBetween(layout, drag.from, heightOf(event)));
    setDrag(null);
  };

  const each = layout.bars.some(({ rows }) => rows.length > 1)
    ? 'Each bar is the mean of neighbouring rows'
    : 'Each bar is a row';
  return (
    <Figure title="Silhouette plot" caption={`${each}. Click or drag to select; hold Shift to add.`}>
      <div
        class="silhouette-plot"
        onPointerDown={begin}
        onPointerMove={(event) => drag && setDrag({ ...drag, to: heightOf(event) })}
        onPointerUp={finish}
        onPointerCancel={() => setDrag(null)}
      >
        <PlotChart
          label={`The silhouettes by cluster. Their mean is ${formatFixed(result.scores.silhouette)}.`}
          options={options}
        />
        {drag && (
          <div
            class="silhouette-brush"
            style={{
              top: `${MARGIN_TOP + Math.min(drag.from, drag.to)}px`,
              height: `${Math.abs(drag.to - drag.from)}px`,
            }}
          />
        )}
      </div>
      <div class="row">
        <span class="hint" role="status">
          {plural(selected, 'row')} selected
        </span>
        <Button small variant="quiet" disabled={selected === 0} onClick={clearSelection}>
          Clear selection
        </Button>
      </div>
    </Figure>
  );
}
