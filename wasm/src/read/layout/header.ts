/** Where a table starts: its titles, its header rows and its first row of data. */
import { isBlank, isValue, kindOf } from '../cells/kind.ts';
import { isSpaces } from '../formats/tokens.ts';
import type { ReadOptions } from '../reading.ts';
import { commonest } from '../tally.ts';
import { judgeRow, weigh } from './evidence.ts';
import { isComment, isProse, isWordedAsNote } from './notes.ts';
import { type ColumnProfile, countKey, type Line, profileColumns, spanOf } from './sample.ts';

export interface Head {
  titles: Line[];
  header: Line[];
  /** The rest of the sample. */
  body: Line[];
  profiles: ColumnProfile[];
  /** How many cells most rows have. */
  length: number;
}

interface Scene {
  sample: Line[];
  profiles: ColumnProfile[];
  length: number;
  /** How many cells of a well-filled row are not blank. */
  typical: number;
  spaced: boolean;
}

function sceneOf(sample: Line[], delimiter: string | undefined): Scene {
  const content = sample.filter(({ cells }) => !isComment(cells[0]) && !isWordedAsNote(cells[0]));
  const candidates = content.length > 0 ? content : sample;
  const fills = candidates.map(({ filled }) => filled).sort((a, b) => b - a);
  const typical = fills[fills.length < 3 ? 0 : Math.max(1, fills.length >> 3)];
  const lastFull = candidates.findLastIndex(({ filled }) => filled >= typical);
  const hasFoot = sample[sample.indexOf(candidates[lastFull]) + 1]?.afterGap && lastFull > candidates.length / 3;
  // Thin rows below a gap are legends and footnotes, which say nothing of the columns.
  const rows = candidates.filter(({ filled }, row) => filled >= Math.min(2, typical) && !(hasFoot && row > lastFull));
  const length = commonest(rows.map(({ cells }) => cells.length));
  const widest = Math.max(...rows.map(({ cells }) => spanOf(cells)));
  return { sample, profiles: profileColumns(rows, widest), length, typical, spaced: isSpaces(delimiter) };
}

/** The first row that is about as wide as the table, or that holds nothing but values. */
function firstWideRow({ sample, profiles, length, typical, spaced }: Scene): number {
  const index = sample.findIndex(({ cells, filled }, row) => {
    if (isComment(cells[0]) && (spaced || filled !== typical)) return false;
    if (cells.every((cell) => kindOf(cell) !== 'text')) return true;
    const next = sample[row + 1];
    const isSentence = spaced ? cells.length > length + 1 : next?.afterGap && isProse(cells) && !isProse(next.cells);
    if (isSentence && next && judgeRow(next.cells, profiles) !== 'data') return false;
    const { fitting, foreign } = weigh(cells, profiles);
    if (cells.length === length && fitting > 0 && foreign.length === 0 && !isWordedAsNote(cells[0])) return true;
    return filled >= Math.min(2, typical) && filled * 2 > typical && cells.length >= Math.min(length, typical) - 1;
  });
  return Math.max(0, index);
}

const LONGEST_PREAMBLE = 60;
const LONGEST_BLOCK_OF_FACTS = 8;

/** Titles can be wide too, as in "Updated,2023-03-01". A later row of names shows them up. */
function startOfTable(scene: Scene): number {
  const { sample, profiles, length, typical } = scene;
  let start = firstWideRow(scene);
  const last = Math.min(sample.length - 2, start + LONGEST_PREAMBLE);
  for (let index = start + 1; index <= last; index++) {
    const row = sample[index];
    const above = sample.slice(start, index);
    const outdoesAbove = above.every(
      ({ cells, filled }) =>
        filled < row.filled ||
        cells.length < length - 1 ||
        cells.length > Math.max(length, row.cells.length) ||
        isComment(cells[0]),
    );
    const isShortBlock = above.length <= 2 || (above.length <= LONGEST_BLOCK_OF_FACTS && sample.length > 4 * index);
    const followsTitle = typical === 1 && index === start + 1;
    if (!outdoesAbove && above.length > LONGEST_BLOCK_OF_FACTS) break;
    if (!(outdoesAbove || followsTitle || (row.afterGap && isShortBlock)) || row.filled * 2 <= typical) continue;
    if (isWordedAsNote(row.cells[0]) || isComment(row.cells[0]) || row.cells.length < length - 1) continue;
    if (row.cells.join() === sample[start].cells.join() || judgeRow(row.cells, profiles) !== 'names') continue;
    const { foreign, novel, recurring } = weigh(row.cells, profiles);
    // A rare level, or one mistyped number, does not make a header.
    const isPlain = foreign.length > 0 ? recurring === 0 : novel > 1 || sample[start].cells.length < length - 1;
    const isTitleAbove = !followsTitle || row.afterGap || /\s\S+\s/.test(sample[start].cells.join('').trim());
    if (isPlain && isTitleAbove) start = index;
  }
  return start;
}

