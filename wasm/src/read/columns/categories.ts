/** A column of words as levels, or as text where there are too many. */
import { levelFinder, levelKey, sortLevels } from '../../table/levels.ts';
import { numberIn } from '../../table/number-cell.ts';
import { textAt } from '../../table/packed-text.ts';
import type { Column } from '../../table/table.ts';
import { notMissingControl } from '../read-controls.ts';
import { addTo } from '../tally.ts';
import { quotedList } from '../wording.ts';
import { spread } from './collect.ts';
import { type Draft, noteMissing, type Setting } from './draft.ts';
import { wordsOf } from './name-hints.ts';
import { MOST_STEPS, orderOfScale } from './scales.ts';
import { accountForMerges, groupSpellings, PAIRS } from './spellings.ts';
import { textColumn } from './text-column.ts';

/** A column with more spellings than this is text. */
const MOST_SPELLINGS = 1000;

/** Rows by spelling, or undefined past `most` spellings. */
function countSpellings({ cells, counts }: Draft, most: number): Map<string, number> | undefined {
  const spellings = new Map<string, number>();
  for (let entry = 0; entry < counts.length; entry++) {
    if (counts[entry] > 0) addTo(spellings, textAt(cells.entries, entry), counts[entry]);
    if (spellings.size > most) return undefined;
  }
  return spellings;
}

/** Some spellings of a missing cell are levels in the right company: - beside +, NA beside EU, Na beside Mg. */
function isLevelAmong(spelling: string, others: string[], { declared, expected }: Draft): boolean {
  if ((declared?.levels ?? expected?.levels)?.includes(spelling)) return true;
  if (/^-+$/.test(spelling)) return others.some((other) => /^\++$/.test(other));
  if (spelling === 'Na') return others.some((other) => /^(?:K|Ca|Mg|Fe|Cl)$/.test(other));
  if (spelling !== 'NA') return false;
  const regions = others.filter((other) => /^(?:EU|AS|SA|AF|OC|EMEA|APAC|LATAM|JP)$/.test(other));
  return (
    regions.length * 2 >= Math.max(1, others.length) ||
    (others.length > 60 && others.every((other) => other.length === 2))
  );
}

interface Arrangement {
  type: Column['type'];
  levels: string[];
}

/** One stray answer in this many rows does not stop the rest from being a scale. */
const ROWS_A_STRAY = 20;

/** The scale that the levels make: all of them, all but those such as "Don't know", or all but one rare slip too. */
function findScale(draft: Draft, rowsByLevel: Map<string, number>, levels: string[], setting: Setting) {
  const areGrades = wordsOf(draft.ownName).includes('grade');
  const answers = levels.filter((level) => !setting.isMissing(level) || /^none$/i.test(level));
  const isStray = (level: string) =>
    rowsByLevel.get(level) === 1 && setting.rows >= ROWS_A_STRAY && !setting.options.notMissing?.includes(level);
  const strays = answers.filter(isStray);
  const tries = [levels, answers, ...strays.map((stray) => answers.filter((level) => level !== stray))];
  for (const [index, steps] of tries.entries()) {
    const isNew = index === 0 || steps.length < levels.length;
    const order = isNew && steps.length >= 3 ? orderOfScale(steps, areGrades) : undefined;
    if (order) return order;
  }
  return undefined;
}

function arrangeLevels(draft: Draft, rowsByLevel: Map<string, number>, setting: Setting): Arrangement {
  const levels = sortLevels(rowsByLevel.keys());
  if (levels.length === 2) {
    const isPresent = (level: string) => PAIRS[0][1].test(levelKey(level));
    return { type: 'binary', levels: orderOfScale(levels) ?? (isPresent(levels[0]) ? levels.toReversed() : levels) };
  }
  if (levels.length < 3 || levels.length > MOST_STEPS) return { type: 'nominal', levels };
  const order = findScale(draft, rowsByLevel, levels, setting);
  if (!order) return { type: 'nominal', levels };
  setting.findings.addColumn('plain', `Read as ordered, ${order.join(' < ')}: §.`, draft.name, ['type', 'levels']);
  const offScale = levels.filter((level) => !order.includes(level));
  if (offScale.length > 0) {
    setting.findings.addColumn(
      'notice',
      `Not on the scale, and read as missing: ${quotedList(offScale)}, in §.`,
      draft.name,
      notMissingControl(offScale),
    );
  }
  return { type: 'ordinal', levels: order };
}

/** The expected levels first, then the new ones. Spellings of an expected level are filed under it. */
function arrangeAsExpected({ expected }: Draft, groups: Map<string, string[]>, setting: Setting): Arrangement {
  const known = expected?.levels ?? [];
  const find = levelFinder(known);
  const pair = PAIRS.find(
    (sides) => known.length === 2 && sides.every((side, index) => side.test(levelKey(known[index]))),
  );
  for (const [level, spellings] of [...groups]) {
    const number = numberIn(level);
    const index =
      find(level) ??
      (number && !number.unit ? find(String(number.value)) : undefined) ??
      pair?.findIndex((side) => side.test(levelKey(level)));
    const match = known[index ?? -1];
    const isOffScale = match === undefined && expected?.type === 'ordinal' && setting.isMissing(level);
    if (match !== undefined || isOffScale) groups.delete(level);
    if (match !== undefined) groups.set(match, [...(groups.get(match) ?? []), ...spellings]);
  }
  const fresh = [...groups.keys()].filter((level) => known[find(level) ?? -1] !== level);
  return { type: expected?.type ?? 'nominal', levels: [...known, ...sortLevels(fresh)] };
}

/** `forced` columns are categories however many levels they have. */
export function categoryColumn(draft: Draft, setting: Setting, forced: boolean): Column {
  const { name, cells, counts } = draft;
  const spellings = countSpellings(draft, forced ? Infinity : MOST_SPELLINGS);
  if (!spellings) return textColumn(draft, setting);

  const gaps = [...spellings.keys()].filter((spelling) => setting.isMissing(spelling) === 'always');
  const others = [...spellings.keys()]
    .filter((spelling) => !gaps.includes(spelling))
    .map((spelling) => spelling.trim());
  for (const gap of gaps) {
    if (gap.trim() && isLevelAmong(gap.trim(), others, draft) && !setting.options.missing?.includes(gap.trim()))
      continue;
    noteMissing(setting, gap, spellings.get(gap) ?? 0);
    spellings.delete(gap);
  }
  const groups = groupSpellings(
    spellings,
    setting.options.keepSpellings === true || draft.declared?.levels !== undefined,
  );
  accountForMerges(draft, groups, setting);
  const rowsOf = (group: string[]) => group.reduce((sum, spelling) => sum + (spellings.get(spelling) ?? 0), 0);
  const { type, levels } = draft.expected
    ? arrangeAsExpected(draft, groups, setting)
    : arrangeLevels(draft, new Map(Array.from(groups, ([level, group]) => [level, rowsOf(group)])), setting);

  const places = new Map(
    levels.flatMap((level, place) => (groups.get(level) ?? []).map((spelling) => [spelling, place] as const)),
  );
  const byEntry = Float64Array.from(counts, (_, entry) => places.get(textAt(cells.entries, entry)) ?? Number.NaN);
  return { name, type, role: 'feature', levels, values: spread(cells, byEntry) };
}
