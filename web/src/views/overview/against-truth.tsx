import type { Confusion, Scores } from 'medoidlab';
import { clusterName } from '../../state/names.ts';
import { Disclosure } from '../../ui/card.tsx';
import { ClusterLabel } from '../../ui/cluster-label.tsx';
import { DataTable, type TableColumn } from '../../ui/data-table.tsx';
import { plural } from '../../ui/format.ts';
import { Score } from './score.tsx';

/** Past this the table cannot be read, and would be slow to draw. */
const MOST_CELLS = 5000;

function confusionColumns({ classes, matches, otherClasses, otherCounts }: Confusion): TableColumn<number[]>[] {
  const cluster: TableColumn<number[]> = {
    title: 'Cluster',
    value: (_, index) => clusterName(index),
    render: (_, index) => <ClusterLabel cluster={index} />,
  };
  const counts = classes.map(
    (title, column): TableColumn<number[]> => ({
      title,
      value: (row) => row[column],
      marked: (_, index) => matches[index] === column,
    }),
  );
  const others: TableColumn<number[]> = {
    title: plural(otherClasses, 'other class', 'other classes'),
    value: (_, index) => otherCounts[index],
  };
  return otherClasses > 0 ? [cluster, ...counts, others] : [cluster, ...counts];
}

/** The confusion table, and the scores that come from it. */
export function AgainstTruth({ scores, confusion }: { scores: Scores; confusion: Confusion }) {
  const rows = confusion.counts.slice(0, Math.floor(MOST_CELLS / confusion.classes.length));
  const cut = rows.length < confusion.counts.length ? ` Only the ${rows.length} largest clusters are shown.` : '';
  return (
    <DataTable
      class={confusion.classes.length > 3 ? 'many-classes' : ''}
      title="Confusion table"
      caption={`The clusters against the column “${confusion.column}”, which was not used to find them. Shaded cells pair each cluster with a class.${cut}`}
      rows={rows}
      columns={confusionColumns(confusion)}
    >
      <dl class="scores">
        <Score scores={scores} name="ari" />
      </dl>
      <Disclosure summary="More scores against the classes">
        <dl class="scores">
          {(['purity', 'f', 'macroF', 'nmi'] as const).map((name) => (
            <Score key={name} scores={scores} name={name} />
          ))}
        </dl>
      </Disclosure>
    </DataTable>
  );
}
