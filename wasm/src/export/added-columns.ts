import type { SheetCell } from './sheet.ts';

/** What is known of each row. A `Clustering` and a `Prediction` both have the first two. */
export interface RowResults {
  labels: Int32Array;
  distances: Float64Array;
  /** From `Scores`. Null, as for one cluster, gives an empty column. */
  silhouettes?: Float64Array | null;
  /** One for each cluster. */
  names?: string[];
  /** A remark on some of the rows, as `predictionResults` gives. */
  flags?: Map<number, string>;
}

export interface AddedColumn {
  name: string;
  cell(row: number): SheetCell;
}

/** Enough digits to check a sum, without the noise of binary fractions. */
const tidy = (value: number) => Number(value.toPrecision(12));

/** A row that was left out has empty cells. */
export function addedColumns({ labels, distances, silhouettes, names, flags }: RowResults): AddedColumn[] {
  const column = (name: string, cell: AddedColumn['cell']): AddedColumn => ({
    name,
    cell: (row) => (labels[row] < 0 ? null : cell(row)),
  });
  return [
    column('cluster', (row) => labels[row] + 1),
    names && column('cluster_name', (row) => names[labels[row]]),
    column('distance', (row) => tidy(distances[row])),
    silhouettes === undefined ? undefined : column('silhouette', (row) => silhouettes && tidy(silhouettes[row])),
    flags && { name: 'flag', cell: (row: number) => flags.get(row) ?? null },
  ].filter((added) => added !== undefined);
}
