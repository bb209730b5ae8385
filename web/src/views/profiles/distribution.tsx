import { type PlotOptions, rect, ruleX, ruleY, type ScaleOptions, text } from '@observablehq/plot';
import type { Column, ColumnProfile } from 'medoidlab';
import { amountText, shareText } from 'medoidlab/explain/amount-text';
import { clusterName } from '../../state/names.ts';
import { LETTER_WIDTH, labelMargin, shorten } from '../../ui/chart-labels.ts';
import { clusterColour } from '../../ui/cluster-style.ts';
import { Figure } from '../../ui/figure.tsx';
import { formatPercent, plural } from '../../ui/format.ts';
import { PlotChart } from '../../ui/plot.tsx';
import { token } from '../../ui/theme.ts';

interface DistributionProps {
  column: Column;
  profile: ColumnProfile;
}

/** Each cluster has a strip one unit high, the first at the top; its tallest bar fills this much of it. */
const FILL = 0.85;

function binsOf({ column, profile }: DistributionProps) {
  const { edges, levels } = profile;
  if (levels.length > 0) {
    return levels.map((level, bin) => ({ x1: bin - 0.42, x2: bin + 0.42, name: column.levels?.[level] ?? 'Others' }));
  }
  const show = (value: number) => amountText(column, profile, value);
  return edges.slice(1).map((x2, bin) => ({ x1: edges[bin], x2, name: `${show(edges[bin])} to ${show(x2)}` }));
}

function levelAxis(names: string[], width: number): { x: ScaleOptions; marginBottom: number } {
  const room = Math.floor(width / names.length / LETTER_WIDTH) - 1;
  const longest = Math.min(14, Math.max(...names.map(({ length }) => length)));
  const slanted = room < longest;
  const step = Math.ceil((names.length * 15) / width);
  return {
    marginBottom: slanted ? 22 + 5 * longest : 26,
    x: {
      domain: [-0.5, names.length - 0.5],
      ticks: [...names.keys()].filter((bin) => bin % step === 0),
      tickFormat: (bin) => shorten(names[bin], slanted ? longest : room),
      tickRotate: slanted ? -45 : 0,
      tickSize: 0,
    },
  };
}

function chart({ column, profile }: DistributionProps, width: number): PlotOptions {
  const { clusters, levels } = profile;
  const bins = binsOf({ column, profile });
  const names = clusters.map((_, cluster) => clusterName(cluster));
  const { margin, fit } = labelMargin(names, width, 0.28);
  const bars = clusters.flatMap(({ counts, present }, cluster) => {
    const tallest = levels.length > 0 ? present : Math.max(...counts);
    return bins.flatMap((bin, index) => {
      if (counts[index] === 0) return [];
      const title = `${names[cluster]}, ${bin.name}: ${plural(counts[index], 'row')} (${shareText(counts[index], present)})`;
      const height = Math.max(0.04, (FILL * counts[index]) / tallest);
      return { ...bin, cluster, y1: cluster + 1, y2: cluster + 1 - height, title };
    });
  });
  const medians = clusters.flatMap(({ spread }, cluster) =>
    spread && levels.length === 0 ? { x: spread.median, y1: cluster + 1, y2: cluster + 1 - FILL } : [],
  );
  const amountAxis = {
    marginBottom: 26,
    x: { ticks: column.type === 'date' ? 3 : 4, tickFormat: (value: number) => amountText(column, profile, value) },
  };
  const { x, marginBottom } =
    levels.length > 0
      ? levelAxis(
          bins.map(({ name }) => name),
          width - margin,
        )
      : amountAxis;
  return {
    height: Math.max(20, Math.min(44, 280 / clusters.length)) * clusters.length + marginBottom,
    marginTop: 0,
    marginLeft: margin,
    marginRight: 16,
    marginBottom,
    x: { ...x, label: null },
    y: { domain: [clusters.length, 0], axis: null },
    color: { type: 'identity' },
    marks: [
      ruleY(names, { y: (_, cluster) => cluster + 1, stroke: token('line') }),
      rect(bars, {
        x1: 'x1',
        x2: 'x2',
        y1: 'y1',
        y2: 'y2',
        fill: ({ cluster }) => clusterColour(cluster),
        title: 'title',
      }),
      ruleX(medians, { x: 'x', y1: 'y1', y2: 'y2', stroke: token('ink'), strokeWidth: 1.5 }),
      text(names, { y: (_, cluster) => cluster + 0.65, text: fit, frameAnchor: 'left', textAnchor: 'end', dx: -8 }),
    ],
  };
}

export function Distribution(props: DistributionProps) {
  const { name, separation, levels } = props.profile;
  const key = levels.length > 0 ? "Bars are shares of the cluster's rows." : 'Lines mark the medians.';
  return (
    <Figure title={name} caption={`${formatPercent(separation)} of its variation is between clusters. ${key}`}>
      <PlotChart label={`The distribution of ${name} in each cluster`} options={(width) => chart(props, width)} />
    </Figure>
  );
}