/** A header that leaves most of its names out, or hides behind a comment mark, directly above the data. */
function isThinHeader(above: Line | undefined, row: Line, { spaced, profiles }: Scene): boolean {
  if (!above || row.afterGap) return false;
  const cells = spaced && above.cells[0] === '#' ? above.cells.slice(1) : above.cells;
  const isAsLong = cells.length === row.cells.length;
  if (spaced || isComment(above.cells[0])) return isAsLong && judgeRow(cells, profiles) === 'names';
  if (isWordedAsNote(cells[0]) || cells.slice(1).some((cell) => /^ [a-z\d]/.test(cell))) return false;
  return above.filled >= 2 || (isAsLong && (cells.length <= 2 || isBlank(cells[0])));
}

/** A row of group names, each over several columns. */
function isGroupRow(above: Line | undefined, row: Line): boolean {
  if (!above || row.afterGap || isComment(above.cells[0]) || above.cells.length > row.cells.length) return false;
  const names = row.cells.filter((cell) => !isBlank(cell));
  const isPadded = above.cells.length === row.cells.length;
  const repeats = new Set(names).size < names.length;
  if (above.filled < 2) return repeats && isBlank(above.cells[0]);
  const isFact = spanOf(above.cells) === 2 && row.filled > 2;
  return !isFact && (isPadded || repeats);
}

const UNIT = /^\s*(?:[([].*[)\]]|%|\p{Sc}|[kcm]?[gml]|years?)\s*$/u;

/** Under several rows of names, pandas and Eurostat give the labels' names a row of their own. */
function namesIndex(cells: string[], header: Line[], profiles: ColumnProfile[]): boolean {
  const span = spanOf(cells);
  const isOverValues = profiles.slice(0, span + 1).findIndex(({ kind }) => isValue(kind)) === span;
  const names = header[0].cells.filter((cell) => !isBlank(cell));
  const isLayered = header.length > 1 || new Set(names).size < names.length || cells[0].endsWith('(Labels)');
  return isOverValues && isLayered && cells.length === header[0].cells.length;
}

/** A census gives each coded name a description in words, which no number is mistyped as. */
const isDescription = (cells: string[], column: number): boolean =>
  cells.length > 2 &&
  cells.every((cell) => isBlank(cell) || kindOf(cell) === 'text') &&
  /\p{L}{3}\W+\p{L}{3}/u.test(cells[column]);

/** A further row of names, units or question texts under the first. */
function continuesHeader(header: Line[], [{ cells, afterGap }, ...below]: Line[], profiles: ColumnProfile[]): boolean {
  const { fitting, foreign, novel } = weigh(cells, profiles);
  if (afterGap || below.length === 0 || fitting > 0) return false;
  const recurs = (column: number) =>
    !isBlank(cells[column]) && below.some((row) => countKey(row.cells[column]) === countKey(cells[column]));
  if (foreign.some(recurs) || profiles.some(({ categorical }, column) => categorical && recurs(column))) return false;
  if (namesIndex(cells, header, profiles)) return true;
  // A row of units has dashes where there is none to give.
  if (cells.length > 1 && /^[-–\s]+$/.test(cells.join(''))) return true;
  if (foreign.length === 0) return novel >= 3 && !profiles.some(({ kind }) => isValue(kind));
  const isAlone = cells.length > 1 && cells.every((cell, column) => column === foreign[0] || isBlank(cell));
  const describesCode = /[\d_]/.test(header[0].cells[foreign[0]] ?? '') && isDescription(cells, foreign[0]);
  return foreign.length > 1 || novel > 1 || isAlone || describesCode || UNIT.test(cells[foreign[0]]);
}

const MOST_HEADER_ROWS = 4;

export function findHead(sample: Line[], delimiter: string | undefined, options: ReadOptions): Head {
  const scene = sceneOf(sample, delimiter);
  const { profiles, length } = scene;
  const free = options.skip === undefined;
  let start = free ? startOfTable(scene) : 0;
  let end = start;
  if (judgeRow(sample[start].cells, profiles) !== 'data') {
    end++;
    while (
      end < sample.length &&
      end - start < MOST_HEADER_ROWS &&
      continuesHeader(sample.slice(start, end), sample.slice(end), profiles)
    )
      end++;
    while (free && end - start < MOST_HEADER_ROWS && isGroupRow(sample[start - 1], sample[start])) start--;
  } else if (free && isThinHeader(sample[start - 1], sample[start], scene)) {
    start--;
  }
  if (options.header !== undefined) end = start + options.header;
  return {
    titles: sample.slice(0, start),
    header: sample.slice(start, end),
    body: sample.slice(end),
    profiles,
    length,
  };
}
