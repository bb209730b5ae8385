import type { Cell } from '../ui/data-table.tsx';

interface TableActionsProps {
  title: string;
  header: string[];
  rows: Cell[][];
}

/** Beside the title of every small table. */
export function TableActions(_props: TableActionsProps) {
  return null;
}
