/** How the first medoids are chosen. */
import type { RemoteLab } from '../../engine/tasks.ts';
import { total } from '../../ui/total.ts';
import { capital, inWords } from '../../ui/words.ts';
import { bracketed, figure, leftOut, series, tex } from '../figures.ts';
import { medoidHubs, picture } from '../pictures.ts';
import { firstRows, MOST_LINES, type Run, scaledRow } from '../run.ts';
import type { Working } from '../slide.ts';
import { measure } from './assign.ts';
import { centresTable } from './centres.ts';
import { distanceRows } from './distances.ts';
import type { Teller } from './teller.ts';

export const tellStart: Teller = (_, run, { at }) => {
  const { medoids, centres, text } = run.steps[at];
  const noun = run.method.family === 'means' ? 'centre' : 'medoid';
  const subject = medoids.length === 1 ? `${noun} is` : `${noun}s are`;
  return {
    title: `Choose the starting ${noun}${medoids.length === 1 ? '' : 's'}`,
    text: `The starting ${subject} ${inWords(medoids.map(run.name))}: ${text}.`,
    formulas: [`\\text{${noun}s} = ${bracketed(series(medoids.map(run.symbol), ','), ['\\{', '\\}'])}`],
    panels: [picture(run, 'The start', { hubs: medoidHubs(run, medoids) })],
    working: centres.length > 0 ? [centresTable(run, centres)] : [],
  };
};

function scoresTable(run: Run, at: number, title: string, score: string, chosen: number[]): Working {
  const { rows, values, omittedRows } = run.steps[at];
  return {
    kind: 'table',
    title,
    caption: (run.barred + leftOut(rows.length, rows.length + omittedRows, 'row')).trim(),
    header: ['Row', score],
    lines: rows.map((row, index) => ({ cells: [capital(run.name(row)), values[index]], marked: chosen.includes(row) })),
  };
}

function purityOf(run: Run, row: number) {
  const cells = scaledRow(run, row).filter((cell) => !Number.isNaN(cell));
  const share = total(cells) > 0 ? ` = ${tex(Math.max(...cells))} \\div ${bracketed(series(cells.map(tex)))}` : '';
  return {
    rule: 'A row’s purity is its largest scaled value as a share of its sum.',
    formula: `{\\text{purity}(${run.symbol(row)})}${share}`,
    working: [],
  };
}

async function centralityOf(lab: RemoteLab, run: Run, row: number) {
  const rule =
    'Each row shares out 1 among all the rows, in proportion to their distances from it. A row’s v is what it collects, so a central row has a small v.';
  const name = `v_{${run.symbol(row)}}`;
  if (run.scaled.rows.length > MOST_LINES) {
    return { rule, formula: `${name} = \\sum_i \\dfrac{d(i, ${run.symbol(row)})}{\\sum_l d(i, l)}`, working: [] };
  }
  const rows = firstRows(run);
  const shares = (await distanceRows(lab, run, rows, rows)).map((line) => [line[rows.indexOf(row)], total(line)]);
  const table: Working = {
    kind: 'table',
    title: 'The shares that make up the least v',
    header: ['Row', `To ${run.plane.tag(row)}`, 'To all rows', 'Share'],
    lines: shares.map(([part, all], index) => ({ cells: [capital(run.name(rows[index])), part, all, part / all] })),
  };
  const terms = shares.map(([part, all]) => `\\dfrac{${tex(part)}}{${tex(all)}}`);
  return { rule, formula: `${name} = ${series(terms)}`, working: [table] };
}

export const tellRank: Teller = async (lab, run, { at }) => {
  const { rows, values, text: score } = run.steps[at];
  const chosen = run.steps[at + 1]?.medoids ?? [];
  const { rule, formula, working } = score === 'v' ? await centralityOf(lab, run, rows[0]) : purityOf(run, rows[0]);
  return {
    title: `Sort the rows by ${score}`,
    text: `${rule} The lowest, ${figure(values[0])}, belongs to ${run.name(rows[0])}.`,
    formulas: [`${formula} = ${tex(values[0])}`],
    panels: [picture(run, 'The rows that will start the search', { ringed: chosen })],
    working: [scoresTable(run, at, `The rows by ${score}`, score, chosen), ...working],
  };
};

export const tellBuild: Teller = async (lab, run, { at }) => {
  const { medoids } = run.steps[at];
  const added = medoids[medoids.length - 1];
  const { scope, cost, formulas, panels, working } = await measure(lab, run, at, 'The medoids so far');
  const test =
    medoids.length === 1 ? 'as the only medoid' : `as a medoid beside ${inWords(medoids.slice(0, -1).map(run.name))}`;
  const candidates = scoresTable(run, at, 'Each candidate’s cost', 'Cost if added', [added]);
  if (scope.count > MOST_LINES) {
    candidates.caption =
      `${run.barred}${leftOut(candidates.lines.length, scope.count, 'row')} They are the most promising.`.trim();
  }
  return {
    title: `Build medoid ${medoids.length}`,
    text: `Each row is tried ${test}. The cheapest is ${run.name(added)}, at a cost of ${figure(cost)}.${scope.note}`,
    formulas,
    panels: [{ ...panels[0], ringed: [added] }],
    working: [candidates, ...working],
  };
};
