import '../scatter/scatter.css';
import './dendrogram.css';
import { useSignal } from '@preact/signals';
import type { Tree } from 'medoidlab';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { plotArea } from '../scatter/axes.tsx';
import { makeFrame, moveZoom, NO_ZOOM, type Zoom } from '../scatter/frame.ts';
import { Brush, Hover } from '../scatter/pointer-marks.tsx';
import { useGestures } from '../scatter/use-gestures.ts';
import { ZoomControls, zoomAfterKey } from '../scatter/zoom-controls.tsx';
import { rowsWhere } from '../state/selection.ts';
import { formatNumber, plural } from '../ui/format.ts';
import { useSize } from '../ui/use-size.ts';
import { HEADROOM } from './cut.ts';
import { type Cut, CutHandle } from './cut-handle.tsx';
import { heightInView, type Layout, layOut, rowsUnder } from './layout.ts';
import { BAND_ROOM, leafNames } from './leaf-marks.tsx';
import { HEIGHT_AXIS, type TreeMarks, TreePicture } from './tree-picture.tsx';

interface TreeChartProps extends TreeMarks {
  /** At least one merge. Its nodes are numbered from `labels.length`. */
  tree: Tree;
  rowName(row: number): string;
  /** A line that can be dragged. */
  cut?: Cut;
  zoomable?: boolean;
  /** The rows under a fork that was clicked or brushed; none for a click on nothing. */
  onSelect?(rows: Int32Array, adding: boolean): void;
  /** For a height other than the default. */
  class?: string;
}

const FEWEST_ROWS_IN_VIEW = 4;
const KEYS =
  'Plus and minus zoom, left and right move, 0 shows everything, Enter selects what is in view, Escape clears.';

/** Zooming picks a stretch of rows, and the heights follow it. */
function fitView(layout: Layout, zoom: Zoom, width: number, height: number, rowName: (row: number) => string) {
  const count = layout.leaves.length;
  const x = [Math.max(0, count * (zoom.x - 0.5 / zoom.scale)), count * (zoom.x + 0.5 / zoom.scale)] as const;
  const whole = heightInView(layout, 0, count) || 1;
  const area = plotArea(width, height, [HEIGHT_AXIS, HEIGHT_AXIS], [0, whole]);
  const names = leafNames(layout, x, area.width, rowName);
  const y = [0, (heightInView(layout, ...x) || whole) * (1 + HEADROOM)] as const;
  const room = Math.max(1, height - area.top - names.room - BAND_ROOM);
  return { names, frame: makeFrame({ ...area, height: room }, { x, y }, NO_ZOOM, false) };
}

/** Nodes are numbered upwards, so taking them last first skips those that lie under one already taken. */
function rowsUnderAny(layout: Layout, nodes: Int32Array): Int32Array {
  const taken = new Uint8Array(layout.rows);
  for (const node of nodes.toReversed()) {
    const rows = rowsUnder(layout, node);
    if (!taken[rows[0]]) for (const row of rows) taken[row] = 1;
  }
  return rowsWhere(layout.rows, (row) => taken[row] === 1);
}

/** A dendrogram, coloured by cluster. */
export function TreeChart({
  tree,
  rowName,
  cut,
  zoomable = false,
  onSelect,
  class: extra = '',
  ...marks
}: TreeChartProps) {
  const host = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(host);
  const zoom = useSignal(NO_ZOOM);
  const dragged = useSignal<number | null>(null);
  const layout = useMemo(() => layOut(tree, marks.labels.length), [tree, marks.labels.length]);
  const { frame, names } = useMemo(
    () => fitView(layout, zoom.value, width, height, rowName),
    [layout, zoom.value, width, height, rowName],
  );

  const zoomed = zoom.value.scale > 1;
  const onBrush = (nodes: Int32Array, adding: boolean) => onSelect?.(rowsUnderAny(layout, nodes), adding);
  const { hovered, brush, handlers } = useGestures({
    points: layout,
    frame,
    zoom,
    zoomable,
    selecting: !zoomed,
    onPick: (node, adding) => onBrush(node < 0 ? new Int32Array() : Int32Array.of(node), adding),
    onBrush: onSelect && onBrush,
  });

  // A new cut brings a new copy of the same tree, which should keep its zoom.
  useLayoutEffect(() => {
    zoom.value = NO_ZOOM;
    hovered.value = -1;
  }, [tree.heights.length, tree.heights.at(-1)]);
  useLayoutEffect(() => {
    const closest = Math.max(1, layout.leaves.length / FEWEST_ROWS_IN_VIEW);
    if (zoom.value.scale > closest * 1.001) zoom.value = moveZoom(zoom.value, closest / zoom.value.scale);
  }, [zoom.value]);

  function onKeyDown(event: KeyboardEvent) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const next = zoomAfterKey(zoom.value, event.key);
    const [from, to] = frame.domain.x.map(Math.round);
    if (next) zoom.value = next;
    else if (event.key === 'Enter') onSelect?.(layout.leaves.subarray(from, to), event.shiftKey);
    else if (event.key === 'Escape') onSelect?.(new Int32Array(), false);
    else return;
    event.preventDefault();
  }

  const describe = (node: number) =>
    node < layout.rows
      ? rowName(node)
      : `${plural(layout.size[node], 'row')}, joined at height ${formatNumber(layout.y[node], 4)}`;
  const keyboard = zoomable && { role: 'application' as const, 'aria-label': `Tree. ${KEYS}`, tabIndex: 0, onKeyDown };
  const cutAt = cut && (dragged.value ?? cut.cuts.heightFor(cut.k));
  return (
    <div class={`scatter tree ${extra}`} ref={host}>
      {width > 0 && height > 0 && (
        <>
          <div
            class="scatter-surface"
            data-drag={zoomed ? 'pan' : onSelect && 'select'}
            data-zoomed={zoomed}
            {...keyboard}
            {...handlers}
          >
            <TreePicture
              {...marks}
              layout={layout}
              frame={frame}
              names={names}
              width={width}
              height={height}
              cutAt={cutAt}
            />
            <Brush brush={brush} frame={frame} />
            {onSelect && <Hover hovered={hovered} points={layout} frame={frame} tooltip={describe} />}
          </div>
          {cut && <CutHandle {...cut} frame={frame} dragged={dragged} />}
        </>
      )}
      {zoomable && <ZoomControls zoom={zoom} />}
    </div>
  );
}
