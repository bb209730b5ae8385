import type { Column, FittedColumn, Scale } from 'medoidlab';
import { plural } from '../../ui/format.ts';
import { capital } from '../../ui/words.ts';
import { leftOut, operand, tex } from '../figures.ts';
import { picture } from '../pictures.ts';
import { firstRows, MOST_COLUMNS, type Run, scaledRow } from '../run.ts';
import type { Working } from '../slide.ts';
import type { Teller } from './teller.ts';

/** A category by its name. A gap stays NaN, which the working shows as a dash. */
export const workingCell = (column: Column, value: number): string | number =>
  column.levels && !Number.isNaN(value) ? column.levels[value] : value;

const rules: Record<Scale, [words: string, formula: string]> = {
  none: ['The numbers are used as they are, so a column with large numbers counts for more.', 'x'],
  z: ['Each number loses its column’s mean and is divided by its standard deviation.', '\\dfrac{x - \\bar{x}}{s}'],
  sd: ['Each number is divided by its column’s standard deviation.', '\\dfrac{x}{s}'],
  range: ['Each number is divided by its column’s range.', '\\dfrac{x}{\\text{max} - \\text{min}}'],
  max: ['Each number is divided by its column’s maximum.', '\\dfrac{x}{\\max}'],
  mean: ['Each number is divided by its column’s mean.', '\\dfrac{x}{\\bar{x}}'],
  minmax: [
    'Each column is stretched or squeezed to the same range, so that none counts for more because of its units.',
    '\\dfrac{x - \\text{min}}{\\text{max} - \\text{min}}',
  ],
  rank: [
    'Each number is replaced by its rank r in its column; tied numbers share their average rank.',
    '\\dfrac{r - r_{\\min}}{r_{\\max} - r_{\\min}}',
  ],
  robust: [
    'Each number loses its column’s median and is divided by its interquartile range.',
    '\\dfrac{x - \\text{median}}{\\text{IQR}}',
  ],
};

export const sourceColumn = ({ table }: Run, { name }: FittedColumn) =>
  table.columns.filter((column) => column.name === name)[0];

/** Gower's distance brings its own scaling, unless the columns were ranked first. */
function scalingOf({ clustering: { settings } }: Run): { scale: Scale; factor: number } {
  if (settings.distance === 'gower') return { scale: settings.scale === 'rank' ? 'rank' : 'minmax', factor: 1 };
  return { scale: settings.scale, factor: ['minmax', 'rank'].includes(settings.scale) ? settings.factor : 1 };
}

/** A cell of the first numeric column, scaled in full. */
function example(run: Run, columns: FittedColumn[]) {
  const index = columns.findIndex(({ kind }) => kind === 'quantity');
  const filled = firstRows(run).filter((candidate) => !Number.isNaN(scaledRow(run, candidate)[index] ?? Number.NaN));
  // A result of 0 or 1 shows little of the sum.
  const row = filled.find((candidate) => ![0, 1].includes(scaledRow(run, candidate)[index])) ?? filled.at(0);
  if (row === undefined) return null;
  const { name, offset, divisor, levels } = columns[index];
  const { values } = sourceColumn(run, columns[index]);
  const { scale, factor } = scalingOf(run);
  const times = factor === 1 ? '' : `${tex(factor)} \\times `;
  let [x, low, span] = [values[row] + (levels.length > 0 ? 1 : 0), offset, divisor * factor];
  if (scale === 'rank') {
    const cells = Float64Array.from(run.scaled.rows, (kept) => values[kept]).filter((cell) => !Number.isNaN(cell));
    cells.sort();
    const rank = (cell: number) => (cells.indexOf(cell) + cells.lastIndexOf(cell)) / 2 + 1;
    [x, low, span] = [rank(values[row]), rank(cells[0]), rank(cells[cells.length - 1]) - rank(cells[0])];
  }
  const top = low === 0 ? tex(x) : `${tex(x)} - ${operand(low)}`;
  const bottom = low !== 0 && ['minmax', 'rank'].includes(scale) ? `${tex(low + span)} - ${operand(low)}` : tex(span);
  const worked = scale === 'none' ? '' : ` = ${times}\\dfrac{${top}}{${bottom}}`;
  return {
    text: `${rules[scale][0]} The formula shows “${name}” for ${run.name(row)}${levels.length > 0 ? ', with its levels counted from 1' : ''}.`,
    formula: `x' = ${times}${rules[scale][1]}${worked} = ${tex(scaledRow(run, row)[index])}`,
  };
}

function dataTables(run: Run, all: FittedColumn[]): Working[] {
  const columns = all.slice(0, MOST_COLUMNS);
  const rows = firstRows(run);
  const header = ['Row', ...columns.map(({ name }) => name)];
  const omissions = leftOut(rows.length, run.scaled.rows.length, 'row') + leftOut(columns.length, all.length, 'column');
  const lines = (cells: (row: number) => (string | number)[]) =>
    rows.map((row) => ({ cells: [capital(run.name(row)), ...cells(row).slice(0, MOST_COLUMNS)] }));
  const sources = columns.map((column) => sourceColumn(run, column));
  const given = (row: number) => sources.map((column) => workingCell(column, column.values[row]));
  const codes = columns.some(({ levels }) => levels.length > 0)
    ? ' Ordered levels count from 1; any other category is shown by its code.'
    : '';
  const linear = columns.filter(({ kind, knots }) => kind === 'quantity' && knots.length === 0);
  const tables: Working[] = [
    { kind: 'table', title: 'The data', caption: `As read.${omissions}`, header, lines: lines(given) },
    {
      kind: 'table',
      title: 'The scaled data',
      caption: `What the method works on.${codes}${omissions}`,
      header,
      lines: lines((row) => scaledRow(run, row)),
    },
    {
      kind: 'table',
      title: 'How each column is scaled',
      header: ['Column', 'Subtract', 'Then divide by'],
      lines: linear.map(({ name, offset, divisor }) => ({ cells: [name, offset, divisor] })),
    },
  ];
  return linear.length > 0 && scalingOf(run).scale !== 'none' ? tables : tables.slice(0, 2);
}

export const tellScale: Teller = (_, run) => {
  const columns = run.clustering.fit?.columns ?? [];
  const worked = example(run, columns);
  const size = `The method works on ${plural(run.scaled.rows.length, 'row')} and ${plural(columns.length, 'column')}.`;
  return {
    title: worked && scalingOf(run).scale !== 'none' ? 'Put the columns on one scale' : 'Start from the table',
    text: `${size} ${worked?.text ?? 'Categories need no scaling: two cells either match or differ.'}`,
    formulas: [worked?.formula ?? `n = ${tex(run.scaled.rows.length)},\\quad p = ${tex(columns.length)}`],
    panels: [picture(run, 'The rows')],
    working: dataTables(run, columns),
  };
};
