/** Rows that sum up the others. */
import { textAt } from '../../table/packed-text.ts';
import type { Column } from '../../table/table.ts';
import { isBlank } from '../cells/kind.ts';
import { entryOf } from './collect.ts';
import type { RawColumn } from './draft.ts';

const SUMS =
  'totals?|totaal|totale|totalt|totaux|sum|summe|suma|somme|soma|gesamt|insgesamt|jumlah|razem|toplam|celkem|yhteensä|итого|всего|合计|总计|合計|総計|합계';
const STATISTICS =
  'all|overall|average|avg|mean|median|min|max|minimum|maximum|sd|std|stdev|standard deviation|variance|count|rata-rata|mittelwert|durchschnitt|moyenne|promedio|media|平均';
const ANY_WORD = new RegExp(`${SUMS}|${STATISTICS}`, 'i');
/** Alone, these are too short to tell. Among other statistics they are one more. */
const SHORT_STATISTIC = /^(?:n|se|cv|var|q[13]|range|mode|\d\d%)$/i;
const SUM = new RegExp(
  `^(?:grand |overall |column )?(?:${SUMS})(?: (?:g[eé]n[eé]ral|geral|keseluruhan|result))?\\W*$|^(?:gesamt(?:summe|ergebnis)|all|overall)$`,
  'iu',
);
const SUBTOTAL = /\bsub-? ?total|zwischensumme|sous-total|小计/i;
const WITH_SUM = new RegExp(`^(?:${SUMS})[\\s:(/]|\\s(?:${SUMS})$`, 'i');
const STATISTIC = new RegExp(`^(?:${STATISTICS})(?:$|\\W)`, 'i');

type Wording = 'sum' | 'subtotal' | 'with sum' | 'statistic' | 'short';

function wordingOf(cell: string): Wording | undefined {
  const text = cell.trim();
  if (text.length > 60) return undefined;
  if (SUM.test(text)) return 'sum';
  if (SHORT_STATISTIC.test(text)) return 'short';
  if (SUBTOTAL.test(text)) return 'subtotal';
  return WITH_SUM.test(text) ? 'with sum' : STATISTIC.test(text) ? 'statistic' : undefined;
}

const isStatistic = (wording: Wording): boolean => wording === 'statistic' || wording === 'short';

interface Candidate {
  wording: Wording;
  /** Whether no other row has this label. */
  isUnique: boolean;
  /** Whether the label sits among numbers or dates. */
  isOutOfPlace: boolean;
}

const LABEL_COLUMNS = 4;

function labelledRows(raws: RawColumn[], columns: Column[], rows: number): Map<number, Candidate> {
  const found = new Map<number, Candidate>();
  for (const [index, { cells }] of raws.entries()) {
    const { type } = columns[index];
    const isOutOfPlace = type === 'numeric' || type === 'date';
    if (type === 'ordinal' || (isOutOfPlace && index >= LABEL_COLUMNS) || !ANY_WORD.test(cells.entries.text)) continue;
    const wordings = Array.from(cells.entries.ends, (_, entry) => wordingOf(textAt(cells.entries, entry)));
    if (!wordings.some((wording) => wording && wording !== 'short')) continue;
    const matches = new Map<string, number[]>();
    for (let row = 0; row < rows; row++) {
      if (!wordings[entryOf(cells, row)]) continue;
      const label = textAt(cells.entries, entryOf(cells, row));
      const list = matches.get(label) ?? [];
      list.push(row);
      matches.set(label, list);
    }
    for (const [label, list] of matches) {
      const wording = wordingOf(label) ?? 'statistic';
      if ((isStatistic(wording) || STATISTIC.test(label.trim())) && list.length > 1) continue;
      for (const row of list)
        if (!found.has(row)) found.set(row, { wording, isUnique: list.length === 1, isOutOfPlace });
    }
  }
  return found;
}

/** Totals are often of rounded figures. */
const agrees = (stated: number, computed: number): boolean =>
  computed !== 0 && Math.abs(stated - computed) <= Math.abs(computed) * 0.002;

