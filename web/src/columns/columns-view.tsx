import { View } from '../ui/card.tsx';
import { DataTable } from '../ui/data-table.tsx';
import type { ViewProps } from '../views/views.ts';

export function ColumnsView({ result }: ViewProps) {
  return (
    <View title="Columns">
      <DataTable
        title="Types and roles"
        rows={result.table.columns}
        columns={[
          { title: 'Column', value: ({ name }) => name },
          { title: 'Type', value: ({ type }) => type },
          { title: 'Role', value: ({ role }) => role },
        ]}
      />
    </View>
  );
}
