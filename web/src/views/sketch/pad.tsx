import type { Method } from 'medoidlab';
import { useState } from 'preact/hooks';
import { Board } from '../../player/board.tsx';
import type { Frame, ScatterPointer } from '../../scatter/scatter.tsx';
import { type Dot, dot, HEIGHT, WIDTH } from '../../teaching/shapes.ts';
import type { Hub, Picture } from '../../teaching/slide.ts';
import { token } from '../../ui/theme.ts';
import type { Side } from './use-clusters.ts';
import { type Drawing, REACH } from './use-drawing.ts';

const MARGIN = 2;
const SHEET = { x: [-MARGIN, WIDTH + MARGIN], y: [-MARGIN, HEIGHT + MARGIN] } as const;
const ARROWS: Record<string, Dot> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
const STRIDE = 2;
const LONG_STRIDE = 10;

interface PadProps {
  drawing: Drawing;
  method: Method;
  side: Side;
}

function pictureOf({ drawing: { points }, method, side: { labels, middles } }: PadProps): Picture {
  const kind = method.family === 'means' ? 'centre' : 'medoid';
  const hubs = middles.map(({ x, y }, cluster): Hub => ({ x, y, kind, cluster, name: '' }));
  return {
    kind: 'picture',
    title: `The points, clustered by ${method.title}`,
    plane: { x: points.map(([x]) => x), y: points.map(([, y]) => y), rows: [...points.keys()], tag: () => '' },
    labels,
    hubs: method.family === 'hierarchy' ? [] : hubs,
    spokes: true,
  };
}

/** One method's view of the sketch, to draw on by mouse, finger or keyboard. */
export function Pad(props: PadProps) {
  const { drawing, method } = props;
  const [cursor, setCursor] = useState<Dot>([WIDTH / 2, HEIGHT / 2]);

  function onPointer({ phase, x, y }: ScatterPointer) {
    if (phase === 'down') drawing.press(dot(x, y));
    else if (phase === 'drag') drawing.move(dot(x, y));
    else drawing.release();
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key in ARROWS) {
      const [across, up] = ARROWS[event.key].map((sign) => sign * (event.shiftKey ? LONG_STRIDE : STRIDE));
      const place = dot(cursor[0] + across, cursor[1] + up);
      setCursor(place);
      drawing.move(place);
    } else if (event.key === 'Enter' || event.key === ' ') {
      if (!drawing.isDown) drawing.press(cursor);
      // Only a drag lasts from one press of the key to the next.
      if (drawing.isDown || drawing.tool.value !== 'drag') drawing.release();
    } else {
      return;
    }
    event.preventDefault();
  }

  const overlay = (frame: Frame) => (
    <g fill="none">
      <rect
        x={frame.x(SHEET.x[0])}
        y={frame.y(SHEET.y[1])}
        width={frame.x(SHEET.x[1]) - frame.x(SHEET.x[0])}
        height={frame.y(SHEET.y[0]) - frame.y(SHEET.y[1])}
        rx="6"
        stroke={token('line-strong')}
        stroke-opacity="0.5"
      />
      <circle
        class="pad-cursor"
        cx={frame.x(cursor[0])}
        cy={frame.y(cursor[1])}
        r={frame.x(REACH) - frame.x(0)}
        stroke-width={drawing.isDown ? 4 : 2}
      />
    </g>
  );
  return (
    <div
      class="pad"
      role="application"
      aria-label={`Sketch for ${method.title}. The arrows move the cursor and Enter uses the tool.`}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the pad is drawn on with the keyboard
      tabIndex={0}
      data-tool={drawing.tool.value}
      onKeyDown={onKeyDown}
      onBlur={drawing.release}
    >
      <Board picture={pictureOf(props)} domain={SHEET} onPointer={onPointer} overlay={overlay} />
      <p class="visually-hidden" aria-live="polite">
        Cursor at {cursor.join(', ')}
      </p>
    </div>
  );
}
