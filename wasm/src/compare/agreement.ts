import type { Comparison, ComparisonCell } from './comparison.ts';
import { meanOf } from './spread.ts';

/** The mean adjusted Rand index between a cell's clusters and those of the other methods under its scaling. */
export function meanAgreement({ agreements }: Comparison, { method, scale }: ComparisonCell): number | null {
  const own = agreements.filter((pair) => pair.scale === scale && pair.methods.includes(method));
  const values = own.flatMap(({ ari }) => ari ?? []);
  return values.length > 0 ? meanOf(values) : null;
}
