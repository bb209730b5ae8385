import './columns.css';
import { useRef, useState } from 'preact/hooks';
import type { Result } from '../../state/project.ts';
import { View } from '../../ui/card.tsx';
import { plural } from '../../ui/format.ts';
import type { ViewProps } from '../views.ts';
import { ColumnPanel } from './column-panel.tsx';
import { ExcludedRows } from './excluded-rows.tsx';
import { ReadingSummary } from './reading-summary.tsx';

function describeTable({ table }: Result): string {
  if (table.matrix) return `Distances between ${plural(table.rows, 'row')}. They are clustered as they are.`;
  const features = table.columns.filter(({ role }) => role === 'feature').length;
  return `${plural(table.rows, 'row')} and ${plural(table.columns.length, 'column')}, with ${plural(features, 'feature')}. A change clusters again at once.`;
}

export function ColumnsView({ result }: ViewProps) {
  const panel = useRef<HTMLDivElement>(null);
  const [only, setOnly] = useState<{ names: string[]; reading: Result['reading'] } | null>(null);

  function showColumns(names: string[]) {
    setOnly({ names, reading: result.reading });
    panel.current?.focus();
  }

  return (
    <View title="Columns" lead={describeTable(result)}>
      {!result.table.matrix && (
        <div ref={panel} tabIndex={-1} class="column-panel-frame">
          <ColumnPanel
            result={result}
            only={only?.reading === result.reading ? only.names : null}
            onShowAll={() => setOnly(null)}
          />
        </div>
      )}
      <ReadingSummary result={result} onShowColumns={showColumns} />
      <ExcludedRows table={result.table} />
    </View>
  );
}
