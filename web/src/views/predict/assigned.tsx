import type { Model, SheetFormat } from 'medoidlab';
import { cellText } from 'medoidlab/table/cell-text';
import { rowName } from 'medoidlab/table/row-name';
import { useEngine } from '../../engine/use-engine.ts';
import { SheetButtons } from '../../share/sheet-buttons.tsx';
import { ClusterLabel } from '../../ui/cluster-label.tsx';
import { DataTable, type TableColumn } from '../../ui/data-table.tsx';
import { formatCount, plural } from '../../ui/format.ts';
import { Notice } from '../../ui/notice.tsx';
import { JobStatus } from '../../ui/progress.tsx';
import { saveFile, stemOf } from '../../ui/saving/save.ts';

const ROWS_SHOWN = 200;
const COLUMNS_SHOWN = 8;

/** The new rows with their clusters. */
export function Assigned({ model, name, source }: { model: Model; name: string; source: File | string }) {
  const readOptions = { ...model.readOptions, name, matrix: false };
  const job = useEngine(
    async (lab, hooks) => {
      const { table, guesses } = await lab.readShared(source, readOptions, hooks);
      const prediction = await lab.predict(model, table, hooks);
      const remarks = [...prediction.notes, ...guesses.filter(({ level }) => level !== 'plain')];
      return { table, remarks, results: await lab.predictionResults(prediction, model) };
    },
    [model, source],
  );
  if (!job.value) return <JobStatus job={job} label="Assigning the rows" />;

  const { table, remarks, results } = job.value;
  const { labels, distances, flags } = results;
  const save = (format: SheetFormat) =>
    saveFile(`${stemOf(name)}-clusters.${format}`, (lab, hooks) =>
      lab.exportTable(table, { ...results, source, readOptions, format }, hooks),
    );
  const nameOf = (row: number) => model.names[labels[row]] ?? 'Left out';
  const columns: TableColumn<number>[] = [
    { title: 'Row', value: (row) => rowName(table, row) },
    { title: 'Cluster', value: nameOf, render: (row) => <ClusterLabel cluster={labels[row]} name={nameOf(row)} /> },
    { title: 'Distance', value: (row) => distances[row] },
    { title: 'Flag', value: (row) => flags.get(row) ?? '', marked: (row) => flags.has(row) },
    ...table.columns
      .slice(0, COLUMNS_SHOWN)
      .map((column) => ({ title: column.name, value: (row: number) => cellText(column, row) })),
  ];
  const cut = table.rows > ROWS_SHOWN ? ` The first ${ROWS_SHOWN} are shown; the download has them all.` : '';
  return (
    <>
      {remarks.length > 0 && (
        <Notice tone={flags.size > 0 ? 'warning' : 'info'}>
          {remarks.map(({ text }) => (
            <p key={text}>{text}</p>
          ))}
        </Notice>
      )}
      <DataTable
        title="Assigned rows"
        caption={`${name}: ${plural(table.rows, 'row')}, ${formatCount(flags.size)} flagged.${cut}`}
        rows={Array.from({ length: Math.min(table.rows, ROWS_SHOWN) }, (_, row) => row)}
        columns={columns}
        actions={<SheetButtons small onSave={save} />}
      />
    </>
  );
}
