import { axisY, barX, text } from '@observablehq/plot';
import { useRef } from 'preact/hooks';
import type { Bars } from '../teaching/slide.ts';
import { LETTER_WIDTH } from '../ui/chart-labels.ts';
import { formatNumber } from '../ui/format.ts';
import { PlotChart } from '../ui/plot.tsx';
import { token } from '../ui/theme.ts';
import { useSize } from '../ui/use-size.ts';

type Bar = Bars['bars'][number];

const TALLEST_BAR = 44;

const valueText = ({ value }: Bar) => formatNumber(value, 4);

function options({ bars, most = Math.max(...bars.map(({ value }) => value)) }: Bars, height: number) {
  return {
    height: Math.min(height, TALLEST_BAR * bars.length),
    margin: 0,
    marginLeft: LETTER_WIDTH * (3 + Math.max(...bars.map(({ name }) => name.length))),
    marginRight: 8 * LETTER_WIDTH,
    style: { fontSize: '13px' },
    x: { axis: null, domain: [0, most] },
    y: { domain: bars.map(({ name }) => name), padding: 0.25 },
    marks: [
      axisY({ tickSize: 0, label: null }),
      barX(bars, { x: 'value', y: 'name', fill: ({ marked }: Bar) => token(marked ? 'accent' : 'no-cluster') }),
      text(bars, { x: 'value', y: 'name', text: valueText, textAnchor: 'start', dx: 6 }),
    ],
  };
}

export function BarChart({ panel }: { panel: Bars }) {
  const host = useRef<HTMLDivElement>(null);
  const { height } = useSize(host);
  const label = panel.bars.map((bar) => `${bar.name}: ${valueText(bar)}`).join('; ');
  return (
    <div class="board bars" ref={host}>
      {height > 0 && <PlotChart label={label} options={() => options(panel, height)} />}
    </div>
  );
}
