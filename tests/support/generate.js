/** A seeded source of numbers in [0, 1). */
function uniforms(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return (Math.imul(state ^ (state >>> 15), 2246822519) >>> 0) / 2 ** 32;
  };
}

const LEVELS = ['north', 'south', 'east', 'west', 'coast', 'hills'];

/** A table of overlapping groups as CSV. `distinct` limits how many different rows there are. */
export function generateCsv({ rows, numeric = 0, nominal = 0, groups = 6, gaps = 0, distinct = rows, truth = false }) {
  const uniform = uniforms(rows + numeric);
  const normal = () => Math.sqrt(-2 * Math.log(1 - uniform())) * Math.cos(2 * Math.PI * uniform());
  const level = () => LEVELS[Math.floor(uniform() * LEVELS.length)];
  const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));
  const centres = many(groups, () => ({ numbers: many(numeric, () => 6 * uniform()), levels: many(nominal, level) }));

  const lines = many(distinct, () => {
    const group = Math.floor(uniform() * groups);
    const { numbers, levels } = centres[group];
    const cells = [
      ...numbers.map((centre) => (centre + normal()).toFixed(4)),
      ...levels.map((usual) => (groups > 1 && uniform() < 0.7 ? usual : level())),
    ];
    return [...cells.map((cell) => (uniform() < gaps ? '' : cell)), ...(truth ? [group] : [])].join(',');
  });
  while (lines.length < rows) lines.push(lines[Math.floor(uniform() * distinct)]);
  const header = [...many(numeric, (i) => `x${i}`), ...many(nominal, (i) => `c${i}`), ...(truth ? ['class'] : [])];
  return `${header.join(',')}\n${lines.join('\n')}\n`;
}
