import { type Command, InvalidArgumentError, Option } from 'commander';
import { Refusal } from '../errors.ts';
import type { Hooks } from '../hooks.ts';
import { type Guess, type Reading, type ReadOptions, readTable, type Source } from '../read/index.ts';
import { ReadRefusal } from '../read/read-refusal.ts';
import { standingGuesses } from '../read/standing-guesses.ts';
import { editTable, type TableEdits } from '../table/edit.ts';
import type { Column } from '../table/table.ts';
import { addColumnOptions, type ColumnOptions, editsFrom } from './input-columns.ts';
import { openFile } from './input-file.ts';

type FileOptions = Omit<ReadOptions, 'name' | 'expect' | 'missing' | 'notMissing'> & {
  na?: string[];
  notNa?: string[];
};

/** What `addInputOptions` puts among a command's options. */
export type InputOptions = FileOptions & ColumnOptions;

export interface Input extends Reading {
  /** With `readOptions` and `edits`, what `readCells` and saved files need. */
  source: Source;
  readOptions: ReadOptions;
  edits: TableEdits;
  /** The columns before the edits. */
  asRead: Column[];
  /** The questions and notices, each with the option that changes it. Show these beside any result. */
  notes: string[];
}

const DELIMITERS = new Map(
  Object.entries({ comma: ',', semicolon: ';', tab: '\t', '\\t': '\t', bar: '|', space: ' ', spaces: '  ', none: '' }),
);

const FLAGS: Partial<Record<keyof ReadOptions, string>> = {
  encoding: '--encoding',
  delimiter: '--delimiter',
  sheet: '--sheet',
  skip: '--skip',
  header: '--header',
  decimal: '--decimal . or --decimal ,',
  dateOrder: '--date-order dmy, mdy or ymd',
  matrix: '--matrix or --no-matrix',
  missing: '--na',
  notMissing: '--not-na',
  keepNotes: '--keep-notes',
  keepTotals: '--keep-totals',
  keepSpellings: '--keep-spellings',
};

function count(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError('It must be a whole number, 0 or more.');
  return Number(text);
}

const addSpellings = (text: string, earlier: string[] = []) => [...earlier, ...text.split(',')];

/** Adds the options that say how to read a file and what its columns are. */
export function addInputOptions(command: Command): Command {
  addColumnOptions(command.optionsGroup('Columns and rows:'));
  return command
    .optionsGroup('Reading the file (guessed unless given):')
    .option('--sheet <name>', 'the sheet of a workbook (default: the largest)')
    .option('--encoding <name>', 'such as utf-8, utf-16le, windows-1252 or gbk')
    .option(
      '--delimiter <mark>',
      'a character, or comma, semicolon, tab, bar, space, spaces (two or more) or none',
      (text) => DELIMITERS.get(text) ?? text,
    )
    .option('--skip <lines>', 'how many lines lie above the table', count)
    .option('--header <rows>', 'how many rows of column names there are; 0 for none', count)
    .addOption(new Option('--decimal <mark>', 'the decimal mark, where 1,234 could be either').choices(['.', ',']))
    .addOption(new Option('--date-order <order>', 'where 01/02/2024 could be either').choices(['dmy', 'mdy', 'ymd']))
    .option('--matrix', 'the file is a distance matrix, full or triangular')
    .option('--no-matrix', 'the file is not a distance matrix')
    .option('--na <A,B>', 'further spellings of a missing cell', addSpellings)
    .option('--not-na <A,B>', 'spellings that are values, not missing cells', addSpellings)
    .option('--keep-notes', 'keep lines that look like notes as rows')
    .option('--keep-totals', 'keep rows that look like totals')
    .option('--keep-spellings', 'keep levels apart that differ in case or spacing')
    .optionsGroup('Options:');
}

/** A guess as a line of output, with the option that changes it. */
export function guessText({ text, control, level }: Guess): string {
  if (!control || control.kind === 'columns' || level === 'plain') return text;
  return `${text} (${level === 'question' ? 'Choose' : 'Change'} with ${FLAGS[control.option]}.)`;
}

function readOptionsFrom(file: string, options: InputOptions & Pick<ReadOptions, 'expect'>): ReadOptions {
  const { encoding, delimiter, sheet, skip, header, decimal, dateOrder, matrix, expect } = options;
  const { keepNotes, keepTotals, keepSpellings, na: missing, notNa: notMissing } = options;
  const name = file === '-' ? undefined : file.split(/[\\/]/).at(-1);
  const layout = { name, encoding, delimiter, sheet, skip, header, matrix, keepNotes, keepTotals };
  return { ...layout, decimal, dateOrder, missing, notMissing, keepSpellings, expect };
}

/** Reads `file` (`-` for standard input) and makes the edits that the options ask for. */
export async function readInput(
  file: string,
  options: InputOptions & Pick<ReadOptions, 'expect'> = {},
  hooks: Hooks = {},
): Promise<Input> {
  const source = await openFile(file);
  const readOptions = readOptionsFrom(file, options);
  const reading = await readTable(source, readOptions, hooks).catch((error: unknown) => {
    throw error instanceof ReadRefusal ? new Refusal(`${error.message} (See ${FLAGS[error.option]}.)`) : error;
  });
  const edits = editsFrom(options, reading.table);
  const guesses = standingGuesses(reading, edits);
  const notes = guesses.filter((guess) => guess.level !== 'plain').map(guessText);
  const table = editTable(reading.table, edits);
  return { ...reading, table, asRead: reading.table.columns, guesses, notes, source, readOptions, edits };
}
