/** Rows whose label is worded as a total or a statistic. */
import { textAt } from '../../table/packed-text.ts';
import type { Column } from '../../table/table.ts';
import { cellAt, entryOf } from './collect.ts';
import type { RawColumn } from './draft.ts';
import type { Span } from './stray-rows.ts';

const SUMS =
  'totals?|totaal|totale|totalt|totaux|sum|summe|suma|somme|soma|gesamt|insgesamt|jumlah|razem|toplam|celkem|yhteensä|итого|всего|合计|总计|合計|総計|합계';
const MEANS = 'average|avg|mean|rata-rata|mittelwert|durchschnitt|moyenne|promedio|media|平均';
const STATISTICS = `${MEANS}|all|overall|median|min|max|minimum|maximum|sd|std|stdev|standard deviation|variance|count`;
/** Statistics offices list these among their member countries. */
const BLOCS = '(?:european union|euro area)\\W+\\d\\d countries|eu2[578]_\\d{4}';
const ANY_WORD = new RegExp(`${SUMS}|${STATISTICS}|${BLOCS}|world`, 'i');
const MEAN = new RegExp(`(?:^|\\s)(?:${MEANS})(?:$|\\s*[:(])`, 'i');
const BLOC = new RegExp(`^(?:${BLOCS})(?:$|\\s*\\()`, 'i');
/** An official mean is weighted, so the rows need not bear it out. */
const OFFICIAL_MEAN = /^(?:national|state|world|global|regional|oecd|eu) (?:average|mean|median)$/i;
const WITH_MEAN = /^\S+(?: \S+)? (?:average|avg\.?|mean|median)$|\p{L}(?:durchschnitt|mittelwert)$/iu;
/** Alone, these could be names. Among other statistics they are one more. */
const SHORT_STATISTIC =
  /^(?:n|se|s\.[de]\.?|sem|st(?:andard|\.)? ?(?:dev|err(?:or)?)\.?|%? ?(?:cv|rsd) ?\(?%?\)?|var|q[13]|iqr|range|mode|\d\d ?%(?: ci)?|skew(?:ness)?|kurtosis|highest|lowest)$/i;
/** These come after a table's statistics, never before. */
const BENCHMARK = /^(?:pass (?:mark|rate)|target)$/i;
const SUM = new RegExp(
  `^(?:grand |overall |column )?(?:${SUMS})(?: (?:g[eé]n[eé]ral|geral|keseluruhan|result))?\\W*$|^(?:gesamt(?:summe|ergebnis)|all|overall)$`,
  'iu',
);
const SUBTOTAL = /\bsub-? ?total|zwischensumme|sous-total|小计/i;
const WITH_SUM = new RegExp(`^(?:${SUMS})[\\s:(/]|\\s(?:${SUMS})$`, 'i');
const STATISTIC = new RegExp(`^(?:${STATISTICS})(?:$|\\W)`, 'i');

type Wording =
  'sum' | 'subtotal' | 'with sum' | 'statistic' | 'with mean' | 'official mean' | 'short' | 'bloc' | 'world';

function wordingOf(cell: string): Wording | undefined {
  const text = cell.trim();
  if (text.length > 60) return undefined;
  if (SUM.test(text)) return 'sum';
  if (SHORT_STATISTIC.test(text) || BENCHMARK.test(text)) return 'short';
  if (SUBTOTAL.test(text)) return 'subtotal';
  if (BLOC.test(text)) return 'bloc';
  if (/^world$/i.test(text)) return 'world';
  if (OFFICIAL_MEAN.test(text)) return 'official mean';
  if (WITH_MEAN.test(text) && !/^(?:above|below|about)/i.test(text)) return 'with mean';
  return WITH_SUM.test(text) ? 'with sum' : STATISTIC.test(text) ? 'statistic' : undefined;
}

export const isStatistic = (wording: Wording): boolean =>
  ['statistic', 'with mean', 'official mean', 'short', 'bloc', 'world'].includes(wording);

export interface Candidate {
  wording: Wording;
  /** Whether no other row has this label. */
  isUnique: boolean;
  /** Whether the label sits among numbers or dates. */
  isOutOfPlace: boolean;
  /** Total is also a company. */
  mayBeName: boolean;
  namesMean: boolean;
}

const LABEL_COLUMNS = 4;
export const LONGEST_SUMMARY = 15;

export function labelledRows(raws: RawColumn[], columns: Column[], [from, to]: Span): Map<number, Candidate> {
  const found = new Map<number, Candidate>();
  for (const [index, { cells }] of raws.entries()) {
    const { type, role } = columns[index];
    const isOutOfPlace = type === 'numeric' || type === 'date';
    if (type === 'ordinal' || (isOutOfPlace && index >= LABEL_COLUMNS) || !ANY_WORD.test(cells.entries.text)) continue;
    const wordings = Array.from(cells.entries.ends, (_, entry) => wordingOf(textAt(cells.entries, entry)));
    if (!wordings.some((wording) => wording && wording !== 'short')) continue;
    const wordingAt = (row: number) => (row >= from && row < to ? wordings[entryOf(cells, row)] : undefined);
    const isInBlock = (row: number, step: number) => {
      let other = row + step;
      while (wordingAt(other) === 'short' && Math.abs(other - row) < LONGEST_SUMMARY) other += step;
      return ![undefined, 'short', 'world'].includes(wordingAt(other));
    };
    const matches = new Map<string, { wording: Wording; list: number[] }>();
    for (let row = from; row < to; row++) {
      const wording = wordingAt(row);
      if (!wording) continue;
      const label = cellAt(cells, row);
      if (wording === 'short' && !isInBlock(row, -1) && (BENCHMARK.test(label.trim()) || !isInBlock(row, 1))) continue;
      const match = matches.get(label) ?? { wording, list: [] };
      match.list.push(row);
      matches.set(label, match);
    }
    for (const [label, { wording, list }] of matches) {
      if ((isStatistic(wording) || STATISTIC.test(label.trim())) && list.length > 1) continue;
      if (wording === 'world' && role !== 'id') continue;
      if (wording === 'with mean' && role !== 'id' && index > 0) continue;
      const mayBeName = /^\s*total\s*$/i.test(label);
      const candidate = { wording, isUnique: list.length === 1, isOutOfPlace, mayBeName, namesMean: MEAN.test(label) };
      for (const row of list) if (!found.has(row)) found.set(row, candidate);
    }
  }
  return found;
}
