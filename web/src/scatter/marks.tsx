import { clusterColour, clusterPath } from '../ui/cluster-style.ts';
import { token } from '../ui/theme.ts';
import type { Area, Frame } from './frame.ts';
import { clusterOf, type Points, within } from './points.ts';

/** Some or all of the points, as they are to be drawn. */
export interface Layer {
  points: Points;
  /** All of them unless given. */
  rows?: ArrayLike<number>;
  frame: Frame;
  radius: number;
}

/** The other points fade while some are selected. */
export const layerOpacity = (layers: Layer[], index: number): number => (index < layers.length - 1 ? 0.22 : 1);

const GREATEST_RADIUS = 5;

/** Points shrink as they crowd, and grow back as the view closes in. Quarter pixels keep the number of sprites small. */
export function pointRadius(count: number, { width, height }: Area, scale: number): number {
  const pixelsEach = (width * height * scale ** 1.5) / count;
  return Math.round(4 * Math.min(GREATEST_RADIUS, Math.max(0.75, pixelsEach ** 0.2))) / 4;
}

function visibleRows({ points: { x, y }, rows, frame: { domain } }: Layer): number[] {
  const all = rows ? Array.from(rows) : Array.from(x, (_, row) => row);
  return all.filter((row) => within(x[row], domain.x) && within(y[row], domain.y));
}

const placeOf = ({ points, frame }: Layer, row: number) =>
  `translate(${frame.x(points.x[row]).toFixed(1)} ${frame.y(points.y[row]).toFixed(1)})`;

export function Marks(layer: Layer) {
  const paths: string[] = [];
  const pathOf = (cluster: number) => {
    paths[cluster + 1] ??= clusterPath(cluster, layer.radius);
    return paths[cluster + 1];
  };
  return (
    <g class="scatter-points" fill-opacity="0.88" stroke={token('surface')} stroke-width={layer.radius / 8}>
      {visibleRows(layer).map((row) => {
        const cluster = clusterOf(layer.points, row);
        return <path key={row} transform={placeOf(layer, row)} d={pathOf(cluster)} fill={clusterColour(cluster)} />;
      })}
    </g>
  );
}

export function MedoidMark({ cluster, radius }: { cluster: number; radius: number }) {
  return (
    <>
      <circle r={1.75 * radius} fill={token('surface')} fill-opacity="0.9" stroke={token('ink')} stroke-width="1.75" />
      <path d={clusterPath(cluster, radius)} fill={clusterColour(cluster)} />
    </>
  );
}

export function Medoids(layer: Layer) {
  return (
    <g class="scatter-medoids">
      {visibleRows(layer).map((row) => (
        <g key={row} transform={placeOf(layer, row)}>
          <MedoidMark cluster={clusterOf(layer.points, row)} radius={layer.radius} />
        </g>
      ))}
    </g>
  );
}
