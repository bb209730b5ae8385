import { expect, test } from 'vitest';
import { columnFormat, formatFixed, formatNumber } from '../../web/src/ui/format.ts';

test.each([
  [29.62604, '29.626'],
  [123456.7, '123,457'],
  [-0.00012345, '−0.00012345'],
  [1.5e-9, '1.5e−9'],
  [0, '0'],
  [Number.NaN, '–'],
  [null, '–'],
])('%d is written %s', (value, text) => {
  expect(formatNumber(value)).toBe(text);
});

test('a figure that rounds to zero has no sign', () => {
  expect(formatFixed(-0.0001)).toBe('0.000');
});

test.each([
  { values: [739.8, 631.472], texts: ['739.80', '631.47'] },
  { values: [50, 0, 11], texts: ['50', '0', '11'] },
  { values: [5, 5.7, Number.NaN], texts: ['5.0', '5.7', '–'] },
  { values: [12_000, 0.004], texts: ['12,000', '0.004'] },
])('a column of $values lines up without losing a value', ({ values, texts }) => {
  const format = columnFormat(values);
  expect(values.map((value) => format(value))).toEqual(texts);
});
