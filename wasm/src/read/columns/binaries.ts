/** Columns that are a yes or a no without saying so: 0 and 1, or a tick and a blank. */
import { levelKey } from '../../table/levels.ts';
import { textAt } from '../../table/packed-text.ts';
import type { Column } from '../../table/table.ts';
import { isBlank } from '../cells/kind.ts';
import { cellAt } from './collect.ts';
import type { Draft, Setting } from './draft.ts';
import { wordsOf } from './name-hints.ts';
import type { Typed } from './roles.ts';

const FAMILY = { fewest: 8, mostBinary: 0.2 };

/** 0 and 1 are a yes and a no, except in a series of measurements, such as pixels, of which a few stay low. */
export function makeBinaries(all: Typed[], excluded: number[]): void {
  const isZeroOne = ({ column, present }: Typed) =>
    column.type === 'numeric' &&
    present.every((value) => value === 0 || value === 1) &&
    present.includes(0) &&
    present.includes(1);
  if (!all.some(isZeroOne)) return;
  const familyOf = ({ draft }: Typed) =>
    /\d/.test(draft.ownName) || draft.ownName === '' ? wordsOf(draft.ownName.replace(/\d/g, '')).join() : draft.name;
  const families = new Map<string, { size: number; binary: Typed[] }>();
  for (const typed of all.filter(({ column }) => column.type === 'numeric')) {
    const stem = familyOf(typed);
    const family = families.get(stem) ?? { size: 0, binary: [] };
    family.size++;
    if (!typed.draft.expected && !typed.draft.declared && isZeroOne(typed)) family.binary.push(typed);
    families.set(stem, family);
  }
  for (const [stem, { size, binary }] of families) {
    if (size >= FAMILY.fewest * (stem.length > 1 ? 1 : 4) && binary.length <= size * FAMILY.mostBinary) continue;
    for (const typed of binary) {
      const { name, role, values } = typed.column;
      for (const row of excluded) if (values[row] !== 0 && values[row] !== 1) values[row] = Number.NaN;
      typed.column = { name, type: 'binary', role, values, levels: ['0', '1'] };
    }
  }
}

const UNTICKED = '(blank)';
const TICK = /^(?:x|[✓✔☑√]\ufe0f?|checked|selected|yes|y|true|1)$/;

/** A tick is a mark, or the answer that the column is named after, as survey tools export a box. */
function tickIn({ cells: { entries, codes }, counts, name, ownName }: Draft): string | undefined {
  if (!codes || counts.length > 6) return undefined;
  const typed = Array.from(counts.keys(), (entry) => textAt(entries, entry).trim()).filter(
    (_, entry) => counts[entry] > 0,
  );
  const [tick, ...others] = typed.filter(Boolean).sort();
  if (!tick || !typed.includes('') || others.some((other) => levelKey(other) !== levelKey(tick))) return undefined;
  const isNamedAfter =
    tick.length > 1 &&
    [name, ownName].some((each) => `${wordsOf(each).join(' ')}|`.includes(`${wordsOf(tick).join(' ')}|`)) &&
    /\p{L}/u.test(tick);
  return TICK.test(levelKey(tick)) || isNamedAfter ? tick : undefined;
}

/** The column with its blank cells as a level, where it holds ticks. Read as missing, they would tell no rows apart. */
export function readTicks(draft: Draft, column: Column, { findings }: Setting): Column {
  const { cells, name, expected, declared, ownName } = draft;
  const isUnticked = (row: number) => isBlank(cellAt(cells, row));
  if (expected?.levels?.[0] === UNTICKED)
    return { ...column, values: column.values.map((value, row) => (isUnticked(row) ? 0 : value)) };
  const tick = expected || declared || ownName === '' ? undefined : tickIn(draft);
  if (!tick) return column;
  const values = column.values.map((_, row) => Number(!isUnticked(row)));
  // A constant column with a gap or two is no box.
  if (values.filter((value) => value === 0).length < Math.max(2, values.length / 10)) return column;
  findings.addColumn('notice', 'A blank cell is read as a box that was not ticked in §.', name, ['role']);
  return { name, type: 'binary', role: 'feature', levels: [UNTICKED, tick], values };
}
