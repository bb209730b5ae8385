/** Eight colours and seven shapes, so 56 clusters each look different. */
import { token } from './theme.ts';

const COLOURS = 8;

/** What a canvas context, a `Path2D` and Plot's path builder have in common. */
type Pen = Pick<CanvasPath, 'moveTo' | 'lineTo' | 'closePath'>;

interface ClusterSymbol {
  /** Traces the shape around the origin, with about this area. */
  draw(pen: Pen, area: number): void;
}

/** Corners at equal angles, taking the radii in turn. Radii are relative to a circle of the same visual weight. */
function polygon(corners: number, radii: number[], turn = 0): [number, number][] {
  return Array.from({ length: corners }, (_, corner) => {
    const angle = 2 * Math.PI * (corner / corners + turn);
    const radius = radii[corner % radii.length];
    return [radius * Math.sin(angle), -radius * Math.cos(angle)];
  });
}

const plus = [0, 1, 2, 3].flatMap((quarter) => {
  const [x, y] = [Math.cos((quarter * Math.PI) / 2), Math.sin((quarter * Math.PI) / 2)];
  const arm = [
    [1.2, -0.42],
    [1.2, 0.42],
    [0.42, 0.42],
  ];
  return arm.map(([along, across]): [number, number] => [along * x - across * y, along * y + across * x]);
});

const outlines = [
  polygon(24, [1]),
  polygon(4, [1.25], 1 / 8),
  polygon(3, [1.42]),
  polygon(4, [1.38, 1.12]),
  plus,
  polygon(3, [1.42], 1 / 2),
  polygon(10, [1.48, 0.68]),
];

const symbols = outlines.map(
  (outline): ClusterSymbol => ({
    draw(pen, area) {
      const radius = Math.sqrt(area / Math.PI);
      pen.moveTo(outline[0][0] * radius, outline[0][1] * radius);
      for (const [x, y] of outline.slice(1)) pen.lineTo(x * radius, y * radius);
      pen.closePath();
    },
  }),
);

/** A left-out row's label, -1, is grey. */
export const clusterColour = (cluster: number): string =>
  token(cluster < 0 ? 'no-cluster' : `cluster-${cluster % COLOURS}`);

const clusterSymbol = (cluster: number): ClusterSymbol => symbols[Math.max(cluster, 0) % symbols.length];

/** The shape as SVG path data around the origin, which `new Path2D` takes too. */
export function clusterPath(cluster: number, radius: number): string {
  const outline = outlines[Math.max(cluster, 0) % outlines.length];
  return `M${outline.map((corner) => corner.map((value) => (value * radius).toFixed(2))).join('L')}Z`;
}

/** Plot's `color` and `symbol` scales, for channels that hold cluster labels. */
export function clusterScales(k: number) {
  const domain = Array.from({ length: k + 1 }, (_, index) => index - 1);
  return {
    color: { type: 'categorical' as const, domain, range: domain.map(clusterColour) },
    symbol: { domain, range: domain.map(clusterSymbol) },
  };
}
