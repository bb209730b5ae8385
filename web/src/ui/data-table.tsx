import type { SheetCell } from 'medoidlab/export/sheet';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Card, type CardProps } from './card.tsx';
import { columnFormat, formatFixed } from './format.ts';
import { TableActions } from './saving/table-actions.tsx';

export interface TableColumn<Row> {
  title: string;
  /** The plain value: what is sorted, copied and saved. */
  value(row: Row, index: number): SheetCell;
  /** How to show it, where the plain number or text will not do. */
  render?(row: Row, index: number): ComponentChildren;
  marked?(row: Row, index: number): boolean;
  /** Aligns text as figures. */
  numeric?: boolean;
}

export const fixedColumn = <Row,>(
  title: string,
  value: (row: Row) => number | null,
  decimals?: number,
): TableColumn<Row> => ({ title, value, render: (row) => formatFixed(value(row), decimals) });

interface DataTableProps<Row> extends CardProps {
  /** The first column names the rows. */
  columns: TableColumn<Row>[];
  rows: readonly Row[];
  sortable?: boolean;
  marked?(row: Row, index: number): boolean;
}

interface Sort {
  column: number;
  direction: 'ascending' | 'descending';
}

const UNWRAPPED_LENGTH = 28;

const collator = new Intl.Collator('en-GB', { numeric: true });
const isBlank = (cell: SheetCell) => cell === null || Number.isNaN(cell);

const holdsFigures = (cells: SheetCell[]) => cells.some((cell) => typeof cell === 'number') || cells.every(isBlank);

/** Blanks come last in either direction. */
function compareCells(a: SheetCell, b: SheetCell, { direction }: Sort): number {
  if (isBlank(a) || isBlank(b)) return Number(isBlank(a)) - Number(isBlank(b));
  const order = typeof a === 'number' && typeof b === 'number' ? a - b : collator.compare(`${a}`, `${b}`);
  return direction === 'ascending' ? order : -order;
}

/** Every table of up to a few hundred rows: a title, a caption and the means to copy or save it. */
export function DataTable<Row>({ columns, rows, sortable, marked, actions, children, ...card }: DataTableProps<Row>) {
  const [sort, setSort] = useState<Sort | null>(null);
  const cells = rows.map((row, index) => columns.map((column) => column.value(row, index)));
  const numeric = columns.map(
    ({ numeric }, column) => numeric ?? (column > 0 && holdsFigures(cells.map((row) => row[column]))),
  );
  const long = columns.map((_, column) => cells.some((row) => String(row[column]).length > UNWRAPPED_LENGTH));
  const formats = columns.map((_, column) =>
    columnFormat(cells.map((row) => row[column]).filter((cell) => typeof cell === 'number')),
  );
  const show = (cell: SheetCell, column: number) => (typeof cell === 'string' ? cell : formats[column](cell));
  const order = [...rows.keys()];
  if (sort && sort.column < columns.length) {
    order.sort((a, b) => compareCells(cells[a][sort.column], cells[b][sort.column], sort));
  }

  const sortBy = (column: number) => {
    const descending = sort?.column === column ? sort.direction === 'ascending' : numeric[column];
    setSort({ column, direction: descending ? 'descending' : 'ascending' });
  };

  const heading = ({ title }: TableColumn<Row>, column: number) => (
    <th
      key={column}
      scope="col"
      class={numeric[column] ? 'numeric' : undefined}
      style={{ '--letters': title.length }}
      aria-sort={sort?.column === column ? sort.direction : undefined}
    >
      {sortable ? (
        <button type="button" class="sort-button" onClick={() => sortBy(column)}>
          {title}
        </button>
      ) : (
        title
      )}
    </th>
  );

  const line = (index: number) => (
    <tr key={index} class={marked?.(rows[index], index) ? 'marked' : undefined}>
      {columns.map(({ render, marked }, column) => {
        const Tag = column === 0 ? 'th' : 'td';
        const classes = [
          numeric[column] && 'numeric',
          long[column] && 'long',
          marked?.(rows[index], index) && 'marked',
        ].filter(Boolean);
        return (
          <Tag key={column} scope={column === 0 ? 'row' : undefined} class={classes.join(' ')}>
            {render ? render(rows[index], index) : show(cells[index][column], column)}
          </Tag>
        );
      })}
    </tr>
  );

  const header = columns.map(({ title }) => title);
  return (
    <Card
      {...card}
      actions={
        <>
          {actions}
          <TableActions title={card.title} header={header} rows={order.map((index) => cells[index])} />
        </>
      }
    >
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div class="table-scroll" tabIndex={0}>
        <table class="table" aria-label={card.title}>
          <thead>
            <tr>{columns.map(heading)}</tr>
          </thead>
          <tbody>{order.map(line)}</tbody>
        </table>
      </div>
      {children}
    </Card>
  );
}
