/** Checks the working as a student would: from the numbers that it shows, and nothing else. */

const NUMBER = /\d+(\.\d+)?(e[-+]?\d+)?/g;

const INTO_JAVASCRIPT = [
  [/\{,\}/g, ''],
  [/\\mathord\{[[(]\}/g, '('],
  [/\\mathord\{[\])]\}/g, ')'],
  [/\\mathord\{\\surd\}/g, 'sqrt'],
  [/\\lvert/g, 'abs('],
  [/\\rvert/g, ')'],
  [/\\times/g, '*'],
  [/\\div/g, '/'],
  [/\\dfrac/g, ''],
  [/\}\{/g, ')/('],
  [/\\(sqrt|min|max)/g, '$1'],
  [/\{/g, '('],
  [/\}/g, ')'],
  [/\^2/g, '**TWO'],
];

const isArithmetic = (code) =>
  /\d/.test(code) && /^[-+*/(), ]*$/.test(code.replace(NUMBER, '').replace(/sqrt|abs|min|max|TWO/g, ''));
const calculate = (code) => new Function(`const { sqrt, abs, min, max } = Math, TWO = 2; return ${code}`)();

/** Half a unit in the last place that the working keeps. */
const rounding = (size) => (size >= 100_000 ? 0.005 : size >= 0.01 || size === 0 ? 0.00005 : size / 2000);

/** The value of a piece of TeX, and how far the rounding of its numbers can move it. Null if it holds any symbol. */
function evaluate(tex) {
  const code = INTO_JAVASCRIPT.reduce((text, [from, to]) => text.replace(from, to), tex);
  if (!isArithmetic(code)) return null;
  const value = calculate(code);
  const shifts = Array.from(code.matchAll(NUMBER), ({ 0: number, index }) => {
    const nudged = Number(number) + rounding(Number(number));
    return Math.abs(calculate(code.slice(0, index) + nudged + code.slice(index + number.length)) - value);
  });
  return { value, slack: sum(shifts) };
}

export const sum = (values) => values.reduce((total, value) => total + value, 0);

/** For each equals sign that has only numbers on both sides, whether it holds. */
export function equations(formula) {
  const sides = formula.split(' = ').flatMap((side) => evaluate(side) ?? []);
  return sides
    .slice(1)
    .map(({ value, slack }, at) => Math.abs(value - sides[at].value) <= 1.01 * (slack + sides[at].slack));
}

const numbersIn = (cells) => cells.filter(Number.isFinite);

/** Whether a shown number is what a calculator gets from this many other shown numbers. */
const matches = (shown, worked, terms = 1) =>
  Math.abs(shown - worked) <= 1.01 * (terms + 1) * rounding(Math.max(Math.abs(shown), 1));

function addsUp(rows) {
  const values = rows.map((cells) => cells.at(-1));
  return matches(values.pop(), sum(values), values.length);
}

function nearestAndCost({ header, rows }, power = 1) {
  const lines = rows.filter((cells) => typeof cells.at(-2) === 'string');
  const joinsNearest = (cells) => {
    const least = Math.min(...cells.slice(1, -2));
    const joined = header.findIndex((title) => title.toLowerCase() === `to ${cells.at(-2).toLowerCase()}`);
    return (
      matches(cells[joined], least) &&
      matches(cells.at(-1) ** (1 / power), least, power === 1 ? 1 : 1 + 1 / Math.max(least, 0.005))
    );
  };
  return [...lines.map(joinsNearest), addsUp(rows)];
}

function blocks({ rows }) {
  return rows.map((cells, line) => {
    const [values, [u, w, block]] = [numbersIn(cells.slice(1, -3)), cells.slice(-3)];
    const variance = sum(values.map((value) => (value - w / values.length) ** 2)) / Math.max(values.length - 1, 1);
    const [lastU, lastW, lastBlock] = rows[line - 1]?.slice(-3) ?? [-1, 0, 0];
    const follows =
      block === lastBlock ? matches(u, lastU) && matches(w, lastW) : block === lastBlock + 1 && u >= lastU - 1e-9;
    return matches(w, sum(values), values.length) && matches(u, Math.sqrt(variance), 3) && follows;
  });
}

const checks = {
  'Each row’s distance to each medoid': nearestAndCost,
  'Distances under the best of them': nearestAndCost,
  'Each row’s distance to each centre': (table) => nearestAndCost(table, 2),
  'u, w and blocks': blocks,
  'The winner’s total': ({ rows }) => [addsUp(rows)],
  'Each candidate’s total': ({ header, rows }) =>
    header.length > 2 ? rows.map((cells) => matches(cells.at(-1), sum(cells.slice(1, -1)), cells.length)) : [],
  'Swaps tried': ({ rows }) =>
    rows.map(([, , before, after, change, verdict]) => {
      const follows = verdict === 'Refused' ? change >= 0 : change <= 0;
      return Number.isNaN(before) || (matches(change, after - before, 2) && follows);
    }),
  'The medoids after each change': ({ rows }) =>
    rows.slice(1).map((cells, line) => cells.at(-1) <= rows[line].at(-1) + 1e-9),
};

/** For each line of a table that follows from its other numbers, whether it does. `rows` holds the cells. */
export const lineChecks = (table) => checks[table.title]?.(table) ?? [];
