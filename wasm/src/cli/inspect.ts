import { Command } from 'commander';
import { counted } from '../read/wording.ts';
import { type Column, summariseColumn, type Table, valueText } from '../table/index.ts';
import { addInputOptions, guessText, type Input, type InputOptions, readInput } from './input.ts';

function describeColumn(column: Column, table: Table) {
  const { name, type, role, levels, weight, asymmetric } = column;
  const { missing, range } = summariseColumn(column, table.excluded);
  const extent = type === 'date' && range && { from: valueText(column, range.min), to: valueText(column, range.max) };
  const numbers = !levels && type !== 'text' && (range ?? { mean: null });
  return { name, type, role, missing, ...numbers, ...extent, levels, weight, asymmetric };
}

function inspection({ table, format, guesses }: Input) {
  return {
    rows: table.rows,
    format,
    matrix: table.matrix !== undefined,
    excluded: (table.excluded ?? []).map((row) => row + 1),
    columns: table.columns.map((column) => describeColumn(column, table)),
    notes: guesses.map(guessText),
  };
}

const LEVELS_SHOWN = 7;

function valuesText(column: Column, table: Table): string {
  const { levels, type } = column;
  if (levels) {
    const shown = levels.slice(0, LEVELS_SHOWN).join(type === 'ordinal' ? ' < ' : ', ');
    return levels.length > LEVELS_SHOWN ? `${shown}, … (${counted(levels.length, 'level')})` : shown;
  }
  const { range } = summariseColumn(column, table.excluded);
  if (!range) return '';
  const extent = `${valueText(column, range.min)} to ${valueText(column, range.max)}`;
  return type === 'date' ? extent : `${extent}, mean ${Number(range.mean.toPrecision(6))}`;
}

/** A file's own control characters must not reach the terminal. */
const printable = (text: string): string => text.replace(/\p{Cc}/gu, ' ');

function report(input: Input): string {
  const { table } = input;
  const { columns, notes } = inspection(input);
  const lines = [
    ['Column', 'Type', 'Role', 'Missing', 'Values'],
    ...columns.map(({ name, type, role, missing }, index) => [
      name,
      type,
      role,
      String(missing),
      valuesText(table.columns[index], table),
    ]),
  ];
  const widths = lines[0].map((_, index) => Math.min(40, Math.max(...lines.map((line) => line[index].length))));
  return [
    `${counted(table.rows, 'row')}, ${counted(columns.length, 'column')}`,
    '',
    ...lines.map((line) => line.map((cell, index) => cell.padEnd(widths[index])).join('  ')),
    '',
    'How this file was read',
    ...notes.map((note) => `- ${note}`),
  ]
    .map((line) => printable(line).trimEnd())
    .join('\n');
}

export function inspectCommand(): Command {
  const command = new Command('inspect')
    .description('show how a file is read: its columns, and every guess that was made')
    .argument('<file>', 'a CSV, text, xlsx or ARFF file, or - for standard input')
    .option('--json', 'print JSON');
  return addInputOptions(command).action(async (file: string, options: InputOptions & { json?: boolean }) => {
    const input = await readInput(file, options);
    console.log(options.json ? JSON.stringify(inspection(input)) : report(input));
  });
}
