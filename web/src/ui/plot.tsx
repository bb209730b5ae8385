import { type PlotOptions, plot } from '@observablehq/plot';
import { useSignal, useSignalEffect } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useSize } from './use-size.ts';

interface PlotChartProps {
  /** What the chart shows, for those who cannot see it. */
  label: string;
  /** Called again when this function, the width or any signal that it reads changes. */
  options(width: number): PlotOptions;
}

/** An Observable Plot chart as wide as its container. */
export function PlotChart({ label, options }: PlotChartProps) {
  const host = useRef<HTMLDivElement>(null);
  const { width } = useSize(host);
  const request = useSignal({ options, width });
  useLayoutEffect(() => {
    request.value = { options, width };
  }, [options, width]);

  useSignalEffect(() => {
    const { options, width } = request.value;
    if (width === 0) return;
    const chart = plot({ width, style: { fontSize: '0.75rem' }, ...options(width) });
    // The chart is one picture to a screen reader, and ARIA forbids Plot's labels on groups that have no role.
    for (const part of chart.querySelectorAll('g[aria-label]')) {
      part.setAttribute('data-mark', part.getAttribute('aria-label') ?? '');
      part.removeAttribute('aria-label');
    }
    host.current?.replaceChildren(chart);
  });

  return <div class="plot" ref={host} role="img" aria-label={label} />;
}
