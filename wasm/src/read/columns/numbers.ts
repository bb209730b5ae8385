/** Whether a column is numbers, and in which style. */
import { levelKey } from '../../table/levels.ts';
import { startOf, textAt } from '../../table/packed-text.ts';
import type { Column, DecimalMark } from '../../table/table.ts';
import { asThousands, emptyNumberCell, Mark, numberIn, readNumber } from '../cells/number.ts';
import { decimalControl } from '../controls.ts';
import { addTo, mostCounted } from '../tally.ts';
import { quoted, quotedList } from '../wording.ts';
import { orderOfBands } from './bands.ts';
import { spread } from './collect.ts';
import {
  accountForGaps,
  type Census,
  type Draft,
  isWorthTrying,
  type Setting,
  State,
  takeCensus,
  textsIn,
} from './draft.ts';
import { wordsOf } from './name-hints.ts';
import { handleSentinels } from './sentinels.ts';

export interface NumberSurvey extends Census {
  /** By entry, with an unsure mark taken as the decimal mark; NaN where there is no number. */
  values: Float64Array;
  marks: Uint8Array;
  /** Rows by `Mark`. */
  markCounts: number[];
  /** Rows by currency or per cent sign. */
  signs: Map<string, number>;
  unit: string;
}

const unitKey = (unit: string): string => levelKey(unit).replace(/(?<=..)s?\.?$/, '');

function survey(draft: Draft, setting: Setting, allowedUnit?: string): NumberSurvey {
  const { cells, counts } = draft;
  const { entries } = cells;
  const values = new Float64Array(counts.length).fill(Number.NaN);
  const marks = new Uint8Array(counts.length);
  const markCounts = [0, 0, 0, 0, 0];
  const [signs, units] = [new Map<string, number>(), new Map<string, number>()];
  const cell = emptyNumberCell();
  // A spelling that the user calls missing may be a number, such as -999.
  const missing = new Set(setting.options.missing?.map((spelling) => numberIn(spelling)?.value));
  const census = takeCensus(
    draft,
    {
      ...setting,
      isMissing: (text) =>
        missing.size > 0 && missing.has(numberIn(text)?.value ?? Number.NaN) ? 'always' : setting.isMissing(text),
    },
    (entry) => {
      if (!readNumber(entries.text, startOf(entries, entry), entries.ends[entry], cell)) return false;
      if (missing.size > 0 && missing.has(cell.value)) return false;
      if (cell.unit) {
        if (allowedUnit !== undefined && unitKey(cell.unit) !== allowedUnit) return false;
        addTo(units, unitKey(cell.unit), counts[entry]);
      }
      if (cell.sign) addTo(signs, cell.sign, counts[entry]);
      values[entry] = cell.value;
      marks[entry] = cell.mark;
      markCounts[cell.mark] += counts[entry];
      return true;
    },
  );
  const unit = units.size > 0 ? mostCounted(units) : '';
  if (unit && allowedUnit === undefined) {
    // Only the column's own unit can be dropped: 300 g among kilograms is no number of them.
    const isOwn = (units.get(unit) ?? 0) * 2 >= census.readable || wordsOf(draft.name).map(unitKey).includes(unit);
    if (!isOwn || units.size > 1) return survey(draft, setting, isOwn ? unit : '');
  }
  return { ...census, values, marks, markCounts, signs, unit };
}

const FEW_VALUES = 12;
const FEW_WORDS = 5;

/** Numbers with some mistyped or annotated cells, rather than categories of which some are numbers. */
function isMostlyNumbers(draft: Draft, found: NumberSurvey): boolean {
  const { readable, unreadable } = found;
  if (unreadable === 0 || readable === 0) return readable > 0;
  const numbers = textsIn(draft, found, State.value, FEW_VALUES + 1);
  const words = textsIn(draft, found, State.unreadable, FEW_WORDS + 1);
  const isVaried = numbers.size > FEW_VALUES;
  if (!isVaried && words.size <= FEW_WORDS && orderOfBands([...numbers, ...words])) return false;
  const share = unreadable / (readable + unreadable);
  if (share <= 0.1 || (unreadable === 1 && readable >= 2)) return true;
  if (isVaried) return words.size <= FEW_WORDS || share <= 0.2;
  const hasFractions = found.markCounts[Mark.none] < readable;
  return (
    share <= 0.5 &&
    words.size <= FEW_WORDS &&
    (hasFractions || (numbers.size > 2 * words.size && numbers.size > readable / 2))
  );
}

/** The column as numbers, if that is what it holds or `forced` says so. */
export function surveyNumbers(draft: Draft, setting: Setting, forced: boolean): NumberSurvey | undefined {
  if (!forced && !isWorthTrying(draft, setting, numberIn)) return undefined;
  const found = survey(draft, setting);
  return forced || isMostlyNumbers(draft, found) ? found : undefined;
}

