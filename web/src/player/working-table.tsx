import { decimalsFor } from '../teaching/figures.ts';
import type { Line, Working } from '../teaching/slide.ts';
import { ClusterLabel } from '../ui/cluster-label.tsx';
import { DataTable, type TableColumn } from '../ui/data-table.tsx';
import { formatFixed } from '../ui/format.ts';

export function WorkingTable({ working: { title, caption, header, lines } }: { working: Working }) {
  const columns = header.map((heading, column): TableColumn<Line> => {
    const decimals = decimalsFor(
      lines.map(({ cells }) => cells[column]).filter((cell): cell is number => Number.isFinite(cell)),
    );
    return {
      title: heading,
      value: ({ cells }) => cells[column],
      numeric: column > 0 && lines.some(({ cells }) => Number.isFinite(cells[column])),
      marked: ({ best }) => best === column,
      render: ({ cells, cluster }) => {
        const cell = cells[column];
        if (typeof cell === 'number') return formatFixed(cell, decimals);
        return column === 0 && cluster !== undefined ? <ClusterLabel cluster={cluster} name={cell ?? ''} /> : cell;
      },
    };
  });
  return (
    <DataTable
      class="working"
      title={title}
      caption={caption}
      columns={columns}
      rows={lines}
      marked={({ marked }) => marked === true}
    />
  );
}
