/** The most rows that `lab.bound` takes. */
export const MOST_BOUND_ROWS = 5000;

/** How far a clustering can be from the best possible one with the same k, distance and rule for medoids. */
export interface Bound {
  /** No choice of medoids among the allowed rows costs less than this. */
  bound: number;
  /** The cost is at most this share above the best possible: (cost − bound) / bound, or 0 if proven best. */
  gap: number;
  /** No other medoids cost less, beyond one part in a billion for rounding. */
  proven: boolean;
  /** For users: "These are the best possible medoids" or "Within 0.3% of the best possible". */
  sentence: string;
}
