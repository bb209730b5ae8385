/** Recognising and reading a distance matrix. */
import type { Hooks } from '../../hooks.ts';
import { cellText } from '../../table/cell-text.ts';
import { levelKey } from '../../table/levels.ts';
import { numberIn } from '../../table/number-cell.ts';
import { packTexts } from '../../table/packed-text.ts';
import type { Column, Table } from '../../table/table.ts';
import { isBlank, kindOf } from '../cells/kind.ts';
import { type Grid, lineWord } from '../grid.ts';
import { decimalControl, matrixControl } from '../read-controls.ts';
import { ReadRefusal } from '../read-refusal.ts';
import type { Guess, ReadOptions } from '../reading.ts';
import { counted, numbered, quoted } from '../wording.ts';
import { titleGuess } from './layout.ts';
import { isNoDistance, type MatrixCells, matrixCells, matrixDecimal, withoutTrailingGaps } from './matrix-cells.ts';
import { onlyTriangle, type Shape, type Square, shapeOf, squareOf } from './matrix-shapes.ts';
import { tidyName, uniqueNames } from './names.ts';
import { type Line, spanOf } from './sample.ts';

const hasNumbers = ({ cells }: Line): boolean => cells.some((cell) => numberIn(cell));

/** A quick look at the first rows, which spares ordinary tables a second reading. */
function couldBeMatrix(sample: Line[]): boolean {
  const rows = sample.filter(hasNumbers);
  const spans = rows.map(({ cells }) => spanOf(cells));
  if (rows.length < 2 || rows.length > Math.max(...spans) + 3) return false;
  const isNil = (cell = '') => isNoDistance(cell) || Math.abs(numberIn(cell)?.value ?? 1) < 1e-6;
  const corner = rows.slice(1, 10);
  const hasDiagonal = [-1, 0, 1, 2, 3].some((shift) => corner.every(({ cells }, index) => isNil(cells[index + shift])));
  return hasDiagonal || spans.slice(2, 10).every((span, index) => span === spans[index + 1] - 1);
}

interface Arrangement {
  shape: Shape;
  square: Square;
  names?: string[];
  /** Whether the header repeats the rows' labels. */
  labelsAgree: boolean;
  hasLabels: boolean;
}

function arrange({ top, rows: all }: MatrixCells, hasHeader: boolean, hasLabels: boolean): Arrangement | undefined {
  const body = all.slice(Number(hasHeader));
  const isWord = (cell: string) => kindOf(cell) === 'text';
  if (body.length === 0 || (!hasHeader && top.slice(1).some(isWord))) return undefined;
  if (hasLabels ? body.some(({ first }) => isBlank(first)) : body.some(({ first }) => isWord(first))) return undefined;
  // A blank corner over a diagonal of zeros means labels, even if they are numbers.
  if (!hasHeader && !hasLabels && isBlank(top[0]) && all[1]?.numbers[1] === 0) return undefined;
  const rows = body.map(({ numbers }) => withoutTrailingGaps(numbers.subarray(Number(hasLabels))));
  const shape = shapeOf(rows);
  if (!shape || shape.size < 2) return undefined;

  const labels = hasLabels ? body.map(({ first }) => tidyName(first)) : [];
  const header = hasHeader ? top.slice(0, spanOf(top)).map(tidyName) : [];
  const keys = new Set(header.map((name) => levelKey(name).replace(/^[xv](?=\d)|\W/g, '')));
  const shared = labels.filter((name) => keys.has(levelKey(name).replace(/\W/g, ''))).length;
  const labelsAgree = shared >= Math.max(2, labels.length - 1);
  if (hasHeader && (header.length < shape.size - 1 || header.length > shape.size + 1)) return undefined;
  // A first row or column of numbers is taken for labels only where the other bears it out, or it counts the rows.
  const counts = (cells: string[]) => cells.every((cell, index) => Number(cell) === Number(cells[0]) + index);
  const areLabels = (cells: string[]) => labelsAgree || cells.some(isWord) || counts(cells.filter(Boolean));
  if (!areLabels(labels) || !areLabels(header)) return undefined;

  // A triangle without its diagonal lacks one row, whose name only the header has.
  const completed =
    shape.origin(0)[0] === 1 ? [header.at(-labels.length) ?? '', ...labels] : [...labels, header.at(-1) ?? ''];
  const names = [labels, header.slice(-shape.size), completed].find(
    (list, index) => list.length === shape.size && (index !== 1 || !hasLabels),
  );
  return { shape, square: squareOf(rows, shape), names, labelsAgree, hasLabels };
}

/** Past this share, two directions are not one distance measured twice. */
const MOST_UNEVEN = 0.25;

function isConvincing({ shape, square, labelsAgree }: Arrangement): boolean {
  if (labelsAgree) return true;
  if (shape.isPadded || square.unusable || square.uneven || square.matrix.every((distance) => distance === 0))
    return false;
  return shape.size >= (shape.name === 'full square' ? 3 : 4);
}

