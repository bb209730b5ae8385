import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { createLab, editTable, modelText, openModel, predictionResults, Refusal, readTable } from 'medoidlab';
import { afterAll, expect, test } from 'vitest';

const lab = await createLab();
afterAll(() => lab.close());

const catalogue = lab.catalogue();
const METHODS = catalogue.methods
  .filter(({ family }) => family !== 'hierarchy')
  .map(({ name, takes }) => [name, takes]);

/** Clusters a file, and gives a function that assigns other files by its model, saved and opened again. */
async function train(source, settings, { edits, readOptions, names } = {}) {
  const { table: asRead } = await readTable(source, readOptions);
  const table = editTable(asRead, edits);
  const clustering = lab.cluster(table, settings);
  const model = await openModel(
    modelText(lab.model(table, clustering, { asRead: asRead.columns, readOptions, names })),
  );
  const predict = async (rows) => lab.predict(model, (await readTable(rows, model.readOptions)).table);
  return { clustering, model, predict };
}

/** Few distinct values, so that distances tie everywhere. */
function smallTables(types) {
  const cells = (rows, levels) =>
    fc.array(fc.option(fc.nat(levels - 1), { nil: Number.NaN, freq: 6 }), { minLength: rows, maxLength: rows });
  const column = (rows) =>
    fc
      .tuple(fc.constantFrom(...types), fc.boolean(), fc.constantFrom(1, 2, 0.3))
      .chain(([type, asymmetric, weight]) => {
        const levels = type === 'binary' ? ['no', 'yes'] : ['a', 'b', 'c', 'd'];
        const described = type === 'numeric' ? {} : { levels, asymmetric: asymmetric && type === 'binary' };
        const step = type === 'numeric' ? 0.1 : 1;
        return cells(rows, levels.length).map((values) => ({
          type,
          role: 'feature',
          weight,
          values: Float64Array.from(values, (value) => value * step),
          ...described,
        }));
      });
  return fc
    .integer({ min: 12, max: 40 })
    .chain((rows) =>
      fc
        .array(column(rows), { minLength: 2, maxLength: 4 })
        .map((columns) => ({ rows, columns: columns.map((made, index) => ({ ...made, name: `x${index}` })) })),
    );
}

function unlessRefused(work) {
  try {
    return work();
  } catch (error) {
    fc.pre(!(error instanceof Refusal));
    throw error;
  }
}

test.each(METHODS)('%s: the training rows get their own labels, through gaps and ties', async (method, takes) => {
  const anyOf = (choices) => fc.constantFrom(...choices.map(({ name }) => name));
  const settings = fc.record({
    k: fc.integer({ min: 1, max: 5 }),
    scale: anyOf(catalogue.scales),
    distance: method === 'kmeans' ? fc.constant('euclidean') : anyOf(catalogue.distances),
    missing: fc.constantFrom('keep', 'drop'),
    medoids: fc.constantFrom('fullest', 'any'),
  });
  const tables = smallTables(takes === 'numbers' ? ['numeric'] : ['numeric', 'ordinal', 'nominal', 'binary']);
  const property = fc.asyncProperty(tables, settings, async (table, chosen) => {
    const clustering = unlessRefused(() => lab.cluster(table, { ...chosen, method }));
    const model = await openModel(modelText(lab.model(table, clustering)));
    expect(lab.predict(model, table).labels).toEqual(clustering.labels);
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});

test.each(METHODS)('%s: so does a real file with gaps, when it is read again', async (method, takes) => {
  const penguins = readFileSync('web/examples/penguins.csv');
  const words = { columns: { island: { role: 'ignored' }, sex: { role: 'ignored' } } };
  const { clustering, predict } = await train(penguins, { k: 3, method }, { edits: takes === 'numbers' ? words : {} });
  expect((await predict(penguins)).labels).toEqual(clustering.labels);
});

test.each(catalogue.scales.map(({ name }) => name))('under %s, new rows are scaled as fitted', async (scale) => {
  const { clustering, predict } = await train('x\n0\n1\n9\n10\n', { k: 2, scale, distance: 'manhattan' });
  const high = clustering.labels[3];
  const { labels, far } = await predict('x\n8\n1000\n');
  expect([...labels]).toEqual([high, high]);
  expect(far).toEqual([1]);
});

const SHOPS = `name,Sales,kind,rating,zone
Ash,1.5,corner,low,1
Birch,2.5,corner,low,1
Cedar,3.5,corner,medium,3
Elm,21.5,mall,high,2
Fir,22.5,mall,high,2
Oak,24.5,mall,medium,2
`;

const shops = await train(SHOPS, { k: 2 }, { edits: { columns: { zone: { type: 'nominal' } } } });
const [corner, mall] = [shops.clustering.labels[0], shops.clustering.labels[3]];

test.each([
  ['in another order, with others among them', 'zone,till,rating,kind,Sales\n2,7,high,mall,22\n1,7,low,corner,2\n'],
  ['in another case and dialect', 'SALES;Kind;Rating ;zone\n22,5;Mall;HIGH;2\n2,5;corner ;Low;1\n'],
])('columns match by name: %s', async (_, rows) => {
  expect(await shops.predict(rows)).toMatchObject({ labels: Int32Array.of(mall, corner), far: [], unseen: [] });
});

test('a single row is read as the training file was', async () => {
  const { labels, distances } = await shops.predict('Sales,kind,rating,zone\n3.5,corner,medium,3\n');
  expect([labels[0], distances[0]]).toEqual([corner, shops.clustering.distances[2]]);
});

test('missing columns are named', async () => {
  await expect(shops.predict('Sales,zone\n1,1\n2,2\n')).rejects.toThrow('lacks the columns "kind" and "rating"');
});

test('unseen levels are flagged and still assigned, and a row with no usable cell is left out', async () => {
  const prediction = await shops.predict(
    'name,Sales,kind,rating,zone\nA,22,kiosk,high,2\nB,2,corner,superb,1\nC,2,corner,low,9\nD,,,,\n',
  );
  expect([...prediction.labels]).toEqual([mall, corner, corner, -1]);
  expect(prediction.unseen).toEqual([
    { column: 'kind', levels: ['kiosk'], rows: [0] },
    { column: 'rating', levels: ['superb'], rows: [1] },
    { column: 'zone', levels: ['9'], rows: [2] },
  ]);
  expect(predictionResults(prediction, shops.model).flags.get(0)).toContain('unseen level in kind');
  expect(prediction.notes.at(-1).text).toMatch(/^Left out 1 row.*row 4/);
});

test('a model keeps the spellings of a missing cell, and the meaning of 1,234', async () => {
  const file = 'x;y\n1,5;1\n2,25;-1\n3,5;2\n9,5;8\n9,75;9\n';
  const { clustering, predict } = await train(file, { k: 2 }, { readOptions: { missing: ['-1'] } });
  expect((await predict(file)).distances).toEqual(clustering.distances);
  expect((await predict('x;y\n1,234;-1\n')).labels[0]).toBe(clustering.labels[0]);
});

test('a distance matrix gives no model, and says why', async () => {
  const table = { rows: 3, columns: [], matrix: Float64Array.of(0, 1, 5, 1, 0, 4, 5, 4, 0) };
  expect(() => lab.model(table, lab.cluster(table, { k: 2 }))).toThrow('distance matrix has no columns');
});
