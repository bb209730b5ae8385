import { scaleTitle } from '../../state/catalogue.ts';
import { DataTable, type TableColumn } from '../../ui/data-table.tsx';
import { formatAccuracy } from '../../ui/format.ts';
import { JobStatus } from '../../ui/progress.tsx';
import { type Attempt, CLAIMED_SETS, type Trial, tryClaims } from './empty-clusters.ts';
import { useSets } from './use-sets.ts';

const outcome = (attempt: Attempt) =>
  'refusal' in attempt
    ? attempt.refusal
    : `Clusters of ${attempt.sizes.join(', ')} rows; accuracy ${formatAccuracy(attempt.accuracy)}`;

const columns: TableColumn<Trial>[] = [
  { title: 'Scaling', value: ({ scale }) => scaleTitle(scale) },
  { title: 'SFKM', value: ({ sfkm }) => outcome(sfkm) },
  { title: 'Block-KM', value: ({ block }) => outcome(block) },
];

function verdict(trials: Trial[]): string {
  const empty = trials.filter(({ sfkm }) => 'refusal' in sfkm).length;
  const claim = `The paper finds an empty cluster under ${trials.length > 1 ? 'each of these scalings' : 'this scaling'}.`;
  if (empty === trials.length) return `${claim} So do we.`;
  if (empty > 0) return `${claim} We find one under ${empty} of them.`;
  return `${claim} It does not occur under our reading: SFKM's starting rows all differ.`;
}

export function EmptyPart() {
  const job = useSets('empty', CLAIMED_SETS, tryClaims);
  return (
    <>
      <p class="paper-text">
        SFKM starts from the k most central rows. Identical rows are equally central, so it can pick two that are the
        same, and the second one's cluster then gets no members. Block-KM takes one row from each block of like rows, so
        its starts always differ.
      </p>
      <JobStatus job={job} label="Running both methods" />
      {job.value?.map((trials) => (
        <DataTable
          key={trials[0].set.id}
          title={`${trials[0].set.title}, k = ${trials[0].set.settings.k}`}
          caption={verdict(trials)}
          columns={columns}
          rows={trials}
        />
      ))}
    </>
  );
}
