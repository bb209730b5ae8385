import { dot, type PlotOptions, ruleX, text } from '@observablehq/plot';
import type { Verdict } from 'medoidlab';
import { VerdictNotice } from '../../explain/parts.tsx';
import { Figure } from '../../ui/figure.tsx';
import { formatFixed } from '../../ui/format.ts';
import { PlotChart } from '../../ui/plot.tsx';
import { token } from '../../ui/theme.ts';

const OWN = 'This table';

function chart({ silhouette, shuffled, smooth }: Verdict, width: number): PlotOptions {
  const kinds = Object.entries({ 'Columns shuffled': shuffled, 'One smooth cloud': smooth });
  const copies = kinds.flatMap(([kind, found]) => (found?.silhouettes ?? []).map((value) => ({ kind, value })));
  const own = [{ kind: OWN, value: silhouette }];
  const domain = [OWN, ...new Set(copies.map(({ kind }) => kind))];
  const values = [...own, ...copies].map(({ value }) => value);
  const at = { x: 'value', y: 'kind' };
  return {
    height: 36 * domain.length + 50,
    marginTop: 8,
    marginLeft: 125,
    marginBottom: 40,
    x: {
      label: 'Silhouette',
      labelArrow: false,
      labelAnchor: 'center',
      domain: [Math.min(0, ...values), Math.max(0.1, ...values)],
      nice: true,
      grid: true,
      ticks: width / 130,
    },
    y: { domain, label: null, tickSize: 0 },
    marks: [
      ruleX(own, { x: 'value', stroke: token('accent'), strokeDasharray: '3 3' }),
      dot(copies, { ...at, r: 4.5, fill: token('muted'), fillOpacity: 0.4 }),
      dot(own, { ...at, r: 7, fill: token('accent') }),
      text(own, { ...at, text: ({ value }) => formatFixed(value, 2), textAnchor: 'end', dx: -12, fontWeight: 600 }),
    ],
  };
}

export function VerdictFigure({ verdict }: { verdict: Verdict }) {
  return (
    <Figure
      title="Against tables with no groups"
      caption="Any table can be cut into clusters. Each grey dot is a copy of yours with the groups taken out; all are clustered alike, by k-medoids."
    >
      <VerdictNotice verdict={verdict} />
      <PlotChart label={verdict.text} options={(width) => chart(verdict, width)} />
    </Figure>
  );
}
