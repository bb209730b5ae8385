/** Telling a note, a heading or a second table from a row of data. */
import { isBlank, isValue, kindOf } from '../cells/kind.ts';
import { weigh } from './evidence.ts';
import { type ColumnProfile, filledIn, spanOf } from './sample.ts';

export const isComment = (cell: string): boolean => /^\s*(?:#(?:$|[\s#])|\/\/)/.test(cell);

const NOTE_WORDS =
  'sources?|notes?|footnotes?|nb|n\\.b\\.|legend|key|remarks?|copyright|data source|generated|exported|downloaded|printed|created|' +
  'last updated?|updated|end of|sumber|catatan|keterangan|quelle|hinweis|anmerkung|fuente|fonte|notas?|bron|źródło|источник|примечание';
const NOTE_START = new RegExp(
  `^\\s*(?:(?:${NOTE_WORDS})(?:\\(s\\))?\\s*(?::|\\d|\\s(?:on|by|at|from|of|report|file|data)\\b)|[*†‡©¹²³]+\\s*\\S|\\(?\\d+ rows?\\b|[[(]\\w[\\])] \\S|\\d[)/] \\p{L}|(?:注|资料来源|数据来源|出典)[:：])`,
  'iu',
);

export const isWordedAsNote = (cell: string): boolean => NOTE_START.test(cell);

/** A sentence cut at its commas, which leaves a space before each piece, or at its spaces. */
export const isProse = (cells: string[]): boolean =>
  isComment(cells[0]) ||
  cells.some((cell) => /^(?:of|the|and|for|from|with|\p{L}+,)$/u.test(cell)) ||
  (cells.length > 1 && cells.slice(1).every((cell) => cell.startsWith(' ')));

const isSentence = (text: string): boolean => /(?:\S\s+\S+){3}|:(?:\s|$)/.test(text.slice(0, 200));

/** A sentence cut at its commas has a space at the start of each piece, which this table's rows do not. */
function isSplitProse(cells: string[], profiles: ColumnProfile[], width: number): boolean {
  const pieces = cells.slice(1, spanOf(cells));
  const isTableSpaced = profiles[1]?.examples.some((cell) => cell.startsWith(' '));
  return (
    pieces.length > 0 && pieces.every((cell) => cell.startsWith(' ')) && (!isTableSpaced || pieces.length >= width)
  );
}

/** A symbol or a footnote's number, then words where the table has values. */
const isLegend = (cells: string[], profiles: ColumnProfile[]): boolean =>
  spanOf(cells) === 2 &&
  cells[0].length <= 3 &&
  isValue(profiles[1]?.kind ?? 'missing') &&
  /\p{L} \p{L}/u.test(cells[1]);

/**
 * `note` is set aside wherever it is. `note if last` is set aside only where no data follows: by itself it could be a
 * row with little in it. `names` is another header.
 */
export type RowKind = 'data' | 'note' | 'note if last' | 'names';

export function rowKind(cells: string[], afterBreak: boolean, profiles: ColumnProfile[], width: number): RowKind {
  const column = cells.findIndex((cell) => !isBlank(cell));
  const first = cells[column];
  const filled = filledIn(cells);
  const { fitting, foreign, recurring } = weigh(cells, profiles);
  const valueColumns = profiles.filter(({ kind }) => isValue(kind)).length;
  const isInValues = isValue(profiles[column]?.kind ?? 'missing');
  const isThin = filled === 1 || filled * 2 <= width;

  if (isComment(first) || isWordedAsNote(first)) {
    if (isInValues || (width > 1 && (isThin || (fitting === 0 && foreign.length > 0)))) return 'note';
    if (fitting < valueColumns || cells.length !== width || afterBreak) return 'note if last';
  }
  if ((afterBreak || isSentence(first)) && kindOf(first) === 'text' && isSplitProse(cells, profiles, width))
    return 'note if last';
  if (foreign.length >= Math.max(2, valueColumns * 0.75) && fitting === 0 && !isThin) return 'names';
  if (afterBreak && isLegend(cells, profiles)) return 'note if last';
  if (kindOf(first) !== 'text' || (recurring > 0 && !isSentence(first))) return 'data';
  if (width === 1) return isInValues && (afterBreak || isSentence(first)) ? 'note if last' : 'data';
  if (filled === 1) {
    if (isInValues && column === 0 && /\p{L}{3}/u.test(first)) return 'note';
    return afterBreak || isSentence(first) || column > 0 ? 'note if last' : 'data';
  }
  const isOutOfPlace = fitting === 0 && (foreign.length > 0 || (isThin && valueColumns > 0));
  return (afterBreak && isOutOfPlace) || (isInValues && afterBreak && foreign.length >= fitting)
    ? 'note if last'
    : 'data';
}
