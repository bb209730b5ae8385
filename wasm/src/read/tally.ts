export function tally<Item>(items: Iterable<Item>): Map<Item, number> {
  const counts = new Map<Item, number>();
  for (const item of items) addTo(counts, item, 1);
  return counts;
}

export function addTo<Item>(counts: Map<Item, number>, item: Item, count: number): void {
  counts.set(item, (counts.get(item) ?? 0) + count);
}

/** The item counted most; of several, the greatest, so that the order of rows plays no part. Needs one at least. */
export function mostCounted<Item extends string | number>(counts: Map<Item, number>): Item {
  return [...counts].reduce((a, b) => (b[1] > a[1] || (b[1] === a[1] && b[0] > a[0]) ? b : a))[0];
}

export const commonest = <Item extends string | number>(items: Iterable<Item>): Item => mostCounted(tally(items));

/** Of no values, from infinity to minus infinity. */
export function rangeOf(values: Float64Array): [low: number, high: number] {
  return [values.reduce((a, b) => Math.min(a, b), Infinity), values.reduce((a, b) => Math.max(a, b), -Infinity)];
}
