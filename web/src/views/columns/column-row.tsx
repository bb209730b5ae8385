import type { Column, ColumnEdit, ColumnRole, ColumnType } from 'medoidlab';
import { summariseColumn } from 'medoidlab/table/summary';
import { useMemo } from 'preact/hooks';
import { editColumns } from '../../columns/changes.ts';
import { Button } from '../../ui/button.tsx';
import { NumberField, type Option, SelectField } from '../../ui/fields.tsx';
import { formatCount } from '../../ui/format.ts';
import { Histogram } from './histogram.tsx';

export const TYPES: Option<ColumnType>[] = [
  { name: 'numeric', title: 'Numeric' },
  { name: 'ordinal', title: 'Ordinal' },
  { name: 'nominal', title: 'Nominal' },
  { name: 'binary', title: 'Binary' },
  { name: 'date', title: 'Date' },
  { name: 'text', title: 'Text' },
];

export const ROLES: Option<ColumnRole>[] = [
  { name: 'feature', title: 'Feature' },
  { name: 'id', title: 'Label' },
  { name: 'truth', title: 'Truth' },
  { name: 'ignored', title: 'Left out' },
];

const MOST_LEVELS_TO_ORDER = 200;

interface RowProps {
  column: Column;
  asRead: Column;
  /** What the user has asked for and the result does not show yet. */
  pending: ColumnEdit;
  excluded: number[] | undefined;
  onOrderLevels(): void;
}

export function ColumnRow({ column, asRead, pending, excluded, onOrderLevels }: RowProps) {
  const { name, levels = [] } = column;
  const { type, role, weight = 1, asymmetric } = { ...column, ...pending };
  const summary = useMemo(() => summariseColumn(column, excluded), [column, excluded]);
  const change = (edit: ColumnEdit) => editColumns([name], edit);
  const isImpossible = (to: ColumnType) =>
    (to === 'date' && asRead.type !== 'date') || (to === 'binary' && levels.length > 2);
  return (
    <li class="column-row" data-role={role} data-column={name}>
      <span class="column-name">{name}</span>
      <Histogram column={column} summary={summary} />
      <span class={summary.missing > 0 ? 'column-missing' : 'column-missing muted'}>
        {formatCount(summary.missing)}
        <span> missing</span>
      </span>
      <SelectField
        label={`Type of ${name}`}
        hideLabel
        value={type}
        options={TYPES.map((option) => ({ ...option, disabled: isImpossible(option.name) }))}
        onChange={(to) => change(to === 'text' && role !== 'id' ? { type: to, role: 'ignored' } : { type: to })}
      />
      <SelectField
        label={`Role of ${name}`}
        hideLabel
        value={role}
        options={ROLES}
        onChange={(to) => change({ role: to })}
      />
      <NumberField
        label={`Weight of ${name}`}
        hideLabel
        value={weight}
        min={0}
        disabled={role !== 'feature'}
        onChange={(to) => change({ weight: to })}
      />
      {role === 'feature' && levels.length >= 2 && levels.length <= MOST_LEVELS_TO_ORDER && (
        <Button small aria-label={`${asymmetric ? 'Asymmetric levels' : 'Levels'} of ${name}`} onClick={onOrderLevels}>
          {asymmetric ? 'Asymmetric' : 'Levels'}
        </Button>
      )}
    </li>
  );
}