/** The decimal mark that a column's own cells prove. */
export function provenMark({ markCounts }: NumberSurvey): DecimalMark | undefined {
  if (markCounts[Mark.point] + markCounts[Mark.comma] === 0) return undefined;
  return markCounts[Mark.comma] > markCounts[Mark.point] ? ',' : '.';
}

/** Beside 950, 1.234 is probably a thousand and more; beside 12345, it cannot be. */
function hintOfWholeNumbers({ values, marks }: NumberSurvey): 'thousands' | 'decimals' | undefined {
  const wholes = values.filter((value, entry) => marks[entry] === Mark.none && !Number.isNaN(value)).map(Math.abs);
  if (wholes.some((value) => value >= 10_000)) return 'decimals';
  const largest = values.reduce(
    (most, value, entry) => (marks[entry] === Mark.none ? most : Math.max(most, Math.abs(value))),
    0,
  );
  return wholes.some((value) => value >= 100 && value < 1000 && value > 2 * largest) ? 'thousands' : undefined;
}

const other = (mark: DecimalMark): DecimalMark => (mark === '.' ? ',' : '.');

/** Settles cells such as 1,234: by the column's other cells, by what the user said, by the neighbours, or by asking. */
function settleMark(
  draft: Draft,
  found: NumberSurvey,
  neighbours: Set<DecimalMark>,
  setting: Setting,
): DecimalMark | undefined {
  const { grid, options, findings } = setting;
  const { markCounts } = found;
  const proven = provenMark(found);
  const isMixed = markCounts[Mark.point] > 0 && markCounts[Mark.comma] > 0;
  if (isMixed)
    findings.addColumn('notice', 'Decimal points and decimal commas are both read as such in §.', draft.name);
  if (markCounts[Mark.unsurePoint] + markCounts[Mark.unsureComma] === 0 || (proven && !isMixed)) return proven;

  const written = markCounts[Mark.unsureComma] > markCounts[Mark.unsurePoint] ? ',' : '.';
  if (written === '.' && grid.pointIsDecimal) return '.';
  if (draft.expected?.decimal && !options.decimal) return draft.expected.decimal;
  const hint = hintOfWholeNumbers(found);
  const hinted = hint && (hint === 'decimals' ? written : other(written));
  const borrowed = proven ?? (neighbours.size === 1 ? [...neighbours][0] : undefined);
  const usual = grid.delimiter === ';' && written === ',' ? ',' : '.';
  const mark = options.decimal ?? borrowed ?? hinted ?? usual;

  const isEverydayPoint = written === '.' && mark === '.' && hinted !== ',';
  if (
    isEverydayPoint &&
    !options.decimal &&
    !isMixed &&
    (borrowed || (grid.delimiter === ',' && neighbours.size === 0))
  )
    return mark;
  const isBorneOut = borrowed !== undefined && !isMixed && (hinted ?? mark) === mark;
  const example = `1${written}234`;
  const reading = mark === written ? 'a little over one' : 'over a thousand';
  const sentence =
    isBorneOut || options.decimal
      ? `Numbers such as ${example} are read as ${reading} in §.`
      : `A number such as ${example} is ambiguous: is the "${written}" a decimal mark, or does it separate thousands? It is read as ${reading} in §.`;
  findings.addColumn(isBorneOut || options.decimal ? 'plain' : 'question', sentence, draft.name, decimalControl(mark));
  return mark;
}

function accountForSigns({ name }: Draft, { signs, unit, readable }: NumberSurvey, { findings }: Setting): void {
  const all = [...signs.keys()].sort();
  const control = { kind: 'columns' as const, columns: [name] };
  if (all.length > 1) {
    findings.add(
      'question',
      `${quoted(name)} mixes ${quotedList(all)}. The numbers are read as written, with no conversion. Are they comparable?`,
      control,
    );
  } else if (all[0] === '%' && (signs.get('%') ?? 0) < readable) {
    findings.addColumn(
      'notice',
      'Only some cells have a per cent sign in §. All are read as written, so 50% is 50.',
      name,
    );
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
  if (decimal === ',' && provenMark(found) === ',')
    setting.findings.addColumn('plain', 'The decimal mark is a comma in §.', draft.name);
  accountForSigns(draft, found, setting);
  accountForGaps(draft, found, setting, 'number');
  handleSentinels(draft, values, setting);
  if (!decimal && !draft.expected && found.readable >= 10 && values.every(couldBeSerialDate)) {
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
export function isZeroPadded({ cells: { entries } }: Draft): boolean {
  const probes = Math.min(entries.ends.length, 200);
  return Array.from({ length: probes }, (_, entry) => textAt(entries, entry)).some((text) => /^\s*0\d+\s*$/.test(text));
}
