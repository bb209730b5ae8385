/** A column on its way from cells to values. */
import { textAt } from '../../table/packed-text.ts';
import type { MissingTest } from '../cells/missing.ts';
import type { DeclaredColumn, Grid } from '../grid.ts';
import type { ExpectedColumn, ReadOptions } from '../reading.ts';
import { counted, listed, MOST_LISTED, quoted } from '../wording.ts';
import { type Cells, entryOf } from './collect.ts';
import type { Findings } from './findings.ts';

export interface RawColumn {
  name: string;
  /** What the header calls this column itself; empty where it has no name. */
  ownName: string;
  cells: Cells;
  /** Whether it lies beyond the only blank columns, as a small table beside the main one does. */
  isPastGap: boolean;
  declared?: DeclaredColumn;
  expected?: ExpectedColumn;
}

export interface Draft extends RawColumn {
  /** How many rows hold each entry, totals left out. */
  counts: Uint32Array;
}

/** What all of a table's columns are read with. */
export interface Setting {
  rows: number;
  grid: Grid;
  options: ReadOptions;
  isMissing: MissingTest;
  findings: Findings;
  /** The cells read as missing so far, by spelling. */
  missingSpellings: Map<string, number>;
}

/** What each entry turned out to be, under one reading of its column. */
export const State = { value: 0, missing: 1, unreadable: 2 } as const;

export interface Census {
  states: Uint8Array;
  /** Rows with a value, and rows that are neither values nor missing. */
  readable: number;
  unreadable: number;
}

const PROBES = { taken: 64, needed: 4 };

/** A look at a few of a long column's entries, so that a column of words is not tried as numbers throughout. */
export function isWorthTrying(
  { cells: { entries, codes } }: Draft,
  setting: Setting,
  reads: (text: string) => unknown,
): boolean {
  if (codes) return true;
  let fitting = 0;
  for (let probe = 0; probe < PROBES.taken && fitting < PROBES.needed; probe++) {
    const text = textAt(entries, Math.floor((probe * entries.ends.length) / PROBES.taken));
    if (reads(text) || setting.isMissing(text)) fitting++;
  }
  return fitting === PROBES.needed;
}

/** Sorts the entries that `reads` does not take into missing and unreadable. */
export function takeCensus(
  { cells, counts }: Draft,
  setting: Pick<Setting, 'isMissing'>,
  reads: (entry: number) => boolean,
): Census {
  const census = { states: new Uint8Array(counts.length), readable: 0, unreadable: 0 };
  for (let entry = 0; entry < counts.length; entry++) {
    if (reads(entry)) census.readable += counts[entry];
    else if (setting.isMissing(textAt(cells.entries, entry))) census.states[entry] = State.missing;
    else {
      census.states[entry] = State.unreadable;
      census.unreadable += counts[entry];
    }
  }
  return census;
}

/** Enough of a column's entries to tell how it is written. */
export const firstTexts = ({ cells: { entries } }: Draft): string[] =>
  Array.from(entries.ends.subarray(0, 200), (_, entry) => textAt(entries, entry).trim());

/** Up to `most` distinct texts of the entries in one state. */
export function textsIn({ cells, counts }: Draft, { states }: Census, state: number, most: number): Set<string> {
  const texts = new Set<string>();
  for (let entry = 0; entry < states.length && texts.size < most; entry++) {
    if (states[entry] === state && counts[entry] > 0) texts.add(textAt(cells.entries, entry).trim());
  }
  return texts;
}

export function noteMissing({ missingSpellings }: Setting, text: string, count: number): void {
  const spelling = text.trim();
  if (spelling !== '' && count > 0) missingSpellings.set(spelling, (missingSpellings.get(spelling) ?? 0) + count);
}

/** Reports the cells that a column of numbers or dates reads as missing. */
export function accountForGaps(draft: Draft, { states, unreadable }: Census, setting: Setting, noun: string): void {
  const { cells, counts, name } = draft;
  for (let entry = 0; entry < states.length; entry++) {
    if (states[entry] === State.missing) noteMissing(setting, textAt(cells.entries, entry), counts[entry]);
  }
  if (unreadable === 0) return;
  const examples: string[] = [];
  for (let row = 0; row < setting.rows && examples.length < MOST_LISTED; row++) {
    const entry = entryOf(cells, row);
    if (states[entry] === State.unreadable && counts[entry] > 0)
      examples.push(`row ${row + 1} (${quoted(textAt(cells.entries, entry))})`);
  }
  const what = unreadable === 1 ? `is not a ${noun} and is` : `are not ${noun}s and are`;
  const text = `In ${quoted(name)}, ${counted(unreadable, 'cell')} ${what} read as missing: ${listed(examples, unreadable)}.`;
  setting.findings.add('notice', text, { kind: 'columns', columns: [name] });
}
