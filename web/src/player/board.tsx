import { useMemo } from 'preact/hooks';
import type { Range } from '../scatter/points.ts';
import { Scatter, type ScatterProps } from '../scatter/scatter.tsx';
import { pointOf } from '../teaching/pictures.ts';
import type { Picture } from '../teaching/slide.ts';
import { Annotations, Spokes } from './marks.tsx';

const FEW_ROWS = 20;

/** Leaves room for the names of rows at the edge. */
function extent(values: number[], margin: number): Range {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  return [low - margin * (high - low), high + margin * (high - low)];
}

function chartOf({ plane, labels, focus, hubs = [], ringed = [], arrows = [] }: Picture) {
  const { rows, axes } = plane;
  const [x, y] = [rows.map((row) => plane.x[row]), rows.map((row) => plane.y[row])];
  const marked = [...hubs, ...ringed.map((row) => pointOf(plane, row)), ...arrows.flat()];
  const margin = rows.length <= FEW_ROWS ? 0.16 : 0.08;
  return {
    x,
    y,
    labels: labels && rows.map((row) => labels[row]),
    selected: focus && [...rows.keys()].filter((index) => focus(rows[index])),
    // On a big table a marked row may lie beyond the rows that are drawn.
    domain: {
      x: extent([...x, ...marked.map((point) => point.x)], margin),
      y: extent([...y, ...marked.map((point) => point.y)], margin),
    },
    axes: axes && ([{ title: axes[0] }, { title: axes[1], bare: axes[1] === '' }] as const),
    radius: rows.length <= FEW_ROWS ? 6.5 : undefined,
  };
}

interface BoardProps extends Pick<ScatterProps, 'domain' | 'onPointer' | 'overlay'> {
  picture: Picture;
  /** Hears of a click on a row. */
  onPick?(row: number): void;
}

/** A picture, as large as the layout allows. */
export function Board({ picture, onPick, overlay, ...rest }: BoardProps) {
  const chart = useMemo(() => chartOf(picture), [picture]);
  const { rows, tag } = picture.plane;
  return (
    <Scatter
      {...chart}
      {...rest}
      class={['board', onPick && 'pickable', !picture.labels && 'unclustered'].filter(Boolean).join(' ')}
      label={picture.title}
      tooltip={onPick && ((index) => tag(rows[index]).replace(/^\d/, 'Row $&'))}
      onPick={(index) => index >= 0 && onPick?.(rows[index])}
      underlay={picture.spokes ? (frame) => <Spokes picture={picture} frame={frame} /> : undefined}
      overlay={(frame) => (
        <>
          <Annotations picture={picture} frame={frame} />
          {overlay?.(frame)}
        </>
      )}
    />
  );
}
