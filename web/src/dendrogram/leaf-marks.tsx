/** What lies under the tree: the rows' names where they fit, and a band for each cluster. */
import type { Frame } from '../scatter/frame.ts';
import { fitWidth, LETTER_WIDTH } from '../ui/chart-labels.ts';
import { clusterColour, clusterPath } from '../ui/cluster-style.ts';
import { token } from '../ui/theme.ts';
import type { Layout } from './layout.ts';

const LEAST_PIXELS_FOR_NAMES = 11;
const LONGEST_NAME = 110;
const GAP = 6;
const BAND = 7;
const MARK = 16;
export const BAND_ROOM = GAP + BAND + 22;

export interface LeafNames {
  names: { row: number; text: string }[];
  upright: boolean;
  /** The height that they take, in pixels. */
  room: number;
}

export function leafNames(
  { leaves }: Layout,
  [from, to]: readonly [number, number],
  width: number,
  rowName: (row: number) => string,
): LeafNames {
  const pixels = width / (to - from);
  if (pixels < LEAST_PIXELS_FOR_NAMES) return { names: [], upright: true, room: 0 };
  const shown = leaves.subarray(Math.round(from), Math.round(to));
  const names = Array.from(shown, (row) => ({ row, text: fitWidth(rowName(row), LONGEST_NAME) }));
  const longest = LETTER_WIDTH * Math.max(0, ...names.map(({ text }) => text.length));
  const upright = longest + GAP < pixels;
  return { names, upright, room: GAP + (upright ? 14 : longest) };
}

interface Placed {
  layout: Layout;
  frame: Frame;
}

export function Names({ layout, frame, names, upright }: Placed & LeafNames) {
  const top = frame.top + frame.height + GAP;
  return (
    <g class="tree-names" fill={token('ink')} text-anchor={upright ? 'middle' : 'end'}>
      {names.map(({ row, text }) => (
        <text
          key={row}
          transform={`translate(${frame.x(layout.x[row])} ${top})${upright ? '' : ' rotate(-90)'}`}
          dy={upright ? '0.9em' : '0.35em'}
        >
          {text}
        </text>
      ))}
    </g>
  );
}

/** Stretches of neighbouring leaves in view that share a value, in pixels. Those with a negative value are left out. */
function runs({ layout: { leaves }, frame }: Placed, ofRow: (row: number) => number) {
  const [from, to] = frame.domain.x;
  const found: { value: number; left: number; width: number }[] = [];
  const last = Math.min(Math.ceil(to), leaves.length);
  for (let start = Math.max(0, Math.floor(from)), end = start; start < last; start = end) {
    const value = ofRow(leaves[start]);
    while (end < last && ofRow(leaves[end]) === value) end++;
    const left = frame.x(Math.max(start, from));
    if (value >= 0) found.push({ value, left, width: frame.x(Math.min(end, to)) - left });
  }
  return found;
}

interface BandsProps extends Placed {
  top: number;
  labels: ArrayLike<number>;
  clusterName?(cluster: number): string;
}

export function Bands({ top, labels, clusterName, ...placed }: BandsProps) {
  return (
    <g class="tree-bands" transform={`translate(0 ${top + GAP})`}>
      {runs(placed, (row) => labels[row]).map(({ value: cluster, left, width }) => {
        const name = clusterName?.(cluster) ?? '';
        const nameWidth = name.length * LETTER_WIDTH + MARK < width ? name.length * LETTER_WIDTH : 0;
        return (
          <g key={left} fill={clusterColour(cluster)}>
            <rect x={left} width={Math.max(1, width - 1)} height={BAND} rx="2" />
            {width > MARK * 0.7 && (
              <g transform={`translate(${left + (width - nameWidth) / 2} ${BAND + 12})`}>
                <path d={clusterPath(cluster, 4.2)} />
                {nameWidth > 0 && (
                  <text x="10" dy="0.35em" fill={token('ink')}>
                    {name}
                  </text>
                )}
              </g>
            )}
          </g>
        );
      })}
    </g>
  );
}

/** A tick at the foot of each selected row, which shows even where the row is part of a wedge. */
export function SelectedTicks({ selected, ...placed }: Placed & { selected: Uint8Array }) {
  const foot = placed.frame.top + placed.frame.height;
  const ticks = runs(placed, (row) => (selected[row] ? 1 : -1)).map(
    ({ left, width }) => `M${Math.round(left)} ${foot + 3}h${Math.max(2, Math.round(width))}`,
  );
  return <path class="tree-selected" d={[...new Set(ticks)].join('')} stroke={token('ink')} stroke-width="4" />;
}
