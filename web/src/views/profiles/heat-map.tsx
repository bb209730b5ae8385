import { cell, type PlotOptions, text } from '@observablehq/plot';
import type { ClusterProfile, Column, ColumnProfile, Table } from 'medoidlab';
import { amountText, shareText } from 'medoidlab/explain/amount-text';
import { clusterName } from '../../state/names.ts';
import { LETTER_WIDTH, labelMargin, shorten } from '../../ui/chart-labels.ts';
import { Figure } from '../../ui/figure.tsx';
import { formatFixed } from '../../ui/format.ts';
import { PlotChart } from '../../ui/plot.tsx';
import { theme, token } from '../../ui/theme.ts';

/** In standard deviations: where the colours are at their fullest. */
const FULL_CONTRAST = 1.5;
/** Low, then high. Both leave the theme's ink readable. */
const ENDS = { light: ['#6baed6', '#f0925a'], dark: ['#1c5d8f', '#9a4617'] };

/** A cell's text in full, and what to show where only so many characters fit. A number is never cut short. */
function summaryOf(column: Column, profile: ColumnProfile, cluster: ClusterProfile) {
  const { spread, typical, counts, present } = cluster;
  if (spread) {
    const summary = amountText(column, profile, column.levels ? spread.median : spread.mean);
    return { summary, brief: (room: number) => (column.levels ? shorten(summary, room) : '') };
  }
  if (typical === null) return { summary: '–', brief: () => '' };
  const bin = column.type === 'binary' ? counts.length - 1 : typical;
  const share = shareText(counts[bin], present);
  const level = column.levels?.[profile.levels[bin]] ?? '';
  const summary = `${share} ${level}`;
  return { summary, brief: (room: number) => shorten(room > 11 || column.type === 'binary' ? summary : level, room) };
}

function chart(table: Table, columns: ColumnProfile[], width: number): PlotOptions {
  const cells = columns.flatMap((profile) =>
    profile.clusters.map((own, cluster) => {
      const { summary, brief } = summaryOf(table.columns[profile.column], profile, own);
      const offset = `${formatFixed(own.contrast, 2)} standard deviations from the whole table`;
      const title = `${clusterName(cluster)}, ${profile.name}: ${summary}\n${offset}`;
      return { name: profile.name, cluster, contrast: own.contrast, summary, brief, title };
    }),
  );
  const names = columns.map(({ name }) => name);
  const clusters = (columns[0]?.clusters ?? []).map((_, cluster) => clusterName(cluster));
  const { margin, fit } = labelMargin(names, width, 0.3);
  const room = Math.floor(((width - margin) / clusters.length - 4) / LETTER_WIDTH);
  const slanted = room < 9;
  const marginTop = slanted ? 70 : 26;
  const [low, high] = ENDS[theme.value];
  const at = { x: 'cluster', y: 'name', title: 'title' };
  return {
    height: 30 * columns.length + marginTop,
    margin: 0,
    marginTop,
    marginLeft: margin,
    marginRight: slanted ? 8 : 0,
    x: {
      axis: 'top',
      label: null,
      tickSize: 0,
      padding: 0,
      tickRotate: slanted ? -50 : 0,
      tickFormat: (cluster) => shorten(clusters[cluster], slanted ? 12 : room),
    },
    y: { domain: names, tickFormat: fit, tickSize: 0, label: null, padding: 0 },
    color: {
      type: 'linear',
      domain: [-FULL_CONTRAST, 0, FULL_CONTRAST],
      range: [low, token('sunken'), high],
      clamp: true,
    },
    marks: [
      cell(cells, { ...at, fill: 'contrast', inset: 1, rx: 4 }),
      text(cells, {
        ...at,
        text: ({ summary, brief }) => (summary.length <= room ? summary : room < 4 ? '' : brief(room)),
      }),
    ],
  };
}

export function HeatMap({ table, columns }: { table: Table; columns: ColumnProfile[] }) {
  return (
    <Figure
      title="Profile heat map"
      caption="Each cluster's mean, or the category that marks it out. Orange is above the whole table, blue below."
    >
      <PlotChart label="Each column's value in each cluster" options={(width) => chart(table, columns, width)} />
    </Figure>
  );
}
