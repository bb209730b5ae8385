import { Card } from '../../ui/card.tsx';
import { DataTable, fixedColumn, type TableColumn } from '../../ui/data-table.tsx';
import { formatFixed } from '../../ui/format.ts';
import { JobStatus } from '../../ui/progress.tsx';
import { DeviationFigure } from './deviation-figure.tsx';
import { OwnCopies } from './own-copies.tsx';
import { published } from './published.ts';
import { clusterSet, differenceText, type FigureName, gap, rivalsText, type SetResult } from './real-sets.ts';
import { paperSets, recipeText } from './sets.ts';
import { useSets } from './use-sets.ts';

const ALL_SETS = paperSets.map(({ id }) => id);

type Column = TableColumn<SetResult>;
type Pick = (result: SetResult) => number | null;

const percent = (share: number | null) => (share === null ? null : Math.round(1000 * share) / 10);

const accuracyColumn = (title: string, pick: Pick): Column => fixedColumn(title, (result) => percent(pick(result)), 1);

const matches = (name: FigureName) => (result: SetResult) =>
  gap(result.block.scores[name], published[result.set.id][name]) === 0;

const setColumn: Column = { title: 'Data set', value: ({ set }) => set.title };

const table2: Column[] = [
  setColumn,
  accuracyColumn('Block-KM, paper', ({ set }) => published[set.id].accuracy),
  { ...accuracyColumn('Block-KM, ours', ({ block }) => block.scores.accuracy), marked: matches('accuracy') },
  accuracyColumn('FKM, paper', ({ set }) => published[set.id].fkm),
  accuracyColumn('FKM, ours', ({ fkm }) => fkm.scores.accuracy),
  accuracyColumn('Automatic', ({ auto }) => auto.scores.accuracy),
  {
    title: 'Others that the paper quotes',
    value: ({ set }) => published[set.id].others.map((share) => formatFixed(percent(share), 1)).join(', ') || '–',
  },
];

const table3: Column[] = [
  setColumn,
  ...Object.entries({ ari: 'ARI', purity: 'Purity', f: 'F' }).flatMap(([key, title]) => {
    const name = key as FigureName;
    return [
      fixedColumn<SetResult>(`${title}, paper`, ({ set }) => published[set.id][name]),
      { ...fixedColumn<SetResult>(`${title}, ours`, ({ block }) => block.scores[name]), marked: matches(name) },
      fixedColumn<SetResult>(`${title}, FKM`, ({ fkm }) => fkm.scores[name]),
      fixedColumn<SetResult>(`${title}, Automatic`, ({ auto }) => auto.scores[name]),
    ];
  }),
];

function Differences({ results }: { results: SetResult[] }) {
  return (
    <Card
      title="Where we differ, and why"
      caption="FKM draws its starts at random and ours keeps the cheapest of ten, so it need not match the published one. Automatic seeks the least cost, and the cheapest medoids are not always the most accurate."
    >
      <dl class="paper-differences">
        {results.map((result) => (
          <div key={result.set.id}>
            <dt>
              {result.set.title}
              <span class="hint">{recipeText(result.set)}</span>
            </dt>
            <dd>
              {differenceText(result)}
              <span class="hint">{rivalsText(result)}</span>
            </dd>
          </div>
        ))}
      </dl>
    </Card>
  );
}

export function RealSetsPart() {
  const job = useSets('real', ALL_SETS, clusterSet);
  const results = job.value ?? [];
  return (
    <>
      <DataTable
        title="Table 2: accuracy"
        caption="In per cent, with every method under the paper's settings for that set. A marked figure matches the paper's."
        columns={table2}
        rows={results}
      />
      <JobStatus job={job} label="Clustering the data sets" />
      <OwnCopies wanted={ALL_SETS} />
      {results.length > 0 && (
        <>
          <DataTable
            class="paper-scores"
            title="Table 3: ARI, purity and F"
            caption="Block-KM's, in the paper and here, then those of our FKM and of the default method."
            columns={table3}
            rows={results}
          />
          <Differences results={results} />
          <DeviationFigure results={results} />
        </>
      )}
    </>
  );
}
