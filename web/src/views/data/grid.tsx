import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { addRows, clearSelection, isSelected, selection, selectRows, toggleRow } from '../../state/selection.ts';
import { formatCount } from '../../ui/format.ts';
import type { GridField } from './fields.tsx';
import { useVirtual } from './use-virtual.ts';

export interface Sort {
  field: number;
  descending: boolean;
}

interface GridProps {
  /** The table's rows, in the order shown. */
  rows: Int32Array;
  /** The highest row number in the table. */
  lastRow: number;
  fields: GridField[];
  sort: Sort | null;
  onSort(field: number): void;
  /** A row to bring into sight. */
  target: number | undefined;
}

const rem = () => Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
const px = (size: number) => `${size}px`;

/** Draws only the rows and columns that are in sight. Arrow keys move, and the space bar selects. */
export function Grid({ rows, lastRow, fields, sort, onSort, target }: GridProps) {
  const scroller = useRef<HTMLDivElement>(null);
  const id = useId();
  const [unit] = useState(rem);
  const [cursor, setCursor] = useState(0);
  const height = Math.round(2.125 * unit);
  const roomFor = (characters: number) => Math.round((characters * 0.52 + 1.6) * unit);
  const numberWidth = roomFor(Math.max(formatCount(lastRow).length, 4));
  const widthOf = (field: number) => roomFor(fields[field].width);
  const down = useVirtual(scroller, {
    count: rows.length,
    estimateSize: () => height,
    overscan: 8,
    scrollMargin: height,
    scrollPaddingStart: height,
  });
  const across = useVirtual(scroller, {
    count: fields.length,
    estimateSize: widthOf,
    overscan: 3,
    horizontal: true,
    scrollMargin: numberWidth,
  });

  const moveTo = (index: number) => {
    const within = Math.min(Math.max(index, 0), rows.length - 1);
    setCursor(within);
    down.reveal(within);
  };
  useLayoutEffect(() => {
    const index = target === undefined ? -1 : rows.indexOf(target);
    if (index >= 0) moveTo(index);
  }, [target]);

  const pick = (index: number, { shiftKey, ctrlKey, metaKey }: MouseEvent) => {
    if (shiftKey) addRows(rows.subarray(Math.min(cursor, index), Math.max(cursor, index) + 1));
    else if (ctrlKey || metaKey || (isSelected(rows[index]) && selection.peek().rows.length === 1))
      toggleRow(rows[index]);
    else selectRows([rows[index]]);
    setCursor(index);
  };

  const onKeyDown = (event: KeyboardEvent) => {
    if (event.target !== event.currentTarget) return;
    const screen = Math.floor((scroller.current?.clientHeight ?? 0) / height) - 1;
    const steps: Record<string, number> = {
      ArrowDown: 1,
      ArrowUp: -1,
      PageDown: screen,
      PageUp: -screen,
      End: rows.length,
      Home: -rows.length,
    };
    if (event.key in steps) moveTo(cursor + steps[event.key]);
    else if (event.key === ' ' && cursor < rows.length) toggleRow(rows[cursor]);
    else if (event.key === 'Escape') clearSelection();
    else return;
    event.preventDefault();
  };

  const classOf = ({ numeric, aside }: GridField) => `${numeric ? 'numeric' : ''} ${aside ? 'muted' : ''}`;
  const width =
    numberWidth + across.before + across.indices.reduce((sum, field) => sum + widthOf(field), 0) + across.after;

  const heading = (index: number) => {
    const field = fields[index];
    const direction = sort?.descending ? 'descending' : 'ascending';
    return (
      <th
        key={index}
        scope="col"
        class={classOf(field)}
        style={{ width: px(widthOf(index)) }}
        title={field.title}
        aria-colindex={index + 2}
        aria-sort={sort?.field === index ? direction : undefined}
      >
        {field.values ? (
          <button type="button" class="sort-button" onClick={() => onSort(index)}>
            {field.title}
          </button>
        ) : (
          field.title
        )}
      </th>
    );
  };

  const line = (index: number) => (
    <tr
      key={index}
      id={`${id}-${index}`}
      class={index === cursor ? 'cursor' : undefined}
      aria-rowindex={index + 2}
      aria-selected={isSelected(rows[index])}
      onClick={(event) => pick(index, event)}
    >
      <th scope="row">{formatCount(rows[index] + 1)}</th>
      <Gap />
      {across.indices.map((field) => (
        <td key={field} class={classOf(fields[field])}>
          {fields[field].cell(rows[index])}
        </td>
      ))}
      <Gap />
    </tr>
  );

  return (
    <div class="rows-scroll" ref={scroller}>
      <table
        class="table rows"
        // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: ARIA's own pattern for a table with a selection
        role="grid"
        aria-label="Rows"
        aria-multiselectable
        aria-rowcount={rows.length + 1}
        aria-colcount={fields.length + 1}
        aria-activedescendant={down.indices.includes(cursor) ? `${id}-${cursor}` : undefined}
        tabIndex={0}
        onKeyDown={onKeyDown}
        style={{ width: px(width), '--row-height': px(height), '--before': px(down.before), '--after': px(down.after) }}
      >
        <thead>
          <tr aria-rowindex={1}>
            <th scope="col" style={{ width: px(numberWidth) }}>
              Row
            </th>
            <Gap width={px(across.before)} />
            {across.indices.map(heading)}
            <Gap />
          </tr>
        </thead>
        <tbody>{down.indices.map(line)}</tbody>
      </table>
    </div>
  );
}

/** Stands for the columns that are out of sight. */
function Gap({ width }: { width?: string }) {
  return <td class="gap" aria-hidden="true" style={{ width }} />;
}
