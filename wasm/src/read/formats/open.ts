/** Tells a source's format and opens it as a grid. Decoders and the workbook reader load only when needed. */
import { Refusal } from '../../errors.ts';
import type { Hooks } from '../../hooks.ts';
import { isBlank, isValue, kindOf } from '../cells/kind.ts';
import type { Batch, Grid } from '../grid.ts';
import { checkBytes } from '../limits.ts';
import type { ReadOptions, Source } from '../reading.ts';
import { arffGrid, isArff } from './arff.ts';
import { isZip, sizeOf, sliceOf } from './bytes.ts';
import { delimitedGrid } from './delimited.ts';
import { withEncodingGuess } from './encoding-guess.ts';
import { refuseBinary, refuseOtherText } from './other-formats.ts';
import { opening, type Text, textOf } from './text.ts';

async function textGrid(decoded: Text, options: ReadOptions): Promise<Grid> {
  const { text = decoded, guess } = decoded.encoding ? withEncodingGuess(decoded, decoded.encoding, options) : {};
  const start = await opening(text);
  refuseOtherText(start.text, options.name);
  const grid = isArff(start.text) ? await arffGrid(text) : await delimitedGrid(text, start, options);
  return guess ? { ...grid, guesses: [guess, ...grid.guesses] } : grid;
}

/** The first rows are looked at twice before the table is read, so they are split once and kept. */
async function withFirstBatchKept(grid: Grid): Promise<Grid> {
  let waiting: AsyncIterator<Batch> | undefined = grid.batches()[Symbol.asyncIterator]();
  const first = await waiting.next();
  if (first.done) return grid;
  return {
    ...grid,
    async *batches() {
      yield first.value;
      const rest = waiting ?? grid.batches()[Symbol.asyncIterator]();
      if (!waiting) await rest.next();
      waiting = undefined;
      yield* { [Symbol.asyncIterator]: () => rest };
    },
  };
}

/** A CSV file opened with the wrong separator and saved again has each whole line in its first cell. */
async function unwrapped(grid: Grid, options: ReadOptions): Promise<Grid> {
  if (grid.declared || options.delimiter === '') return grid;
  for await (const { rows } of grid.batches()) {
    const lines = rows.slice(0, 50).filter((row) => !row.every(isBlank));
    if (lines.length < 2 || isValue(kindOf(lines[0][0])) || lines.some((row) => !row.slice(1).every(isBlank)))
      return grid;
    const isEverywhere = (mark: RegExp) => lines.every(([line]) => mark.test(line));
    if (![/,(?! )/, /;(?! )/, /\t/].some(isEverywhere)) return grid;
    break;
  }
  const text: Text = {
    async *pieces() {
      for await (const { rows, fraction } of grid.batches()) {
        yield {
          text: rows.map((row) => `${row.filter((cell) => cell !== '').join(grid.delimiter || ',')}\n`).join(''),
          fraction,
        };
      }
    },
  };
  const inner = await delimitedGrid(text, await opening(text), options);
  const outer = grid.guesses.filter(({ control }) => control?.kind !== 'choice' || control.option !== 'delimiter');
  return { ...inner, format: grid.format, guesses: [...outer, ...inner.guesses] };
}

async function gridOf(source: Source, options: ReadOptions, hooks: Hooks): Promise<Grid> {
  if (typeof source === 'string') {
    checkBytes(source.length);
    return textGrid(textOf(source), options);
  }
  if (!(source instanceof Blob || ArrayBuffer.isView(source))) {
    throw new Refusal("A table is read from a file's bytes (a Uint8Array or a Blob) or from its text.");
  }
  checkBytes(sizeOf(source));
  const head = await sliceOf(source, 0, 32);
  refuseBinary(head, options.name);
  if (isZip(head)) {
    const { workbookGrid } = await import('./xlsx/grid.ts');
    return workbookGrid(await sliceOf(source, 0, sizeOf(source)), options, hooks);
  }
  const { decode } = await import('./decode.ts');
  return textGrid(await decode(source, options), options);
}

export async function openGrid(source: Source, options: ReadOptions, hooks: Hooks): Promise<Grid> {
  return unwrapped(await withFirstBatchKept(await gridOf(source, options, hooks)), options);
}
