import type { Column, Table } from 'medoidlab';
import { valueText } from 'medoidlab/table/cell-text';
import { summariseColumn } from 'medoidlab/table/summary';
import { useMemo } from 'preact/hooks';
import { findExample } from '../../examples/examples.ts';
import { DataTable } from '../../ui/data-table.tsx';
import { formatCount, plural } from '../../ui/format.ts';
import type { ViewProps } from '../views.ts';

export const MOST_COLUMNS = 200;
const MOST_LEVELS = 8;

const ROLES = { feature: 'Clustered on', id: 'Label', truth: 'True classes', ignored: 'Left out' };

function describe(column: Column, { excluded }: Table) {
  const { missing, range } = summariseColumn(column, excluded);
  const { levels = [], type } = column;
  const listed = [...levels.slice(0, MOST_LEVELS), ...(levels.length > MOST_LEVELS ? ['…'] : [])];
  const values = range
    ? `${valueText(column, range.min)} to ${valueText(column, range.max)}`
    : listed.join(type === 'ordinal' ? ' < ' : ', ');
  return { ...column, missing, values };
}

/** The columns as they were used, and everything that was set aside on the way. */
export function ReportData({ result: { table, reading, recipe, clustering, scores } }: ViewProps) {
  const columns = useMemo(() => table.columns.slice(0, MOST_COLUMNS).map((column) => describe(column, table)), [table]);
  const example = recipe.source.kind === 'example' && findExample(recipe.source.id);
  const excluded = table.excluded?.length ?? 0;
  const notes = [...reading.guesses.filter(({ level }) => level !== 'plain'), ...clustering.notes, ...scores.notes];
  const caption = [
    `${plural(table.rows, 'row')} and ${plural(table.columns.length, 'column')}.`,
    excluded > 0 && `Excluded: ${plural(excluded, 'row')}.`,
    table.columns.length > MOST_COLUMNS && `The first ${formatCount(MOST_COLUMNS)} columns are listed.`,
    example && `Source: ${example.credit} (${example.licence}).`,
  ];
  return (
    <DataTable
      title="Data and choices"
      caption={caption.filter(Boolean).join(' ')}
      rows={columns}
      columns={[
        { title: 'Column', value: ({ name }) => name },
        { title: 'Type', value: ({ type, asymmetric }) => (asymmetric ? 'asymmetric binary' : type) },
        { title: 'Use', value: ({ role }) => ROLES[role] },
        { title: 'Weight', value: ({ role, weight = 1 }) => (role === 'feature' ? weight : null) },
        { title: 'Missing', value: ({ missing }) => missing },
        { title: 'Values', value: ({ values }) => values },
      ]}
    >
      {notes.map(({ text }) => (
        <p key={text} class="hint">
          {text}
        </p>
      ))}
    </DataTable>
  );
}
