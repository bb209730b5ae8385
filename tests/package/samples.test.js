// What users have saved must open in every later release. Add samples for a new version; never change these.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createLab, editTable, openLink, openModel, openSaved, readTable } from 'medoidlab';
import { afterAll, expect, test } from 'vitest';

const lab = await createLab();
afterAll(() => lab.close());

const sample = (name) => readFileSync(new URL(`samples/${name}`, import.meta.url));

const LABELS = [1, 1, 0, 1, 2, 2, 2, 0, 0, 0, 0, -1];

test.each([
  ['link', () => openLink(sample('v1-link.txt').toString())],
  ['project', async () => (await openSaved(sample('v1-project.medoidlab'))).project],
])('a version 1 %s gives the result that it was saved with', async (_, open) => {
  const { source, readOptions, edits, settings, names, view, viewState } = await open();
  expect(source).toEqual({ kind: 'file', name: 'cafés.csv', bytes: new Uint8Array(sample('v1-table.csv')) });
  expect({ view, viewState }).toEqual({ view: 'data', viewState: { 'choose-k': 5 } });
  const clustering = lab.cluster(editTable((await readTable(source.bytes, readOptions)).table, edits), settings);
  expect([...clustering.labels]).toEqual(LABELS);
  expect(clustering.cost).toBeCloseTo(1.3124183, 6);
  expect(names).toEqual([{ row: 0, name: 'Small cafés' }]);
});

test('a version 1 model assigns rows as it did', async () => {
  const model = await openModel(sample('v1-model.json'));
  const { table } = await readTable(sample('v1-table.csv'), model.readOptions);
  const { labels, distances, far } = lab.predict(model, table);
  expect([...labels]).toEqual(LABELS.with(-1, 2));
  expect(distances.slice(0, -1).reduce((sum, distance) => sum + distance)).toBeCloseTo(1.3124183, 6);
  expect(far).toContain(LABELS.length - 1);
  expect(model.names[labels[0]]).toBe('Small cafés');
});

// A link names an example and its row numbers, so an example whose cells change needs a new name.
test.each(
  Object.entries({
    'breast-cancer': 'a263c2b577cf',
    heart: 'a747bb5d4bfc',
    iris: '2495d965d792',
    penguins: '635806326a90',
    survey: '00c39ba780fe',
    vote: '6e69301fcac5',
    wine: '1dfa57b978d6',
    zoo: 'e5e95222b8be',
  }),
)('the example %s is the one that version 1 links mean', (id, digest) => {
  const text = readFileSync(`web/examples/${id}.csv`, 'utf8').replaceAll('\r\n', '\n');
  expect(createHash('sha256').update(text).digest('hex').slice(0, 12)).toBe(digest);
});
