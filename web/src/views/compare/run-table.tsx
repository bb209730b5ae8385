import type { Comparison, Scale } from 'medoidlab';
import { meanAgreement } from 'medoidlab/compare/agreement';
import { useState } from 'preact/hooks';
import { catalogue, methodTitle, scaleTitle } from '../../state/catalogue.ts';
import { DataTable, fixedColumn, type TableColumn } from '../../ui/data-table.tsx';
import { SelectField } from '../../ui/fields.tsx';
import { formatFixed } from '../../ui/format.ts';
import { type FinishedCell, finishedCells, type MeasureStyle } from './measures.ts';
import { OpenRun } from './open-run.tsx';

const methodColumn: TableColumn<FinishedCell> = {
  title: 'Method',
  value: ({ method }) => methodTitle(method),
  render: (cell) => (
    <OpenRun cell={cell} class="link-button">
      {methodTitle(cell.method)}
    </OpenRun>
  ),
};

const scaleColumn: TableColumn<FinishedCell> = { title: 'Scaling', value: ({ scale }) => scaleTitle(scale) };

const sumsSquares = (method: string) => catalogue.value.methods.find(({ name }) => name === method)?.family === 'means';

const costColumn: TableColumn<FinishedCell> = {
  title: 'Cost',
  value: ({ method, run }) => (sumsSquares(method) ? null : run.cost),
};

/** Costs are shown for one scaling at a time, so that no sorting can rank them across scalings. */
export function RunTable({ comparison, measures }: { comparison: Comparison; measures: MeasureStyle[] }) {
  const { scales } = comparison;
  const [wanted, setWanted] = useState<Scale | ''>('');
  const only = scales.length === 1 ? scales[0] : scales.find((scale) => scale === wanted);
  const columns: TableColumn<FinishedCell>[] = [
    methodColumn,
    only ? costColumn : scaleColumn,
    ...measures.map(({ name, title, format }) => ({
      title: name === 'seconds' ? 'Seconds' : title,
      value: ({ run }: FinishedCell) => run[name],
      render: ({ run }: FinishedCell) => (name === 'seconds' ? formatFixed(run.seconds, 4) : format(run[name])),
    })),
    fixedColumn('Agreement', (cell) => meanAgreement(comparison, cell)),
  ];
  const options = [
    { name: '' as const, title: 'Every scaling' },
    ...scales.map((name) => ({ name, title: scaleTitle(name) })),
  ];
  const costs = only
    ? 'k-means sums squares, so its cost is not set beside the others.'
    : 'Pick one scaling to see costs, which cannot be compared across scalings.';
  return (
    <DataTable
      class="compare-runs"
      title="Every run"
      caption={`Click a heading to sort. Agreement is the mean ARI with the other methods under that scaling. ${costs}`}
      actions={
        scales.length > 1 && (
          <SelectField label="Runs to list" hideLabel value={only ?? ''} options={options} onChange={setWanted} />
        )
      }
      columns={columns}
      rows={finishedCells(comparison).filter(({ scale }) => !only || scale === only)}
      sortable
    />
  );
}
