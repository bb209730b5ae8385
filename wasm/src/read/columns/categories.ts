/** A column of words as levels, or as text where there are too many. */
import { levelFinder, levelKey, sortLevels } from '../../table/levels.ts';
import { startOf, textAt } from '../../table/packed-text.ts';
import type { Column } from '../../table/table.ts';
import { numberIn } from '../cells/number.ts';
import { notMissingControl } from '../controls.ts';
import { addTo, mostCounted } from '../tally.ts';
import { quoted, quotedList } from '../wording.ts';
import { spread, textsByRow } from './collect.ts';
import { type Draft, noteMissing, type Setting } from './draft.ts';
import { wordsOf } from './name-hints.ts';
import { MOST_STEPS, orderOfScale } from './scales.ts';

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

/** Two answers, each in several spellings. The first is the absent one. */
const PAIRS = [
  [
    /^(?:no|n|false|0|nein|non|tidak|não|nee|falsch|faux|off|absent|negative|-)$/,
    /^(?:yes|y|true|1|ja|oui|ya|s[ií]|sim|wahr|vrai|on|present|positive|\+)$/,
  ],
  [/^(?:f|female)$/, /^(?:m|male)$/],
];

/** Groups the spellings that are one level, each group under its commonest spelling. */
function groupSpellings(spellings: Map<string, number>, exact: boolean): Map<string, string[]> {
  const keys = Array.from(spellings.keys(), (spelling) => levelKey(spelling).replace(/(?<=\p{L}{2})\.$/u, ''));
  const pair = PAIRS.find(
    (sides) =>
      keys.every((key) => sides.some((side) => side.test(key))) &&
      sides.every((side) => keys.some((key) => side.test(key))),
  );
  const groups = new Map<string, Map<string, number>>();
  for (const [index, [spelling, count]] of [...spellings].entries()) {
    const key = exact ? spelling : pair ? String(pair[1].test(keys[index])) : keys[index];
    groups.set(key, (groups.get(key) ?? new Map<string, number>()).set(spelling, count));
  }
  const tidy = (spelling: string) => (exact ? spelling : spelling.replace(/\s+/g, ' ').trim().normalize());
  return new Map(Array.from(groups.values(), (group) => [tidy(mostCounted(group)), [...group.keys()]]));
}

interface Arrangement {
  type: Column['type'];
  levels: string[];
}

function arrangeLevels(draft: Draft, found: string[], setting: Setting): Arrangement {
  const levels = sortLevels(found);
  if (levels.length === 2) {
    const isPresent = (level: string) => PAIRS[0][1].test(levelKey(level));
    return { type: 'binary', levels: orderOfScale(levels) ?? (isPresent(levels[0]) ? levels.toReversed() : levels) };
  }
  if (levels.length < 3 || levels.length > MOST_STEPS) return { type: 'nominal', levels };
  const areGrades = wordsOf(draft.ownName).includes('grade');
  const onScale = levels.filter((level) => !setting.isMissing(level) || /^none$/i.test(level));
  const order =
    orderOfScale(levels, areGrades) ??
    (onScale.length >= 3 && onScale.length < levels.length ? orderOfScale(onScale, areGrades) : undefined);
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

function accountForMerges({ name }: Draft, groups: Map<string, string[]>, { findings }: Setting): void {
  const merged = [...groups].filter(([, spellings]) => spellings.length > 1);
  if (merged.length === 0) return;
  const [level, spellings] = merged[0];
  const others = new Set(spellings.map((spelling) => spelling.trim()).filter((spelling) => spelling !== level));
  const example =
    others.size > 0
      ? `${quoted(level)} takes in ${quotedList([...others].sort())}`
      : `${quoted(level)} with and without spaces`;
  const more = merged.length > 1 ? `; likewise ${quotedList(merged.slice(1).map(([each]) => each))}` : '';
  const control = { kind: 'switch', option: 'keepSpellings', value: false } as const;
  findings.add('notice', `In ${quoted(name)}, several spellings are one level: ${example}${more}.`, control);
}

export function textColumn({ name, cells, counts }: Draft, setting: Setting): Column {
  const { entries } = cells;
  const byEntry = new Float64Array(counts.length);
  let isTidy = !cells.codes;
  for (let entry = 0; entry < counts.length; entry++) {
    const from = startOf(entries, entry);
    const to = entries.ends[entry];
    isTidy &&= from === to || (entries.text[from] !== ' ' && entries.text[to - 1] !== ' ');
    // No spelling of a missing cell ends in a digit, and most identifiers do.
    if (to > from && entries.text[to - 1] >= '0' && entries.text[to - 1] <= '9') continue;
    if (setting.isMissing(textAt(entries, entry)) !== 'always') continue;
    byEntry[entry] = Number.NaN;
    isTidy &&= from === to;
    noteMissing(setting, textAt(entries, entry), counts[entry]);
  }
  const values = spread(cells, byEntry);
  return {
    name,
    type: 'text',
    role: 'ignored',
    values,
    texts: isTidy ? entries : textsByRow(cells, (row) => Number.isNaN(values[row])),
  };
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
  const { type, levels } = draft.expected
    ? arrangeAsExpected(draft, groups, setting)
    : arrangeLevels(draft, [...groups.keys()], setting);

  const places = new Map(
    levels.flatMap((level, place) => (groups.get(level) ?? []).map((spelling) => [spelling, place] as const)),
  );
  const byEntry = Float64Array.from(counts, (_, entry) => places.get(textAt(cells.entries, entry)) ?? Number.NaN);
  return { name, type, role: 'feature', levels, values: spread(cells, byEntry) };
}
