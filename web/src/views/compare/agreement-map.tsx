import { cell, type PlotOptions, text } from '@observablehq/plot';
import type { Comparison, Scale } from 'medoidlab';
import { useState } from 'preact/hooks';
import { methodTitle, scaleTitle } from '../../state/catalogue.ts';
import { labelMargin } from '../../ui/chart-labels.ts';
import { SelectField } from '../../ui/fields.tsx';
import { Figure } from '../../ui/figure.tsx';
import { formatFixed } from '../../ui/format.ts';
import { PlotChart } from '../../ui/plot.tsx';
import { theme, token } from '../../ui/theme.ts';
import { finishedCells } from './measures.ts';

/** The narrowest square that holds a figure, in pixels. */
const ROOM_FOR_FIGURE = 28;
/** Both leave the theme's ink readable. */
const FULL_AGREEMENT = { light: '#8f97ec', dark: '#4f58c4' };

function chart(comparison: Comparison, scale: Scale, width: number): PlotOptions {
  const names = finishedCells(comparison).flatMap((run) => (run.scale === scale ? methodTitle(run.method) : []));
  const pairs = comparison.agreements.flatMap(({ methods, ari, ...pair }) => {
    const [a, b] = methods.map(methodTitle);
    const title = `${a} and ${b}: ARI ${formatFixed(ari)}`;
    const both = [
      { x: a, y: b },
      { x: b, y: a },
    ];
    return pair.scale === scale && ari !== null ? both.map((at) => ({ ...at, ari, title })) : [];
  });
  const { margin, fit } = labelMargin(names, width, 0.3);
  const side = Math.min(44, (width - margin) / names.length);
  const axis = { domain: names, label: null, tickSize: 0, padding: 0, tickFormat: fit };
  const at = { x: 'x', y: 'y', title: 'title' };
  return {
    height: margin + names.length * Math.max(14, Math.min(side, 26)),
    marginTop: margin,
    marginLeft: margin,
    marginRight: width - margin - side * names.length,
    marginBottom: 0,
    x: { ...axis, axis: 'top', tickRotate: -90 },
    y: axis,
    color: { type: 'linear', domain: [0, 1], range: [token('sunken'), FULL_AGREEMENT[theme.value]], clamp: true },
    marks: [
      cell(pairs, { ...at, fill: 'ari', inset: 0.5, rx: 2 }),
      text(side < ROOM_FOR_FIGURE ? [] : pairs, {
        ...at,
        text: ({ ari }) => formatFixed(ari, 2).replace('0.', '.').replace('1.00', '1'),
        fontSize: 11,
      }),
    ],
  };
}

export function AgreementMap({ comparison }: { comparison: Comparison }) {
  const { scales, agreements } = comparison;
  const [wanted, setWanted] = useState<Scale>('z');
  const scale = scales.includes(wanted) ? wanted : scales[0];
  if (!agreements.some(({ ari }) => ari !== null)) return null;
  const options = scales.map((name) => ({ name, title: `Scaling: ${scaleTitle(name)}` }));
  return (
    <Figure
      title="How far the methods agree"
      caption="The adjusted Rand index between two methods' clusters: 1 where they are the same, 0 where they agree by chance alone."
      actions={
        scales.length > 1 && (
          <SelectField label="Scaling to show" hideLabel value={scale} options={options} onChange={setWanted} />
        )
      }
    >
      {agreements.some((pair) => pair.scale === scale) && (
        <PlotChart
          label="The agreement of each pair of methods. The table of runs gives each method's mean."
          options={(width) => chart(comparison, scale, width)}
        />
      )}
    </Figure>
  );
}
