export interface Spread {
  mean: number;
  /** The sample standard deviation. */
  deviation: number;
  min: number;
  max: number;
}

export const meanOf = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

/** Of two values or more. */
export function spreadOf(values: number[]): Spread {
  const mean = meanOf(values);
  const squares = values.reduce((sum, value) => sum + (value - mean) ** 2, 0);
  const [min, max] = [Math.min(...values), Math.max(...values)];
  return { mean, deviation: Math.sqrt(squares / (values.length - 1)), min, max };
}