/** In how many columns `row` has the sum, or the mean, of the rows from `from` to `to`; and in how many it has a number. */
function compare(numbers: Column[], row: number, [from, to]: number[], skipped: Map<number, unknown>) {
  const result = { sums: 0, means: 0, stated: 0, terms: 0 };
  for (const { values } of numbers) {
    if (Number.isNaN(values[row])) continue;
    let [sum, count, nonZero, largest] = [0, 0, 0, 0];
    for (let other = from; other < to; other++) {
      const value = values[other];
      if (other === row || Number.isNaN(value) || (skipped.size > 0 && skipped.has(other))) continue;
      sum += value;
      count++;
      if (value !== 0) nonZero++;
      if (value > largest) largest = value;
    }
    result.stated++;
    if (nonZero >= 2 && agrees(values[row], sum) && values[row] > largest) {
      result.sums++;
      result.terms = Math.max(result.terms, nonZero);
    } else if (count >= 2 && Math.abs(values[row] - sum / count) <= Math.abs(sum / count) * 0.02) result.means++;
  }
  return result;
}

const MOST_COMPARED = 24;

/** The rows that are totals, in rising order. `columns` are typed with those rows still in. */
export function findTotals(raws: RawColumn[], columns: Column[], rows: number): number[] {
  if (rows < 3) return [];
  const labelled = labelledRows(raws, columns, rows);
  const numbers = columns.filter(({ type, role }) => type === 'numeric' && role === 'feature').slice(0, MOST_COMPARED);
  const inOrder = [...labelled].sort(([a], [b]) => a - b);
  let foot = rows;
  while (labelled.has(foot - 1)) foot--;
  if (foot === 0) return [];

  // Max or Sum alone may be somebody's name. Mean, SD and N together are a summary.
  const isSummary = inOrder.filter(([row, { isUnique }]) => row >= foot && isUnique).length >= 3;
  const totals = new Set<number>();
  for (const [index, [row, { wording, isUnique, isOutOfPlace }]] of inOrder.entries()) {
    const addsUp = (range: number[], withMeans: boolean) => {
      const { sums, means, stated } = compare(numbers, row, range, labelled);
      return stated > 0 && (withMeans ? (sums + means) * 2 > stated : sums * 2 >= stated);
    };
    const above = [(inOrder[index - 1]?.[0] ?? -1) + 1, row];
    const below = [row + 1, inOrder[index + 1]?.[0] ?? rows];
    const isAtFoot = row >= foot && isUnique;
    const isTotal =
      wording === 'subtotal' ||
      (wording === 'sum' && (isAtFoot || (isUnique && (row === 0 || isOutOfPlace)))) ||
      (isAtFoot && (isOutOfPlace || totals.has(row - 1) || isSummary)) ||
      ((isAtFoot || (row === 0 && isUnique)) && addsUp([0, rows], row > 0)) ||
      (!isStatistic(wording) && (addsUp(above, false) || addsUp(below, false)));
    if (isTotal) totals.add(row);
  }

  // A total may go by any name, such as the country's under its provinces, or by none.
  const standsOut = (row: number) =>
    numbers.some(({ values }) =>
      values.subarray(0, 200).every((value, other) => other === row || labelled.has(other) || !(value >= values[row])),
    );
  for (const row of [0, foot - 1].filter((each) => !labelled.has(each) && standsOut(each))) {
    const { sums, means, stated, terms } = compare(numbers, row, [0, rows], labelled);
    const lacksLabel = raws.some(
      ({ cells }, index) => columns[index].role === 'id' && isBlank(textAt(cells.entries, entryOf(cells, row))),
    );
    const hasNames = columns.some(({ role, type }) => role === 'id' && type !== 'numeric');
    const isBeyondChance = lacksLabel || terms >= (sums >= 3 ? 4 : sums === 2 ? 6 : hasNames ? 8 : 20);
    if (sums > 0 && isBeyondChance && (sums * 2 >= stated || sums + means === stated || sums >= 3)) totals.add(row);
  }
  return [...totals].sort((a, b) => a - b);
}
