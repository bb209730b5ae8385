/** A seeded table of `groups` separate blobs, with a nominal column that follows the blob. */
export function blobs({ rows, groups = 4, columns = 2, spread = 1 }) {
  let state = 1;
  const random = () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
  const lines = [[...Array.from({ length: columns }, (_, column) => `x${column + 1}`), 'region'].join()];
  for (let row = 0; row < rows; row++) {
    const group = row % groups;
    const centre = (column) => 10 * ((group * (column + 1)) % groups);
    const values = Array.from({ length: columns }, (_, column) => (centre(column) + spread * random()).toFixed(3));
    lines.push([...values, `region ${'ABCDEFGHIJ'[group]}`].join());
  }
  return lines.join('\n');
}
