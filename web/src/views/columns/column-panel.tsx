import type { Column } from 'medoidlab';
import { useState } from 'preact/hooks';
import { editColumns, editOf } from '../../columns/changes.ts';
import type { Result } from '../../state/project.ts';
import { project } from '../../state/store.ts';
import { Button } from '../../ui/button.tsx';
import { Card } from '../../ui/card.tsx';
import { SelectField } from '../../ui/fields.tsx';
import { formatCount, plural } from '../../ui/format.ts';
import { ColumnRow, ROLES, TYPES } from './column-row.tsx';
import { LevelsDialog } from './levels-dialog.tsx';

const PAGE = 25;
/** With fewer columns than this, all are in sight and there is nothing to search for. */
const SEARCHABLE = 9;

const TOGETHER = [
  ...ROLES.filter(({ name }) => name !== 'truth').map(({ name, title }) => ({
    name,
    title,
    group: 'Role',
    edit: { role: name },
  })),
  ...TYPES.slice(0, 4).map(({ name, title }) => ({ name, title, group: 'Type', edit: { type: name } })),
];

function ChangeTogether({ columns }: { columns: Column[] }) {
  const names = columns.map(({ name }) => name);
  return (
    <SelectField
      label="Change all that are listed"
      hideLabel
      value=""
      options={[{ name: '', title: `Change all ${formatCount(columns.length)}…`, disabled: true }, ...TOGETHER]}
      onChange={(chosen) => editColumns(names, TOGETHER.find(({ name }) => name === chosen)?.edit ?? {})}
    />
  );
}

function Pager({ from, count, onMove }: { from: number; count: number; onMove(from: number): void }) {
  const move = (to: number) => to >= 0 && to < count && onMove(to);
  return (
    <div class="row column-pager">
      <span class="hint" role="status">
        {formatCount(from + 1)} to {formatCount(Math.min(count, from + PAGE))} of {plural(count, 'column')}
      </span>
      <Button small icon="left" label="Earlier columns" aria-disabled={from === 0} onClick={() => move(from - PAGE)} />
      <Button
        small
        icon="right"
        label="Later columns"
        aria-disabled={from + PAGE >= count}
        onClick={() => move(from + PAGE)}
      />
    </div>
  );
}

interface PanelProps {
  result: Result;
  /** Lists these columns only. */
  only: string[] | null;
  onShowAll(): void;
}

export function ColumnPanel({ result: { table, reading, recipe }, only, onShowAll }: PanelProps) {
  const [search, setSearch] = useState('');
  const [wantedFrom, setFrom] = useState(0);
  const [ordering, setOrdering] = useState<Column | null>(null);
  const { edits } = project.value;
  const named = new Set(only);
  const matches = ({ name }: Column) =>
    only ? named.has(name) : name.toLowerCase().includes(search.trim().toLowerCase());
  const listed = table.columns.flatMap((column, index) =>
    matches(column) ? [{ column, asRead: reading.table.columns[index] }] : [],
  );
  const from = wantedFrom < listed.length ? wantedFrom : 0;

  const actions = (
    <>
      {only && <Button onClick={onShowAll}>Show all columns</Button>}
      {!only && table.columns.length >= SEARCHABLE && (
        <input
          type="search"
          aria-label="Find a column"
          placeholder="Find a column"
          value={search}
          onInput={({ currentTarget }) => {
            setSearch(currentTarget.value);
            setFrom(0);
          }}
        />
      )}
      {listed.length > 1 && table.columns.length >= SEARCHABLE && (
        <ChangeTogether columns={listed.map(({ column }) => column)} />
      )}
    </>
  );
  return (
    <Card
      title="Types and roles"
      class="column-panel"
      caption="Only features are clustered. Ordinal levels have an order."
      actions={actions}
    >
      <div>
        <div class="column-row column-titles" aria-hidden="true">
          {['Column', 'Values', 'Missing', 'Type', 'Role', 'Weight'].map((title) => (
            <span key={title}>{title}</span>
          ))}
        </div>
        <ul class="plain-list">
          {listed.slice(from, from + PAGE).map(({ column, asRead }) => (
            <ColumnRow
              key={column.name}
              column={column}
              asRead={asRead}
              pending={edits === recipe.edits ? {} : editOf(edits, column.name)}
              excluded={table.excluded}
              onOrderLevels={() => setOrdering(column)}
            />
          ))}
        </ul>
      </div>
      {listed.length === 0 && <p class="muted">No column has that in its name.</p>}
      {listed.length > PAGE && <Pager from={from} count={listed.length} onMove={setFrom} />}
      {ordering && <LevelsDialog column={ordering} excluded={table.excluded} onClose={() => setOrdering(null)} />}
    </Card>
  );
}
