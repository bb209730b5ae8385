import { type Domain, fitDomain } from '../scatter/points.ts';
import { clusterName } from '../state/names.ts';
import type { Result } from '../state/project.ts';
import { plural } from '../ui/format.ts';
import type { MapPicture } from './map-picture.ts';

const MOST_DESCRIBED = 12;

const PLACES = [
  ['bottom left', 'bottom', 'bottom right'],
  ['left', 'centre', 'right'],
  ['top left', 'top', 'top right'],
];

function placeIn(domain: Domain, x: number, y: number): string {
  const third = (value: number, [low, high]: Domain['x']) =>
    low === high ? 1 : Math.min(2, Math.floor((3 * (value - low)) / (high - low)));
  return Number.isFinite(x + y) ? `at the ${PLACES[third(y, domain.y)][third(x, domain.x)]}` : 'off the map';
}

/** What the ringed rows are called. */
export const medoidTitle = ({ clustering }: Result): string =>
  clustering.settings.method === 'kmeans' ? 'Row nearest the centre' : 'Medoid';

/** The map in words, for those who cannot see it. */
export function describeMap(picture: MapPicture, result: Result): string {
  const { medoids, sizes } = result.clustering;
  const { x, y, rows, axes } = picture;
  const opening = `Map of the rows in ${plural(sizes.length, 'cluster')}, with ${axes[0].title} across and ${axes[1].title} up.`;
  if (rows) return opening;
  const domain = fitDomain(picture);
  const clusters = medoids.slice(0, MOST_DESCRIBED).map((row, cluster) => {
    const place = placeIn(domain, x[row], y[row]);
    return `${clusterName(cluster)} has ${plural(sizes[cluster], 'row')}, with its ${medoidTitle(result).toLowerCase()} ${place}.`;
  });
  return [opening, ...clusters].join(' ');
}
