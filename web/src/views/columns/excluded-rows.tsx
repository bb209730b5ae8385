import type { Table } from 'medoidlab';
import { rowName } from 'medoidlab/table/row-name';
import { parseRowRanges, rowsInRanges } from 'medoidlab/table/row-ranges';
import { useRef } from 'preact/hooks';
import { excludeRows } from '../../columns/changes.ts';
import { Button } from '../../ui/button.tsx';
import { Card } from '../../ui/card.tsx';
import { Field } from '../../ui/fields.tsx';
import { formatCount } from '../../ui/format.ts';

const MOST_NAMED = 30;

export function ExcludedRows({ table }: { table: Table }) {
  const input = useRef<HTMLInputElement>(null);
  const { excluded = [] } = table;

  function leaveOut(event: Event) {
    event.preventDefault();
    const field = input.current;
    if (!field) return;
    const ranges = parseRowRanges(field.value);
    field.setCustomValidity(ranges ? '' : 'Write row numbers as 3, 7, 10-12.');
    if (!field.reportValidity() || !ranges) return;
    excludeRows([...excluded, ...rowsInRanges(ranges, table.rows)]);
    field.value = '';
  }

  const putAllBack = excluded.length > 1 && (
    <Button small onClick={() => excludeRows([])}>
      Put all back
    </Button>
  );
  return (
    <Card
      title="Rows left out"
      caption="They keep their place in the table and its exports, but are not clustered."
      actions={putAllBack}
    >
      {excluded.length > 0 && (
        <div class="row">
          {excluded.slice(0, MOST_NAMED).map((row) => (
            <Button
              key={row}
              small
              icon="close"
              aria-label={`Put back ${rowName(table, row)}`}
              onClick={() => excludeRows(excluded.filter((other) => other !== row))}
            >
              {rowName(table, row)}
            </Button>
          ))}
          {excluded.length > MOST_NAMED && (
            <span class="hint">and {formatCount(excluded.length - MOST_NAMED)} more</span>
          )}
        </div>
      )}
      <form class="row leave-out" onSubmit={leaveOut}>
        <Field label="Row numbers">
          {(link) => (
            <input
              {...link}
              ref={input}
              placeholder="Such as 3, 7, 10-12"
              onInput={({ currentTarget }) => currentTarget.setCustomValidity('')}
            />
          )}
        </Field>
        <Button type="submit">Leave out</Button>
      </form>
    </Card>
  );
}
