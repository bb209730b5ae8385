/** The controls that change the reader's guesses, as data. It imports no parser, so a page can use it directly. */
import type { DateOrder, DecimalMark } from '../table/table.ts';
import type { ChoiceOption, Control } from './reading.ts';

const ENCODINGS = {
  'utf-8': 'Unicode (UTF-8)',
  'utf-16le': 'Unicode (UTF-16)',
  'utf-16be': 'Unicode (UTF-16, big-endian)',
  'windows-1252': 'Western European',
  macintosh: 'Western European (Mac)',
  cp850: 'Western European (DOS)',
  'windows-1250': 'Central European',
  'windows-1251': 'Cyrillic',
  'windows-1253': 'Greek',
  'windows-1254': 'Turkish',
  'windows-1255': 'Hebrew',
  'windows-1256': 'Arabic',
  'windows-1257': 'Baltic',
  'windows-1258': 'Vietnamese',
  'windows-874': 'Thai',
  gbk: 'Chinese, simplified',
  big5: 'Chinese, traditional',
  shift_jis: 'Japanese',
  'euc-kr': 'Korean',
};

export const DELIMITER_NAMES = new Map([
  ['\t', 'tabs'],
  [';', 'semicolons'],
  [',', 'commas'],
  ['|', 'bars'],
  ['  ', 'two or more spaces'],
  [' ', 'spaces'],
  ['', 'nothing: there is one column'],
]);

export const ORDER_WORDS = { dmy: 'day, month, year', mdy: 'month, day, year', ymd: 'year, month, day' } as const;

export type ChoiceControl = Extract<Control, { kind: 'choice' }>;

/** The present value is always among the choices. */
export function choiceControl(
  option: ChoiceOption,
  value: string | boolean,
  labels: Iterable<[string | boolean, string]>,
): ChoiceControl {
  const choices = Array.from(labels, ([each, label]) => ({ value: each, label }));
  if (!choices.some((choice) => choice.value === value)) choices.push({ value, label: String(value) });
  return { kind: 'choice', option, value, choices };
}

export const encodingControl = (value: string) => choiceControl('encoding', value, Object.entries(ENCODINGS));
export const delimiterControl = (value: string) => choiceControl('delimiter', value, DELIMITER_NAMES);
export const dateOrderControl = (value: DateOrder) => choiceControl('dateOrder', value, Object.entries(ORDER_WORDS));

export const decimalControl = (value: DecimalMark) =>
  choiceControl('decimal', value, [
    ['.', 'decimal point, as in 1,234.5'],
    [',', 'decimal comma, as in 1.234,5'],
  ]);

export const matrixControl = (value: boolean) =>
  choiceControl('matrix', value, [
    [true, 'a distance matrix'],
    [false, 'an ordinary table'],
  ]);

export const notMissingControl = (spellings: string[]): Control => ({
  kind: 'spellings',
  option: 'notMissing',
  spellings,
});
