import type { Table, Tree } from 'medoidlab';
import { rowName } from 'medoidlab/table/row-name';
import { useMemo } from 'preact/hooks';
import { layOut } from '../../dendrogram/layout.ts';
import { DataTable } from '../../ui/data-table.tsx';
import { plural } from '../../ui/format.ts';

const SHOWN = 10;

/** The top of the tree in figures, last merge first. */
export function LastMerges({ tree, table, k }: { tree: Tree; table: Table; k: number }) {
  const { size } = useMemo(() => layOut(tree, table.rows), [tree, table]);
  const count = tree.heights.length;
  const part = (node: number) => (node < table.rows ? rowName(table, node) : plural(size[node], 'row'));
  return (
    <DataTable<number>
      title="The last merges"
      caption="A merge that is far higher than the one before it joins clusters that are best kept apart."
      rows={Array.from({ length: Math.min(SHOWN, count) }, (_, index) => count - 1 - index)}
      marked={(merge) => count - merge === k}
      columns={[
        { title: 'Clusters left', value: (merge) => count - merge },
        { title: 'Joins', value: (merge) => `${part(tree.left[merge])} with ${part(tree.right[merge])}` },
        { title: 'Height', value: (merge) => tree.heights[merge] },
      ]}
    />
  );
}
