import { dateIn } from '../../table/date-cell.ts';
import { numberIn } from '../../table/number-cell.ts';
import { missingTest } from './missing.ts';

/** What a cell looks like by itself. A quantity is a number with a unit. */
export type Kind = 'missing' | 'number' | 'quantity' | 'date' | 'text';

const isMissing = missingTest();

export function kindOf(cell = ''): Kind {
  const number = numberIn(cell);
  if (number && !number.unit) return 'number';
  // x and nr mark gaps among numbers, but more often they name a column.
  if (isMissing(cell) === 'always' || (isMissing(cell) && !/^\s*\w\w?\s*$/.test(cell))) return 'missing';
  if (dateIn(cell)) return 'date';
  return number ? 'quantity' : 'text';
}

export const isValue = (kind: Kind): boolean => kind !== 'missing' && kind !== 'text';

export function isBlank(cell = ''): boolean {
  // Most cells start with a visible ASCII character, which settles it without making a string.
  const first = cell.charCodeAt(0);
  return !(first > 32 && first < 127) && cell.trim() === '';
}
