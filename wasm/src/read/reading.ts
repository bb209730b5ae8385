/** What the reader takes and gives. The same bytes and options always give the same reading. */
import type { ColumnEdit } from '../table/edit.ts';
import type { Column, DateOrder, DecimalMark, Table } from '../table/table.ts';

/** A file's bytes, or text that is already decoded, such as pasted cells. */
export type Source = Uint8Array | Blob | string;

/** How a column was read before. A `Column` is one. */
export type ExpectedColumn = Pick<Column, 'name' | 'type' | 'levels' | 'decimal' | 'dateOrder'>;

/** Plain JSON. Whatever is not given is guessed, and the guess is reported. */
export interface ReadOptions {
  /** The file's name, for messages. The format is told from the bytes. */
  name?: string;
  /** Such as `utf-8`, `utf-16le`, `windows-1252` or `gbk`. */
  encoding?: string;
  /** What separates cells. One space means runs of spaces or tabs; two, runs of two or more; empty, one column. */
  delimiter?: string;
  /** A workbook's sheet, by name. The largest unless given. */
  sheet?: string;
  /** How many lines lie above the table. */
  skip?: number;
  /** How many rows of column names there are; 0 for none. */
  header?: number;
  /** Settles numbers such as 1,234 in columns whose other cells do not. */
  decimal?: DecimalMark;
  /** Settles dates such as 01/02/2024 in columns whose other cells do not. */
  dateOrder?: DateOrder;
  /** Whether the file is a distance matrix. */
  matrix?: boolean;
  /** Further spellings of a missing cell. */
  missing?: string[];
  /** Spellings that are values, though they usually mean a missing cell. */
  notMissing?: string[];
  /** Keep lines that look like notes, among or below the rows, as rows. */
  keepNotes?: boolean;
  /** Treat rows that look like totals as ordinary rows. */
  keepTotals?: boolean;
  /** Keep levels apart that differ only in case or spacing. */
  keepSpellings?: boolean;
  /**
   * Read these columns as they were read before, however few rows there are. A categorical column gets the expected
   * levels, in their order, followed by any new ones. Expected columns that the file lacks are simply absent.
   */
  expect?: ExpectedColumn[];
}

export type ChoiceOption = 'encoding' | 'delimiter' | 'sheet' | 'decimal' | 'dateOrder' | 'matrix';
export type SwitchOption = 'keepNotes' | 'keepTotals' | 'keepSpellings';

/** What changes a guess: one of the `ReadOptions`, or `TableEdits` for the columns named. */
export type Control =
  | { kind: 'choice'; option: ChoiceOption; value: string | boolean; choices: ReadChoice[] }
  | { kind: 'count'; option: 'skip' | 'header'; value: number }
  | { kind: 'switch'; option: SwitchOption; value: boolean }
  | { kind: 'spellings'; option: 'missing' | 'notMissing'; spellings: string[] }
  /** With `about`, an edit of any of those parts overrules the guess. */
  | { kind: 'columns'; columns: string[]; about?: (keyof ColumnEdit)[] };

export interface ReadChoice {
  value: string | boolean;
  label: string;
}

export interface Guess {
  /**
   * `plain`: how the file is written. `notice`: something was set aside or merged, or a code page was guessed.
   * `question`: the file can be read in two ways, and the user should say which.
   */
  level: 'plain' | 'notice' | 'question';
  /** A sentence or two for the user. It quotes the file, so show it as text. */
  text: string;
  control?: Control;
}

export interface Reading {
  table: Table;
  format: 'text' | 'xlsx' | 'arff';
  /** Questions first, then notices, then the rest. */
  guesses: Guess[];
}

/** The table's cells as they were typed: one row for each of the table's rows, one cell for each of its columns. */
export interface TypedCells {
  /** The header as typed, several rows joined into one. Where the file has none, the columns' names. */
  header: string[];
  /** What separated the cells, if the file was text. */
  delimiter?: string;
  /** The rows, some thousands at a time. Can be iterated once. */
  batches: AsyncIterable<string[][]>;
}
