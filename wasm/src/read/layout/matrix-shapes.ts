/** The ways in which a square of distances is written down. */

/** A row's cells after its label: NaN where blank, with the blanks at the end cut off. */
export type MatrixRow = Float64Array;

export interface Shape {
  name: string;
  size: number;
  /** Whether the other triangle is written as zeros. */
  isPadded?: boolean;
  /** Where a row's first cell belongs in the square. */
  origin(row: number): [row: number, column: number];
}

const countFilled = (row: MatrixRow): number => row.reduce((count, value) => count + Number(!Number.isNaN(value)), 0);
const isNil = (value: number | undefined): boolean => !(Math.abs(value ?? 0) > 1e-6);

function everyRow(rows: MatrixRow[], test: (row: MatrixRow, index: number, filled: number) => boolean): boolean {
  return rows.every((row, index) => test(row, index, countFilled(row)));
}

/** A program that fills in one triangle of a square leaves zeros in the other. Names the one that it filled. */
export function onlyTriangle(rows: MatrixRow[]): string | undefined {
  const isNilOn = (side: number) =>
    rows.every((row, i) => row.length === rows.length && row.every((value, j) => (j - i) * side < 0 || value === 0));
  return isNilOn(1) ? 'lower triangle' : isNilOn(-1) ? 'upper triangle' : undefined;
}

/** The shape that these rows have, if any. A full square may still have gaps or be asymmetric. */
export function shapeOf(rows: MatrixRow[]): Shape | undefined {
  const n = rows.length;
  const inPlace = (row: number): [number, number] => [row, 0];
  if (
    everyRow(
      rows,
      (row, i, filled) => row.length <= i + 1 && filled >= i && isNil(row[i]) && !Number.isNaN(row[i - 1] ?? 0),
    )
  ) {
    return { name: 'lower triangle', size: n, origin: inPlace };
  }
  if (everyRow(rows, (row, i, filled) => row.length === i + 1 && filled === i + 1)) {
    return { name: 'lower triangle', size: n + 1, origin: (row) => [row + 1, 0] };
  }
  const isUpper = (row: MatrixRow, i: number, size: number) =>
    row.length <= size && countFilled(row.subarray(0, i)) === 0 && countFilled(row.subarray(i + 1)) === size - i - 1;
  for (const size of [n, n + 1]) {
    if (everyRow(rows, (row, i) => isUpper(row, i, size) && isNil(row[i])))
      return { name: 'upper triangle', size, origin: inPlace };
  }
  if (everyRow(rows, (row, i, filled) => filled === n - i && row.length === n - i && isNil(row[0]))) {
    return { name: 'upper triangle', size: n, origin: (row) => [row, row] };
  }
  for (const indent of [0, 1]) {
    if (
      everyRow(
        rows,
        (row, i, filled) =>
          filled === n - i && row.length === n - i * (1 - indent) && countFilled(row.subarray(i * indent)) === filled,
      )
    ) {
      return { name: 'upper triangle', size: n + 1, origin: (row) => [row, indent ? 1 : row + 1] };
    }
  }
  const filled = n > 2 ? onlyTriangle(rows) : undefined;
  if (filled) return { name: filled, size: n, origin: inPlace, isPadded: true };
  const isSquare = rows.filter((row) => row.length === n).length * 2 >= n;
  if (isSquare && everyRow(rows, (row, i) => row.length <= n && isNil(row[i]))) {
    return { name: 'full square', size: n, origin: inPlace };
  }
  return undefined;
}

export interface Square {
  matrix: Float64Array;
  /** The first pair with no distance, or a negative one. */
  unusable?: [number, number];
  /** The pair whose two distances differ most, and by what share of the larger. */
  uneven?: { pair: [number, number]; share: number };
}

/** Lays the rows out as a symmetric square. Where both directions are given, it holds their mean. */
export function squareOf(rows: MatrixRow[], { size, origin, isPadded }: Shape): Square {
  const matrix = new Float64Array(size * size).fill(Number.NaN);
  for (const [index, cells] of rows.entries()) {
    const [row, column] = origin(index);
    matrix.set(cells, row * size + column);
  }
  const square: Square = { matrix };
  for (let i = 0; i < size; i++) {
    matrix[i * size + i] = 0;
    for (let j = 0; j < i; j++) {
      const [below, above] = [matrix[i * size + j], matrix[j * size + i]];
      const lower = isPadded ? below + above : below;
      const upper = isPadded ? lower : above;
      const distance = Number.isNaN(lower) ? upper : Number.isNaN(upper) ? lower : lower + (upper - lower) / 2;
      if (!Number.isFinite(distance) || lower < 0 || upper < 0) square.unusable ??= [j, i];
      const share = Math.abs(lower - upper) / Math.max(lower, upper);
      if (share > (square.uneven?.share ?? 1e-6)) square.uneven = { pair: [j, i], share };
      matrix[i * size + j] = distance;
      matrix[j * size + i] = distance;
    }
  }
  return square;
}
