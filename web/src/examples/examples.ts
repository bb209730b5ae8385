import type { TableEdits } from 'medoidlab';
import { Refusal } from 'medoidlab/errors';
import credits from '../../examples/credits.json';

interface Entry {
  id: keyof typeof credits;
  title: string;
  summary: string;
  k: number | 'auto';
  /** What the reader could not know from the file. */
  edits?: TableEdits;
}

const nominal = { type: 'nominal' } as const;

const entries: Entry[] = [
  { id: 'iris', title: 'Iris flowers', summary: 'Four measurements of flowers from three species.', k: 3 },
  {
    id: 'survey',
    title: 'Social survey',
    summary: 'Age, income, marriage, politics and television: mixed columns with gaps, and no right answer.',
    k: 4,
    edits: {
      columns: { income: { type: 'ordinal', levels: ['under $10,000', '$10,000 to $24,999', '$25,000 or more'] } },
    },
  },
  { id: 'penguins', title: 'Penguins', summary: 'Size, sex and island for three species of Antarctic penguin.', k: 3 },
  { id: 'wine', title: 'Wine', summary: 'Thirteen chemical measurements on very different scales.', k: 3 },
  { id: 'zoo', title: 'Zoo animals', summary: 'Yes-or-no traits of named animals from seven classes.', k: 7 },
  {
    id: 'heart',
    title: 'Heart disease',
    summary: 'Measurements and coded test results of patients in Cleveland.',
    k: 2,
    edits: { columns: { cp: nominal, restecg: nominal, slope: nominal, thal: nominal } },
  },
  { id: 'vote', title: 'Congress votes', summary: 'Sixteen votes of each member in 1984, some of them missing.', k: 2 },
  {
    id: 'breast-cancer',
    title: 'Breast cancer',
    summary: 'Thirty measurements of cells from tumours of two kinds.',
    k: 2,
  },
];

/** The first is what a first visit shows. */
export const examples = entries.map((entry) => ({ ...entry, ...credits[entry.id] }));

export const findExample = (id: string) => examples.find((example) => example.id === id);

const files = import.meta.glob<string>('../../examples/*.csv', { query: '?raw', import: 'default' });

/** The example's CSV file, fetched when it is first wanted. */
export async function loadExample(id: string): Promise<string> {
  const load = files[`../../examples/${id}.csv`];
  if (!load) throw new Refusal(`There is no example called "${id}". Pick one from Examples.`);
  return load();
}
