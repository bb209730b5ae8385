/** A surveyed column of numbers as values, with an account of what was dropped from its cells. */

import { asThousands, Mark } from '../../table/number-cell.ts';
import { textAt } from '../../table/packed-text.ts';
import type { Column, DecimalMark } from '../../table/table.ts';
import { quoted, quotedList } from '../wording.ts';
import { spread } from './collect.ts';
import { mayListChoices, provenMark, settleMark } from './decimal-mark.ts';
import { accountForGaps, type Draft, firstTexts, type Setting } from './draft.ts';
import { namesMeasure } from './name-hints.ts';
import type { NumberSurvey } from './number-survey.ts';
import { handleSentinels } from './sentinels.ts';

/** A cell that lost its per cent format shows 0.85 beside 85%. Mends such cells, and says whether there were any. */
function mendShares({ cells: { entries } }: Draft, values: Float64Array): boolean {
  const numbers = [...values.keys()].filter((entry) => !Number.isNaN(values[entry]) && values[entry] !== 0);
  const isBare = (entry: number) => !textAt(entries, entry).includes('%');
  const bare = numbers.filter(isBare);
  if (bare.length * 2 > numbers.length) return false;
  if (!numbers.every((entry) => (isBare(entry) ? Math.abs(values[entry]) < 1 : Math.abs(values[entry]) >= 5)))
    return false;
  for (const entry of bare) values[entry] = Number((values[entry] * 100).toPrecision(15));
  return bare.length > 0;
}

function settleSigns(draft: Draft, { signs, suffixes, readable, values }: NumberSurvey, { findings }: Setting): void {
  const { name } = draft;
  const { unit, flags } = suffixes;
  if (flags.length > 0)
    findings.addColumn('notice', 'Numbers are read without the flags or footnote marks after them in §.', name);
  const all = [...signs.keys()].sort();
  const control = { kind: 'columns' as const, columns: [name] };
  if (all.length > 1) {
    findings.add(
      'question',
      `${quoted(name)} mixes ${quotedList(all)}. The numbers are read as written, with no conversion. Are they comparable?`,
      control,
    );
  } else if (all[0] === '%' && (signs.get('%') ?? 0) < readable) {
    const reading = mendShares(draft, values)
      ? 'The others are shares, so 0.5 is 50.'
      : 'All are read as written, so 50% is 50.';
    findings.addColumn('notice', `Only some cells have a per cent sign in §. ${reading}`, name);
  } else if (all.length === 1 || unit) {
    findings.addColumn('plain', `Numbers are read as written, without their ${quoted(all[0] ?? unit)}, in §.`, name);
  }
}

/** The years 2000 to 2034. A missing cell passes. */
const couldBeSerialDate = (value: number): boolean => !(value < 36_526 || value > 49_310);

export function numberColumn(
  draft: Draft,
  found: NumberSurvey,
  neighbours: Set<DecimalMark>,
  setting: Setting,
): Column {
  const { values, marks } = found;
  const decimal = settleMark(draft, found, neighbours, setting);
  const thousands = decimal === ',' ? Mark.unsurePoint : Mark.unsureComma;
  if (found.markCounts[thousands] > 0) {
    for (let entry = 0; entry < values.length; entry++)
      if (marks[entry] === thousands) values[entry] = asThousands(values[entry]);
  }
  if (!draft.expected && !neighbours.has(',') && mayListChoices(draft, found, setting)) {
    const sentence = 'Are cells such as "1,2" lists of choices? They are read as numbers with a decimal comma in §.';
    setting.findings.addColumn('question', sentence, draft.name, ['role', 'type']);
  } else if (decimal === ',' && provenMark(found) === ',')
    setting.findings.addColumn('plain', 'The decimal mark is a comma in §.', draft.name);
  settleSigns(draft, found, setting);
  accountForGaps(draft, found, setting, 'number');
  handleSentinels(draft, values, setting);
  const isUnexplained = !decimal && !draft.expected && found.signs.size === 0 && found.readable >= 10;
  if (isUnexplained && values.every(couldBeSerialDate) && !namesMeasure(draft.ownName)) {
    const sentence = "Are these dates? They are read as numbers, but all lie where Excel's day numbers do, in §.";
    setting.findings.addColumn('question', sentence, draft.name, ['role', 'type']);
  }
  return {
    name: draft.name,
    type: 'numeric',
    role: 'feature',
    values: spread(draft.cells, values),
    ...(decimal && { decimal }),
  };
}

/** Whether any whole number is written with a zero in front, as codes are. */
export function isZeroPadded(draft: Draft): boolean {
  return firstTexts(draft).some((text) => /^0\d+$/.test(text));
}
