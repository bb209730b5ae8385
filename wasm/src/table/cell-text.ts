import { textAt } from './packed-text.ts';
import type { Column } from './table.ts';

export const MS_A_DAY = 86_400_000;

/** Day 0 of a spreadsheet's dates, in days since 1970. */
export const EXCEL_EPOCH = -25_569;

export function clockText(days: number): string {
  const seconds = Math.round(days * 86_400);
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(part).padStart(2, '0')).join(':');
}

/** Days since 1970 as 2024-03-01, with the time of day where there is one. */
export function dateText(days: number): string {
  const date = new Date(Math.round(days * 86_400) * 1000);
  if (Number.isNaN(date.getTime())) return String(days);
  const [day, time] = date.toISOString().split('T');
  return time.startsWith('00:00:00') ? day : `${day} ${time.slice(0, 8)}`;
}

/** One of a column's `values` as people read it; empty where it is missing. */
export function valueText(column: Pick<Column, 'type' | 'levels' | 'clock'>, value: number): string {
  if (Number.isNaN(value)) return '';
  if (column.levels) return column.levels[value];
  if (column.type === 'date') return column.clock ? clockText(value) : dateText(value);
  return String(value);
}

/** A cell as people read it; empty where it is missing. */
export function cellText(column: Column, row: number): string {
  return column.texts ? textAt(column.texts, row) : valueText(column, column.values[row]);
}
