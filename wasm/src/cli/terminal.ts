import type { Hooks } from '../hooks.ts';

const REDRAW_MILLISECONDS = 100;
const SLOW_MILLISECONDS = 30_000;
const CLEAR_LINE = '\r\x1b[K';

/** A file's own control characters must not reach the terminal. */
export const printable = (text: string): string => text.replace(/\p{Cc}/gu, ' ');

export function printLines(lines: string[]): void {
  console.log(lines.map((line) => printable(line).trimEnd()).join('\n'));
}

/** Cells padded into columns. */
export function aligned(rows: string[][]): string[] {
  const widths = rows[0].map((_, column) => rows.reduce((widest, row) => Math.max(widest, row[column].length), 0));
  return rows.map((row) => row.map((cell, column) => cell.padEnd(Math.min(widths[column], 40))).join('  '));
}

export const noteLines = (notes: string[]): string[] =>
  notes.length > 0 ? ['', 'Notes', ...notes.map((note) => `- ${note}`)] : [];

/** Runs `work` with hooks that draw its progress on standard error, if that is a terminal. */
export async function withProgress<Result>(work: (hooks: Hooks) => Result | Promise<Result>): Promise<Result> {
  if (!process.stderr.isTTY) return work({});
  let drawn = performance.now();
  try {
    return await work({
      onProgress({ stage, fraction }) {
        if (performance.now() - drawn < REDRAW_MILLISECONDS) return;
        drawn = performance.now();
        process.stderr.write(`${CLEAR_LINE}${printable(stage)} ${Math.floor(100 * fraction)}%`);
      },
    });
  } finally {
    process.stderr.write(CLEAR_LINE);
  }
}

/** Hooks that also print `warning` on standard error, once, if the work goes on for long. */
export function warningIfSlow(warning: string, hooks: Hooks): Hooks {
  let due = performance.now() + SLOW_MILLISECONDS;
  return {
    ...hooks,
    onProgress(progress) {
      if (performance.now() >= due) {
        due = Infinity;
        console.error(process.stderr.isTTY ? CLEAR_LINE + warning : warning);
      }
      hooks.onProgress?.(progress);
    },
  };
}
