/**
 * New numbers for the k clusters of `labels`, so that each takes the colour of the cluster in `reference` that it
 * overlaps most. Two pictures of the same rows then differ only where the clusters do.
 */
export function matchClusters(labels: ArrayLike<number>, reference: ArrayLike<number>, k: number): number[] {
  const overlaps = new Array<number>(k * k).fill(0);
  for (let row = 0; row < labels.length; row++) {
    if (labels[row] >= 0 && reference[row] >= 0 && reference[row] < k) overlaps[labels[row] * k + reference[row]]++;
  }
  const numbers = new Array<number>(k).fill(-1);
  for (const pair of [...overlaps.keys()].sort((a, b) => overlaps[b] - overlaps[a])) {
    const cluster = Math.floor(pair / k);
    if (numbers[cluster] < 0 && !numbers.includes(pair % k)) numbers[cluster] = pair % k;
  }
  return numbers;
}