function matrixTable({ shape: { size }, square: { matrix }, names, hasLabels }: Arrangement, corner: string): Table {
  const typed = names ?? Array.from({ length: size }, (_, row) => `Row ${row + 1}`);
  const [labelName, ...columnNames] = uniqueNames([corner || 'Name', ...typed]);
  const distances = columnNames.map(
    (name, row): Column => ({
      name,
      type: 'numeric',
      role: 'ignored',
      values: matrix.subarray(row * size, (row + 1) * size),
    }),
  );
  const labels: Column = {
    name: labelName,
    type: 'text',
    role: 'id',
    values: new Float64Array(size),
    texts: packTexts(typed),
  };
  const columns = hasLabels ? [labels, ...distances] : names ? [...distances, labels] : distances;
  return { rows: size, columns, matrix };
}

function checkDistances({ square: { unusable, uneven }, names }: Arrangement): Guess[] {
  const between = (pair: number[]) => pair.map((row) => (names ? quoted(names[row]) : `row ${row + 1}`)).join(' and ');
  if (unusable) {
    throw new ReadRefusal(
      `The distance between ${between(unusable)} is missing, negative or infinite. Correct it, or read the file as an ordinary table.`,
      'matrix',
    );
  }
  if (!uneven) return [];
  const text = `The matrix is not symmetric: the two distances between ${between(uneven.pair)} differ.`;
  if (uneven.share > MOST_UNEVEN)
    throw new ReadRefusal(`${text} Make them equal, or read the file as an ordinary table.`, 'matrix');
  return [{ level: 'notice', text: `${text} The mean of each such pair is used.` }];
}

/** What to say of a table that was not read as a matrix, where it might have been. */
export function tableOrMatrixGuesses({ rows, columns }: Table, options: ReadOptions): Guess[] {
  const control = matrixControl(false);
  if (options.matrix === false) return [{ level: 'plain', text: 'The file is read as an ordinary table.', control }];
  const numbers = columns.filter(({ type }) => type === 'numeric' || type === 'binary');
  if (rows > 3 && numbers.length === rows && onlyTriangle(numbers.map(({ values }) => values))) {
    const text =
      'One triangle of the numbers is all zeros. Are the others distances? They are read as an ordinary table.';
    return [{ level: 'question', text, control }];
  }
  const isMirrored =
    rows > 2 &&
    columns.length === rows + 1 &&
    columns.slice(1).every(({ name }, row) => levelKey(name) === levelKey(cellText(columns[0], row)));
  const text =
    'The rows and columns have the same names, but the diagonal is not zero. Are these similarities? They are read as an ordinary table, not as distances.';
  return isMirrored ? [{ level: 'question', text, control }] : [];
}

/** The matrix that the grid holds, or undefined where it holds none and none was asked for. */
export async function readMatrix(
  grid: Grid,
  sample: Line[],
  options: ReadOptions,
  hooks: Hooks,
): Promise<{ table: Table; guesses: Guess[] } | undefined> {
  const asked = options.matrix === true;
  if (options.matrix === false || sample.length === 0 || !(asked || couldBeMatrix(sample))) return undefined;
  const firstNumbers = Math.max(0, sample.findIndex(hasNumbers));
  const decimal = matrixDecimal(sample.slice(firstNumbers), grid, options);

  // Above the first number may lie a lone label and a header; the first number may itself be a count of the rows.
  for (const start of [firstNumbers - 2, firstNumbers - 1, firstNumbers, firstNumbers + 1]) {
    if (!sample[start] || (start > firstNumbers && sample[firstNumbers].filled > 1)) continue;
    const cells = await matrixCells(grid, sample[start].line, decimal.mark, hooks);
    for (const [hasHeader, hasLabels] of cells
      ? [
          [false, false],
          [true, false],
          [true, true],
          [false, true],
        ]
      : []) {
      const found = cells && arrange(cells, hasHeader, hasLabels);
      if (!found || !(asked || isConvincing(found))) continue;
      const text = `The file is a distance matrix (${found.shape.name}) between ${counted(found.shape.size, 'row')}.`;
      const guesses: Guess[] = [
        { level: asked ? 'plain' : 'notice', text, control: matrixControl(true) },
        titleGuess(sample.slice(0, start), grid, sample[start].line - 1),
        ...checkDistances(found),
      ];
      if (cells.footnotes.length > 0) {
        guesses.push({
          level: 'notice',
          text: `Set aside as notes: ${numbered(
            lineWord(grid),
            cells.footnotes.map(({ line }) => line),
          )}.`,
        });
      }
      if (decimal.unsure) {
        const text = `Distances such as 1,234 or 1.234 can be read in two ways. The decimal mark is taken to be "${decimal.mark}".`;
        guesses.push({ level: options.decimal ? 'plain' : 'question', text, control: decimalControl(decimal.mark) });
      }
      const corner = hasHeader && hasLabels && spanOf(cells.top) > found.shape.size ? cells.top[0] : '';
      return { table: matrixTable(found, corner), guesses };
    }
  }
  if (!asked) return undefined;
  throw new ReadRefusal(
    'The file is not a distance matrix: that is a square or a triangle of numbers, with zeros on its diagonal. Correct it, or read it as an ordinary table.',
    'matrix',
  );
}
