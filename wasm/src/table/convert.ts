import { Refusal } from '../errors.ts';
import { cellText, valueText } from './cell-text.ts';
import { dateIn } from './date-cell.ts';
import { levelFinder, levelNumber, sortLevels } from './levels.ts';
import { numbersOfColumn } from './number-cell.ts';
import { packEach } from './packed-text.ts';
import type { Column, ColumnType } from './table.ts';

export const isCategorical = (type: ColumnType): boolean =>
  type === 'nominal' || type === 'ordinal' || type === 'binary';

/** Levels and values for one label a row; an empty label is missing. */
export function categorise(
  rows: number,
  labelOf: (row: number) => string,
): Required<Pick<Column, 'levels' | 'values'>> {
  const seen = new Map<string, number>();
  const values = new Float64Array(rows);
  for (let row = 0; row < rows; row++) {
    const label = labelOf(row);
    if (label !== '' && !seen.has(label)) seen.set(label, seen.size);
    values[row] = seen.get(label) ?? Number.NaN;
  }
  const levels = sortLevels(seen.keys());
  const places = new Float64Array(levels.length);
  for (const [place, level] of levels.entries()) places[seen.get(level) ?? 0] = place;
  return { levels, values: lookUp(values, places) };
}

const lookUp = (values: Float64Array, table: ArrayLike<number>): Float64Array =>
  values.map((value) => (Number.isNaN(value) ? value : table[value]));

export function distinctValues(values: Float64Array): number[] {
  const seen = new Set<number>();
  for (let row = 0; row < values.length; row++) if (row === 0 || values[row] !== values[row - 1]) seen.add(values[row]);
  seen.delete(Number.NaN);
  return [...seen];
}

function toCategories(column: Column): Pick<Column, 'levels' | 'values'> {
  if (column.levels) return { levels: column.levels, values: column.values };
  if (column.type === 'text') return categorise(column.values.length, (row) => cellText(column, row));
  const distinct = distinctValues(column.values).sort((a, b) => a - b);
  const places = new Map(distinct.map((value, place) => [value, place]));
  return {
    levels: distinct.map((value) => valueText(column, value)),
    values: column.values.map((value) => places.get(value) ?? Number.NaN),
  };
}

/** Levels that are numbers keep their value. Ordered words count from 1, and a binary column's from 0. */
function toNumbers(column: Column): Float64Array {
  if (column.type === 'numeric' || column.type === 'date') return column.values;
  const { levels = [], values } = toCategories(column);
  const numbers = levels.map(levelNumber);
  const word = numbers.findIndex((number) => !Number.isFinite(number));
  if (word < 0) return lookUp(values, numbers);
  if (column.type === 'binary') return values;
  if (column.type === 'ordinal') return values.map((value) => value + 1);
  throw new Refusal(
    `The column "${column.name}" cannot be numeric: "${levels[word]}" is not a number. ` +
      'Make it ordinal and put its levels in order.',
  );
}

/** The same cells as another type. Refuses where cells would be lost. */
export function convertColumn(column: Column, type: ColumnType): Column {
  if (type === column.type) return column;
  const { levels: _levels, texts: _texts, asymmetric: _asymmetric, ...kept } = column;
  if (type === 'numeric') return { ...kept, type, values: toNumbers(column) };
  if (type === 'date') throw new Refusal(`The column "${column.name}" does not hold dates.`);
  if (type === 'text') {
    const texts = packEach(column.values.length, (row) => cellText(column, row));
    return { ...kept, type, texts, values: column.values.map((value) => value * 0) };
  }
  const { levels = [], values } = toCategories(column);
  if (type === 'binary' && levels.length > 2) {
    throw new Refusal(
      `The column "${column.name}" has ${levels.length} values, so it cannot be binary. Make it nominal.`,
    );
  }
  return { ...kept, type, levels, values };
}

/** A level that is a number or a date may be named as it was typed, such as "5 kg" for 5. */
const typedValues = (levels: readonly string[], { dateOrder = 'dmy' }: Column): number[] =>
  numbersOfColumn(levels).map((number, index) => number ?? dateIn(levels[index])?.[dateOrder] ?? Number.NaN);

/** Puts a column's levels in `order`, which must name them all and may name more. */
export function orderLevels(column: Column, order: readonly string[]): Column {
  const { name, levels = [] } = column;
  const twice = order.find((level, index) => order.indexOf(level) !== index);
  if (twice !== undefined) throw new Refusal(`The order for "${name}" names "${twice}" twice.`);
  const find = levelFinder(order);
  const [named, own] = [typedValues(order, column), typedValues(levels, column)];
  const places = levels.map((level, index) => {
    // "5 g" must not pass for "5 kg", so only a bare number is found by its value.
    const place = find(level) ?? (/\p{L}/u.test(level) ? -1 : named.indexOf(own[index]));
    return place < 0 ? undefined : place;
  });
  const unnamed = levels.filter((_, index) => places[index] === undefined);
  if (unnamed.length > 0) {
    const list = unnamed.slice(0, 5).map((level) => `"${level}"`);
    throw new Refusal(`The order for "${name}" leaves out ${list.join(', ')}. Name every level, lowest first.`);
  }
  if (column.type === 'binary' && order.length > 2) throw new Refusal(`The binary column "${name}" takes two levels.`);
  return { ...column, levels: [...order], values: lookUp(column.values, places as number[]) };
}
