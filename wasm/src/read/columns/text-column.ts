import { startOf, textAt } from '../../table/packed-text.ts';
import type { Column } from '../../table/table.ts';
import { spread, textsByRow } from './collect.ts';
import { type Draft, noteMissing, type Setting } from './draft.ts';

/** A column of labels or prose, which keeps its cells and has no levels. */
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
