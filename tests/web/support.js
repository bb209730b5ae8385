import * as library from 'medoidlab';
import temml from 'temml';
import { expect } from 'vitest';
import { equations, lineChecks } from '../support/calculator.js';

/** What the page's tasks call in a worker, here in the test's own thread. */
export const lab = { ...library, ...(await library.createLab({ threads: 1 })) };

export const read = async (csv) => (await library.readTable(csv)).table;

/** A slide has words and something to look at, and its sums are right. Returns a mark for each sum checked. */
export function expectSound({ title, text, formulas = [], panels, working = [] }) {
  expect([title, text, ...formulas].join('\n')).not.toMatch(/undefined|NaN|null|Infinity|–| {2}|^ /m);
  expect(panels, title).not.toHaveLength(0);
  const checked = formulas.map((formula) => {
    temml.renderToString(formula, { throwOnError: true });
    return [formula, equations(formula)];
  });
  for (const table of [...panels, ...working].filter(({ kind }) => kind === 'table')) {
    const rows = table.lines.map(({ cells }) => cells);
    checked.push([`${table.title}\n${rows.slice(0, 30).join('\n')}`, lineChecks({ ...table, rows })]);
  }
  for (const [what, marks] of checked) expect(marks, `${title}: ${what}`).not.toContain(false);
  return checked.flatMap(([, marks]) => marks);
}
