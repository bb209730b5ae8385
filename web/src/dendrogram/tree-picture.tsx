import { useMemo } from 'preact/hooks';
import { FONT_SIZE } from '../scatter/axes.tsx';
import type { Frame } from '../scatter/frame.ts';
import { axisTicks } from '../scatter/ticks.ts';
import { clusterColour } from '../ui/cluster-style.ts';
import { plural } from '../ui/format.ts';
import { token } from '../ui/theme.ts';
import { branchesOf } from './branches.ts';
import { type Layout, sharedValues } from './layout.ts';
import { BAND_ROOM, Bands, type LeafNames, Names, SelectedTicks } from './leaf-marks.tsx';

export interface TreeMarks {
  /** Each row's cluster, which gives its colour. */
  labels: ArrayLike<number>;
  /** Draws only this many merges, for a tree that is still growing. */
  made?: number;
  /** 1 at each selected row. While there are some, the other branches fade. */
  selected?: Uint8Array;
  clusterName?(cluster: number): string;
}

interface TreePictureProps extends TreeMarks {
  layout: Layout;
  frame: Frame;
  names: LeafNames;
  width: number;
  height: number;
  /** The height of the cut. */
  cutAt?: number;
}

export const HEIGHT_AXIS = { title: 'Height' };

function HeightAxis({ frame }: { frame: Frame }) {
  const ticks = axisTicks(HEIGHT_AXIS, frame.domain.y, frame.height / 44);
  const grid = ticks.map(({ value }) => `M${frame.left} ${Math.round(frame.y(value)) + 0.5}h${frame.width}`);
  return (
    <g fill={token('muted')} text-anchor="end">
      <path d={grid.join('')} stroke={token('ink')} stroke-opacity="0.07" />
      {ticks.map(({ value, text }) => (
        <text key={value} x={frame.left - 6} y={frame.y(value)} dy="0.35em">
          {text}
        </text>
      ))}
      <text
        transform={`translate(${FONT_SIZE} ${frame.y(frame.domain.y[1] / 2)}) rotate(-90)`}
        text-anchor="middle"
        font-weight="560"
      >
        {HEIGHT_AXIS.title}
      </text>
    </g>
  );
}

/** All that is saved with the chart. */
export function TreePicture({ layout, frame, names, width, height, cutAt, ...marks }: TreePictureProps) {
  const { labels, made = layout.tree.heights.length, selected, clusterName } = marks;
  const clusters = useMemo(() => sharedValues(layout, (row) => labels[row]), [layout, labels]);
  const chosen = useMemo(
    () => selected?.length && sharedValues(layout, (row) => selected[row] ?? 0),
    [layout, selected],
  );
  const branches = useMemo(
    () => branchesOf(layout, frame, { clusters, made, isFaded: (node) => (chosen ? chosen[node] !== 1 : false) }),
    [layout, frame, clusters, made, chosen],
  );
  const placed = { layout, frame };
  const label = `Dendrogram of ${plural(layout.leaves.length, 'row')}`;
  return (
    <svg
      width={width}
      height={height}
      viewBox={`0 0 ${width} ${height}`}
      font-family={token('font')}
      font-size={FONT_SIZE}
      role="img"
      aria-label={label}
    >
      <HeightAxis frame={frame} />
      <g
        class="tree-branches"
        stroke-width={names.room > 0 ? 1.75 : 1.25}
        stroke-linecap="round"
        stroke-linejoin="round"
      >
        {branches.map(({ cluster, faded, lines, wedges }) => {
          const colour = cluster < 0 ? token('muted') : clusterColour(cluster);
          return (
            <g key={`${cluster} ${faded}`} data-cluster={cluster} stroke={colour} opacity={faded ? 0.3 : 1}>
              <path d={lines} fill="none" />
              {wedges && <path d={wedges} fill={colour} fill-opacity="0.55" stroke-width="0.5" />}
            </g>
          );
        })}
      </g>
      {cutAt !== undefined && cutAt <= frame.domain.y[1] && (
        <path
          d={`M${frame.left} ${frame.y(cutAt)}h${frame.width}`}
          stroke={token('accent')}
          stroke-width="1.5"
          stroke-dasharray="6 4"
        />
      )}
      <Names {...placed} {...names} />
      <Bands {...placed} top={height - BAND_ROOM} labels={labels} clusterName={clusterName} />
      {selected?.length ? <SelectedTicks {...placed} selected={selected} /> : null}
    </svg>
  );
}
