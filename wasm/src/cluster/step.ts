/**
 * | Kind | What happened | Its fields |
 * | --- | --- | --- |
 * | `stage` | A new phase or restart began. | `text` |
 * | `sample` | Work moved to a sample. | `rows`; `values[0]` is its size |
 * | `blocks` | Block-KM sorted the rows. | `rows` in order; `values` holds u, w and block number for each |
 * | `rank` | A start ordered the rows by a score. | `rows` in order, `values`; `text` names the score |
 * | `build` | BUILD added a medoid. | `entering`, `medoids`, `cost`; `rows` and the cost each would give in `values` |
 * | `start` | The starting medoids were chosen. | `medoids`; `text` says how |
 * | `assign` | Each row joined its nearest medoid or centre. | `medoids` or `centres`, `cost` |
 * | `update` | One cluster chose its medoid. | `cluster`, `leaving`, `entering`, `medoids`; members in `rows`, totals in `values` |
 * | `swap` | A swap was priced. | `leaving`, `entering`, `accepted`, the `cost` it gives, `medoids` afterwards |
 * | `move` | A crow moved, or k-means moved its centres. | `medoids` or `centres`, `cost`, `text` |
 * | `merge` | The clusters of two rows joined. | `leaving`, `entering`, height in `cost`; a row of each other cluster in `rows`, new distances in `values` |
 * | `keep` | A finished attempt was held against the best so far. | `medoids` or `centres`, `cost`, `accepted`, `text` |
 * | `finish` | The run ended. | `medoids` or `centres`, `cost` |
 */
export type StepKind =
  | 'stage'
  | 'sample'
  | 'blocks'
  | 'rank'
  | 'build'
  | 'start'
  | 'assign'
  | 'update'
  | 'swap'
  | 'move'
  | 'merge'
  | 'keep'
  | 'finish';

/** One event of a run, sent by the loop that did the work. Medoids are in the run's own order. */
export interface Step {
  kind: StepKind;
  text: string;
  medoids: number[];
  /** One scaled row a centre, end to end. */
  centres: number[];
  cost: number | null;
  cluster: number | null;
  leaving: number | null;
  entering: number | null;
  accepted: boolean;
  rows: number[];
  /** The same number of values for each of `rows`. */
  values: number[];
  /** How many rows were cut from the end of `rows` to keep the trace small. */
  omittedRows: number;
}

export interface Trace {
  steps: Step[];
  /** How many steps were left out to keep the trace small. Rejected swaps go first; `finish` is always kept. */
  omittedSteps: number;
}
