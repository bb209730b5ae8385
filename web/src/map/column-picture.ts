import type { Column } from 'medoidlab';
import { valueText } from 'medoidlab/table/cell-text';
import type { Axis } from '../scatter/scatter.tsx';
import type { Result } from '../state/project.ts';
import { formatCount, plural } from '../ui/format.ts';
import type { MapPicture } from './map-picture.ts';

const JITTER = 0.6;

/** From −½ to ½, and the same every time. */
function scatterOf(seed: number): number {
  const mixed = Math.imul(seed ^ (seed >>> 7), 0x9e3779b1);
  return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) / 2 ** 32;
}

function positionsOf({ values, levels }: Column, labels: Int32Array, axis: 0 | 1): Float64Array {
  const positions = new Float64Array(values.length);
  for (let row = 0; row < values.length; row++) {
    positions[row] = labels[row] < 0 ? Number.NaN : values[row] + (levels ? JITTER * scatterOf(2 * row + axis) : 0);
  }
  return positions;
}

function axisOf(column: Column): Axis {
  const format = column.type === 'date' ? (days: number) => valueText(column, days) : undefined;
  return { title: column.name, levels: column.levels, format };
}

/** A column against itself would be a diagonal line, so its rows are spread up and down instead. */
const SPREAD: Axis = { title: 'Random spread', bare: true };

export function columnPicture({ clustering: { labels, fit } }: Result, across: Column, up: Column): MapPicture {
  const x = positionsOf(across, labels, 0);
  const y = up === across ? x.map((_, row) => scatterOf(2 * row + 1)) : positionsOf(up, labels, 1);
  let lacking = 0;
  for (let row = 0; row < x.length; row++) if (labels[row] >= 0 && Number.isNaN(x[row] + y[row])) lacking++;
  const unseen = fit?.columns.filter(({ name }) => name !== across.name && name !== up.name).length ?? 0;
  const remarks = [
    unseen > 0
      ? `Rows that look close here may differ in the ${plural(unseen, 'other column')} in use.`
      : 'A faithful map: it shows every column in use.',
  ];
  if (across.levels || up.levels) remarks.push('Rows in one category are spread out a little, so that each shows.');
  if (lacking > 0) remarks.push(`Not shown, for lack of a value: ${formatCount(lacking)} of the rows.`);
  return { x, y, axes: [axisOf(across), up === across ? SPREAD : axisOf(up)], equalScale: false, remarks };
}
