import { fitWidth, LETTER_WIDTH } from '../ui/chart-labels.ts';
import { token } from '../ui/theme.ts';
import type { Area, Frame } from './frame.ts';
import type { Axis, Range } from './points.ts';
import { axisTicks, type Tick } from './ticks.ts';

export const FONT_SIZE = 12;
/** Room for a point at the edge of the plot. */
const EDGE = 12;
const TITLE_ROOM = 22;
const TICK_GAP = 6;
const ROW_OF_TICKS = 44;

/** What the axes leave of a chart of this size. `range` is the whole of y, so that zooming does not move the edges. */
export function plotArea(width: number, height: number, axes: readonly [Axis, Axis] | undefined, range: Range): Area {
  let [left, bottom] = [EDGE, EDGE];
  if (axes) {
    const letters = axisTicks(axes[1], range, height / ROW_OF_TICKS).map(({ text }) => text.length + 2);
    left = TITLE_ROOM + (axes[1].bare ? 0 : Math.min(Math.max(5, ...letters) * LETTER_WIDTH, width / 4));
    bottom = TITLE_ROOM + TICK_GAP + (axes[0].bare ? 0 : FONT_SIZE + TICK_GAP);
  }
  return { left, top: EDGE, width: Math.max(1, width - left - EDGE), height: Math.max(1, height - EDGE - bottom) };
}

function ticksAcross(axis: Axis, { domain, width }: Frame) {
  const first = axisTicks(axis, domain.x, width / 56);
  const longest = Math.max(0, ...first.map(({ text }) => text.length)) * LETTER_WIDTH + 16;
  return axis.levels || longest < 56 ? first : axisTicks(axis, domain.x, width / longest);
}

export function Axes({ frame, axes: [xAxis, yAxis] }: { frame: Frame; axes: readonly [Axis, Axis] }) {
  const { left, top, width, height } = frame;
  const across = ticksAcross(xAxis, frame);
  const up = axisTicks(yAxis, frame.domain.y, height / (yAxis.levels ? 1.5 * FONT_SIZE : ROW_OF_TICKS));
  const room = across.length > 1 ? frame.x(across[1].value) - frame.x(across[0].value) : width;
  const fits = ({ value, text }: Tick) =>
    xAxis.levels || frame.x(value) + (text.length * LETTER_WIDTH) / 2 < left + width + EDGE;
  const grid = [
    ...across.map(({ value }) => `M${Math.round(frame.x(value)) + 0.5} ${top}v${height}`),
    ...up.map(({ value }) => `M${left} ${Math.round(frame.y(value)) + 0.5}h${width}`),
  ];
  const below = top + height + (xAxis.bare ? 0 : FONT_SIZE + TICK_GAP);
  return (
    <g class="scatter-axes" fill={token('muted')} text-anchor="middle">
      <path d={grid.join('')} fill="none" stroke={token('ink')} stroke-opacity="0.07" />
      {across.filter(fits).map(({ value, text }) => (
        <text key={value} x={frame.x(value)} y={below - 2}>
          {xAxis.levels ? fitWidth(text, room - TICK_GAP) : text}
        </text>
      ))}
      <g text-anchor="end">
        {up.map(({ value, text }) => (
          <text key={value} x={left - TICK_GAP} y={frame.y(value)} dy="0.35em">
            {yAxis.levels ? fitWidth(text, left - TITLE_ROOM - TICK_GAP) : text}
          </text>
        ))}
      </g>
      <g font-weight="560">
        <text x={left + width / 2} y={below + TITLE_ROOM - 2}>
          {fitWidth(xAxis.title, width)}
        </text>
        <text transform={`translate(${FONT_SIZE} ${top + height / 2}) rotate(-90)`}>
          {fitWidth(yAxis.title, height)}
        </text>
      </g>
    </g>
  );
}
