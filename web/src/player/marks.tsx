/** What a picture adds to a scatter chart: spokes under the rows; hubs, rings, arrows and names over them. */
import { MedoidMark } from '../scatter/marks.tsx';
import type { Frame } from '../scatter/scatter.tsx';
import { pointOf } from '../teaching/pictures.ts';
import type { Hub, Picture, Point } from '../teaching/slide.ts';
import { clusterColour } from '../ui/cluster-style.ts';
import { token } from '../ui/theme.ts';
import { placeTags } from './place-tags.ts';

const MOST_TAGGED_ROWS = 20;
const MOST_TAGGED_HUBS = 30;
const HUB_RADIUS = 6.5;
const RING_RADIUS = 14;
const CROSS = 'M-6,-6L6,6M-6,6L6,-6';

interface MarksProps {
  picture: Picture;
  frame: Frame;
}

const pixel = (frame: Frame, { x, y }: Point) => `${frame.x(x).toFixed(1)},${frame.y(y).toFixed(1)}`;

export function Spokes({ picture: { plane, labels, hubs = [], focus }, frame }: MarksProps) {
  const spokes = ({ cluster, ...hub }: Hub) =>
    plane.rows
      .filter((row) => labels?.[row] === cluster && (focus?.(row) ?? true))
      .map((row) => `M${pixel(frame, hub)}L${pixel(frame, pointOf(plane, row))}`);
  const few = plane.rows.length <= MOST_TAGGED_ROWS;
  return (
    <g stroke-width={few ? 2 : 1} opacity={plane.rows.length > 300 ? 0.18 : 0.4}>
      {hubs.map((hub) => (
        <path key={hub.cluster} d={spokes(hub).join('')} stroke={clusterColour(hub.cluster)} />
      ))}
    </g>
  );
}

function HubMark({ hub: { kind, cluster } }: { hub: Hub }) {
  if (kind === 'medoid') return <MedoidMark cluster={cluster} radius={HUB_RADIUS} />;
  return (
    <>
      <path d={CROSS} stroke={token('ink')} stroke-width="6.5" />
      <path d={CROSS} stroke={clusterColour(cluster)} stroke-width="3.5" />
    </>
  );
}

function Arrow({ from, to, frame }: { from: Point; to: Point; frame: Frame }) {
  const [across, down] = [frame.x(to.x) - frame.x(from.x), frame.y(to.y) - frame.y(from.y)];
  const length = Math.hypot(across, down);
  const gap = Math.min(RING_RADIUS + 1, length / 4);
  const head = Math.min(8, length / 3);
  return (
    <path
      transform={`translate(${pixel(frame, from)}) rotate(${(Math.atan2(down, across) * 180) / Math.PI})`}
      d={`M${gap},0H${length - gap}m${-head},${-head / 2}l${head},${head / 2}l${-head},${head / 2}`}
    />
  );
}

/** Every row of a small table is named; otherwise those that the step is about. */
function Tags({ picture: { plane, hubs = [], ringed = [] }, frame }: MarksProps) {
  const few = plane.rows.length <= MOST_TAGGED_ROWS;
  const rows = (few ? plane.rows : ringed).map((row) => ({ ...pointOf(plane, row), name: plane.tag(row) }));
  const circled = [...hubs.map(({ name }) => name), ...ringed.map(plane.tag)];
  const marks = [
    ...rows,
    ...hubs.filter(({ name, kind }) => kind !== 'knot' && !rows.some((row) => name && row.name === name)),
  ]
    .slice(0, MOST_TAGGED_HUBS)
    .map(({ x, y, name }) => ({
      name,
      x: frame.x(x),
      y: frame.y(y),
      radius: circled.includes(name) && name ? RING_RADIUS : HUB_RADIUS,
    }));
  return (
    <g
      fill={token('ink')}
      stroke={token('surface')}
      stroke-width="3.5"
      paint-order="stroke"
      font-size="14"
      font-weight="620"
      text-anchor="middle"
    >
      {placeTags(marks, frame).map(({ name, x, y }, index) => (
        <text key={index} x={x} y={y} dy="0.35em">
          {name}
        </text>
      ))}
    </g>
  );
}

export function Annotations({ picture, frame }: MarksProps) {
  const { plane, hubs = [], ringed = [], arrows = [] } = picture;
  return (
    <g stroke-linecap="round" stroke-linejoin="round">
      {hubs
        .filter(({ kind }) => kind !== 'knot')
        .map((hub) => (
          <g key={hub.cluster} class="hub" transform={`translate(${pixel(frame, hub)})`}>
            <HubMark hub={hub} />
          </g>
        ))}
      <g fill="none" stroke={token('accent')} stroke-width="2.25">
        {ringed.map((row) => (
          <circle key={row} transform={`translate(${pixel(frame, pointOf(plane, row))})`} r={RING_RADIUS} />
        ))}
        {arrows.map(([from, to], index) => (
          <Arrow key={index} from={from} to={to} frame={frame} />
        ))}
      </g>
      <Tags picture={picture} frame={frame} />
    </g>
  );
}
