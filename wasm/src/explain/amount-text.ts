import { valueText } from '../table/cell-text.ts';
import type { Column } from '../table/table.ts';
import type { ColumnProfile } from './profile.ts';

const formats = new Map<number, Intl.NumberFormat>();

/** A mean or quartile in the column's own units, with enough digits to tell its values apart. */
export function amountText(column: Column, { overall }: ColumnProfile, value: number): string {
  if (column.levels) return valueText(column, Math.round(value));
  const range = overall.spread ? overall.spread.max - overall.spread.min : 0;
  if (column.type === 'date') return valueText(column, column.clock || range < 10 ? value : Math.round(value));
  const decimals = Math.max(0, 2 - Math.floor(Math.log10(range || Math.abs(value) || 1)));
  if (decimals > 12 || Math.abs(value) >= 1e15) return value.toPrecision(4);
  const format =
    formats.get(decimals) ??
    new Intl.NumberFormat('en-GB', { maximumFractionDigits: decimals, useGrouping: 'min2', signDisplay: 'negative' });
  formats.set(decimals, format);
  return format.format(value);
}

/** Rounds neither up to all nor down to none. */
export function shareText(count: number, of: number): string {
  if (count === 0 || count === of) return count === 0 ? '0%' : '100%';
  const percent = Math.round((100 * count) / of);
  return percent < 1 ? '<1%' : `${Math.min(percent, 99)}%`;
}
