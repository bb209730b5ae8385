import { execFileSync } from 'node:child_process';
import { createLab } from 'medoidlab';
import { expect, test } from 'vitest';

// `npm test` builds this program before it runs these tests.
const cases = JSON.parse(execFileSync('build/native/tests/core/native_results'));

test.each([1, 3])('WebAssembly on %i threads equals the native core, bit for bit', async (threads) => {
  const lab = await createLab({ threads });
  for (const { rows, columns, runs } of cases) {
    const typed = columns.map((column) => ({ ...column, values: Float64Array.from(column.values, (v) => v ?? NaN) }));
    for (const { settings, cost, labels } of runs) {
      const result = lab.cluster({ rows, columns: typed }, settings);
      expect({ cost: result.cost, labels: [...result.labels] }, JSON.stringify(settings)).toEqual({ cost, labels });
    }
  }
  lab.close();
});
