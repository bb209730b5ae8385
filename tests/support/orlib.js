import { readFileSync } from 'node:fs';
import { sharedPath } from './shared.js';

const wordsByLine = (name) =>
  readFileSync(sharedPath(`orlib/${name}.txt`), 'utf8')
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/\s+/));

/** Shortest paths between all vertices. `edges[a]` maps each neighbour of a to the edge's length. */
function shortestPaths(edges) {
  const size = edges.length;
  const ends = edges.map((edge) => Int32Array.from(edge.keys()));
  const lengths = edges.map((edge) => Int32Array.from(edge.values()));
  const matrix = new Float64Array(size * size).fill(Number.POSITIVE_INFINITY);
  for (let source = 0; source < size; source++) {
    const distances = matrix.subarray(source * size, (source + 1) * size);
    distances[source] = 0;
    // Dijkstra's method with a bucket for each length, since lengths are small whole numbers.
    const buckets = [[source]];
    for (let reach = 0; reach < buckets.length; reach++) {
      for (const vertex of buckets[reach] ?? []) {
        if (distances[vertex] < reach) continue;
        for (let edge = 0; edge < ends[vertex].length; edge++) {
          const end = ends[vertex][edge];
          const distance = reach + lengths[vertex][edge];
          if (distance >= distances[end]) continue;
          distances[end] = distance;
          buckets[distance] ??= [];
          buckets[distance].push(end);
        }
      }
    }
  }
  return matrix;
}

/** Beasley's 40 p-median problems from the OR-Library, each as a distance matrix with its proven least cost. */
export function* orlibProblems() {
  for (const [name, optimum] of wordsByLine('pmedopt').slice(1)) {
    const [[rows, , k], ...lines] = wordsByLine(name).map((words) => words.map(Number));
    const edges = Array.from({ length: rows }, () => new Map());
    for (const [a, b, length] of lines) {
      edges[a - 1].set(b - 1, length);
      edges[b - 1].set(a - 1, length);
    }
    yield { name, k, optimum: Number(optimum), table: { rows, columns: [], matrix: shortestPaths(edges) } };
  }
}
