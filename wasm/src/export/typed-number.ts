import { EXCEL_EPOCH } from '../table/cell-text.ts';
import type { Column } from '../table/table.ts';

/** A number, and the spreadsheet format that shows it as it was typed. */
export interface TypedNumber {
  value: number;
  format: string;
}

const WHOLE = /^(?:0|-?[1-9]\d{0,14})$/;
const SCIENTIFIC = /^-?\d(?:[.,]\d+)?e[-+]?\d+$/i;
const DRESSED = {
  '.': /^([-−]?)(\p{Sc} ?)?(0|[1-9][\d,'\s]*?)(?:\.(\d+))?(\s?[%\p{Sc}])?$/u,
  ',': /^([-−]?)(\p{Sc} ?)?(0|[1-9][\d.'\s]*?)(?:,(\d+))?(\s?[%\p{Sc}])?$/u,
};

/** A spreadsheet keeps no more digits of a whole number, so a longer one must stay text. */
const MOST_DIGITS = 15;

const ISO_DATE = /^\d{4}-\d\d-\d\d( \d\d:\d\d(:\d\d)?)?$/;

/** Programs disagree about the days before March 1900. */
const FIRST_SURE_DAY = 61;

/** A workbook's own dates are read in this spelling, so they go back as dates. Other spellings stay text. */
function typedDate(text: string, days: number): TypedNumber | null {
  const [date, time, seconds] = ISO_DATE.exec(text) ?? [];
  const serial = days - EXCEL_EPOCH;
  if (!date || serial < FIRST_SURE_DAY) return null;
  return { value: serial, format: `yyyy-mm-dd${time ? ' hh:mm' : ''}${seconds ? ':ss' : ''}` };
}

const literal = (text = '') => text && `"${text}"`;

/** Null for a cell that only text can hold as it was typed, such as 007 or (5). */
export function typedNumber(text: string, column: Column, row: number): TypedNumber | null {
  if (column.type === 'text' || Number.isNaN(column.values[row])) return null;
  if (column.type === 'date') return typedDate(text, column.values[row]);
  if (WHOLE.test(text)) return { value: Number(text), format: '' };
  if (column.type !== 'numeric' && !column.decimal) return null;
  const read = column.type === 'numeric' ? column.values[row] : undefined;
  if (SCIENTIFIC.test(text)) return read !== undefined && Number.isFinite(read) ? { value: read, format: '' } : null;

  const [, sign, before, grouped, decimals = '', after] = DRESSED[column.decimal ?? '.'].exec(text) ?? [];
  const digits = grouped?.replace(/\D/g, '');
  if (!digits || digits.length > MOST_DIGITS) return null;
  const shown = `${sign && '-'}${digits}.${decimals}0`;
  const percent = after?.endsWith('%');
  const value = Number(percent ? `${shown}e-2` : shown);
  if (read !== undefined && !percent && read !== value) return null;
  if (!before && !after && digits === grouped && !decimals.endsWith('0')) return { value, format: '' };
  const places = decimals && `.${'0'.repeat(Math.min(decimals.length, MOST_DIGITS))}`;
  return {
    value,
    format: `${literal(before)}${digits === grouped ? '0' : '#,##0'}${places}${percent ? '%' : literal(after)}`,
  };
}
