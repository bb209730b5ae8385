export const median = (numbers) => numbers.toSorted((a, b) => a - b)[Math.floor((numbers.length - 1) / 2)];

export const mean = (numbers) => numbers.reduce((sum, number) => sum + number) / numbers.length;

export const milliseconds = (seconds) => (1000 * seconds).toFixed(seconds < 0.1 ? 1 : 0);

export const verdict = (met) => (met ? 'met' : 'MISSED');

export const printRow = (cells) => console.log(`| ${cells.join(' | ')} |`);

/** Starts a Markdown table. */
export function printHeader(title, cells) {
  console.log(`\n### ${title}\n`);
  printRow(cells);
  printRow(cells.map(() => '---'));
}

export async function timed(work) {
  const start = performance.now();
  const value = await work();
  return { value, seconds: (performance.now() - start) / 1000 };
}
