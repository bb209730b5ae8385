import './row-inspector.css';
import type { RowExplanation, Table } from 'medoidlab';
import { cellText } from 'medoidlab/table/cell-text';
import { rowName } from 'medoidlab/table/row-name';
import { useEngine } from '../engine/use-engine.ts';
import { clusterName } from '../state/names.ts';
import type { Result } from '../state/project.ts';
import { selection, selectRows } from '../state/selection.ts';
import { Card } from '../ui/card.tsx';
import { DataTable, type TableColumn } from '../ui/data-table.tsx';
import { NumberField } from '../ui/fields.tsx';
import { formatFixed, formatNumber, plural } from '../ui/format.ts';
import { JobStatus } from '../ui/progress.tsx';

const MOST_MEDOIDS = 30;
const MOST_LINES = 100;

/** The total, one of the table's columns, or the sum of those that are not listed. */
interface Line {
  title: string;
  cell?(row: number): string;
  /** By cluster. */
  amounts: number[];
}

function linesOf(table: Table, { columns, medoids }: RowExplanation): Line[] {
  const byName = new Map(table.columns.map((column) => [column.name, column]));
  const lines = columns.map((title, index): Line => {
    const column = byName.get(title);
    const cell = (row: number) => (column && cellText(column, row)) || 'missing';
    return { title, cell, amounts: medoids.map(({ parts }) => parts[index]) };
  });
  const total = { title: 'Distance', amounts: medoids.map(({ distance }) => distance) };
  if (lines.length <= MOST_LINES) return [total, ...lines];

  const weights = new Map(lines.map((line) => [line, line.amounts.reduce((sum, part) => sum + (part || 0), 0)]));
  const rest = lines.sort((a, b) => (weights.get(b) ?? 0) - (weights.get(a) ?? 0)).splice(MOST_LINES);
  const amounts = medoids.map((_, cluster) => rest.reduce((sum, line) => sum + (line.amounts[cluster] || 0), 0));
  return [total, ...lines, { title: plural(rest.length, 'other column'), amounts }];
}

function Parts({ result, row, explanation }: { result: Result; row: number; explanation: RowExplanation }) {
  const { labels, medoids } = result.clustering;
  const lines = linesOf(result.table, explanation);
  const distances = lines[0].amounts;
  const nearest = [...medoids.keys()].sort((a, b) => distances[a] - distances[b]).slice(0, MOST_MEDOIDS);
  const largest = Math.max(...lines.slice(1).flatMap(({ amounts }) => nearest.map((cluster) => amounts[cluster] || 0)));
  const decimals = Math.min(8, Math.max(0, 3 - Math.floor(Math.log10(Math.max(...distances) || 1))));

  const medoidColumn = (cluster: number): TableColumn<Line> => ({
    title: clusterName(cluster),
    value: ({ amounts }) => (Number.isNaN(amounts[cluster]) ? null : amounts[cluster]),
    marked: (_, index) => index === 0 && cluster === labels[row],
    render: ({ cell, amounts }) => (
      <span class="part" style={{ '--share': cell ? amounts[cluster] / largest || 0 : 0 }}>
        {cell && <span class="muted">{cell(medoids[cluster])}</span>}
        <span>{decimals === 8 ? formatNumber(amounts[cluster]) : formatFixed(amounts[cluster], decimals)}</span>
      </span>
    ),
  });
  const hasParts = lines.length > 1;
  const which = nearest.length < medoids.length ? `The ${nearest.length} nearest medoids.` : 'Nearest first.';
  return (
    <DataTable
      title="Distance to each medoid"
      caption={`${which} ${hasParts ? 'Beside each part is the value that the medoid has. ' : ''}${explanation.rule}`}
      rows={lines}
      columns={[
        { title: 'Column', value: ({ title }) => title },
        ...(hasParts ? [{ title: 'This row', value: ({ cell }: Line) => cell?.(row) ?? '' }] : []),
        ...nearest.map(medoidColumn),
      ]}
    />
  );
}

function standing({ table, clustering: { labels }, scores: { silhouettes } }: Result, row: number): string {
  if (labels[row] < 0) return `${rowName(table, row)} was left out of the clustering.`;
  const place = `${rowName(table, row)} is in ${clusterName(labels[row])}.`;
  if (!silhouettes) return place;
  const next = clusterName(silhouettes.neighbours[row]);
  return `${place} Its silhouette is ${formatFixed(silhouettes.byRow[row])}, and its neighbour is ${next}.`;
}

/** Why the first selected row is where it is. With no selection it shows `otherwise`. */
export function RowInspector({ result, otherwise }: { result: Result; otherwise: number }) {
  const { table, clustering } = result;
  const { settings, medoids, labels } = clustering;
  const { rows } = selection.value;
  const row = rows[0] < table.rows ? rows[0] : otherwise;
  const job = useEngine(
    labels[row] < 0 ? null : (lab, hooks) => lab.explainRow(table, { settings, medoids }, row, hooks),
    [table, clustering, row],
  );
  const among = rows.length > 1 ? ` It is the first of ${plural(rows.length, 'selected row')}.` : '';
  return (
    <Card
      class="row-inspector"
      title="One row in detail"
      caption={standing(result, row) + among}
      actions={
        <NumberField
          label="Row"
          value={row + 1}
          min={1}
          max={table.rows}
          whole
          onChange={(to) => selectRows([to - 1])}
        />
      }
    >
      <JobStatus job={job} label="Measuring the row" />
      {job.value && <Parts result={result} row={row} explanation={job.value} />}
    </Card>
  );
}
