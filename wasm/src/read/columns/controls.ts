import type { DateOrder, DecimalMark } from '../../table/table.ts';
import type { Control } from '../reading.ts';

export const decimalControl = (value: DecimalMark): Control => ({
  kind: 'choice',
  option: 'decimal',
  value,
  choices: [
    { value: '.', label: 'Decimal point: 1,234.5' },
    { value: ',', label: 'Decimal comma: 1.234,5' },
  ],
});

export const ORDER_WORDS = { dmy: 'day, month, year', mdy: 'month, day, year', ymd: 'year, month, day' } as const;

export const dateOrderControl = (value: DateOrder): Control => ({
  kind: 'choice',
  option: 'dateOrder',
  value,
  choices: Object.entries(ORDER_WORDS).map(([order, label]) => ({ value: order, label })),
});

export const notMissingControl = (spellings: string[]): Control => ({
  kind: 'spellings',
  option: 'notMissing',
  spellings,
});
