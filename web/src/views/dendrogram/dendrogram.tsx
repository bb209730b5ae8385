import type { Tree } from 'medoidlab';
import { rowName } from 'medoidlab/table/row-name';
import { useCallback, useMemo } from 'preact/hooks';
import { Cuts, countInversions } from '../../dendrogram/cut.ts';
import { TreeChart } from '../../dendrogram/tree-chart.tsx';
import { catalogue, methodTitle } from '../../state/catalogue.ts';
import { clusterName } from '../../state/names.ts';
import type { Result } from '../../state/project.ts';
import { addRows, clearSelection, selection, selectRows } from '../../state/selection.ts';
import { changeSettings } from '../../state/settings.ts';
import { project } from '../../state/store.ts';
import { Button } from '../../ui/button.tsx';
import { View } from '../../ui/card.tsx';
import { ClusterLegend } from '../../ui/cluster-label.tsx';
import { Figure } from '../../ui/figure.tsx';
import { plural } from '../../ui/format.ts';
import { Notice } from '../../ui/notice.tsx';
import { LastMerges } from './last-merges.tsx';

export function TreeFigure({ result: { table, clustering }, tree }: { result: Result; tree: Tree }) {
  const { maxK } = catalogue.value;
  const cuts = useMemo(() => new Cuts(tree, maxK), [tree, maxK]);
  const inversions = useMemo(() => countInversions(tree, table.rows), [tree, table]);
  const nameOf = useCallback((row: number) => rowName(table, row), [table]);
  const wanted = project.value.settings.k;
  const { rows: selectedRows, mask } = selection.value;
  return (
    <Figure
      title={methodTitle(clustering.settings.method)}
      caption="Drag the dashed line to cut the tree, and click a fork to select its rows. Zoom in to open the wedges and read the rows' names."
    >
      <TreeChart
        class="tall"
        tree={tree}
        labels={clustering.labels}
        rowName={nameOf}
        clusterName={clusterName}
        selected={mask}
        onSelect={(rows, adding) => (adding ? addRows(rows) : selectRows(rows))}
        cut={{ cuts, k: wanted === 'auto' ? clustering.settings.k : wanted, onChange: (k) => changeSettings({ k }) }}
        zoomable
      />
      <div class="row">
        <ClusterLegend k={clustering.settings.k} />
        {selectedRows.length > 0 && (
          <Button small variant="quiet" icon="close" onClick={clearSelection}>
            {plural(selectedRows.length, 'row')} selected
          </Button>
        )}
      </div>
      {inversions > 0 && (
        <p class="hint">
          {plural(inversions, 'merge lies', 'merges lie')} lower than a part that it joins, which centroid linkage
          allows. The clusters come from undoing the last merges, so the colours may not follow the line exactly.
        </p>
      )}
    </Figure>
  );
}

function NoTree() {
  const useLinkage = (
    <Button small onClick={() => changeSettings({ method: 'average' })}>
      Use average linkage
    </Button>
  );
  return <Notice action={useLinkage}>Only a method that merges rows makes a tree.</Notice>;
}

export function Dendrogram({ result }: { result: Result }) {
  const { tree } = result.clustering;
  return (
    <View
      title="Dendrogram"
      lead="Rows join into ever larger clusters, from the bottom up. The higher a fork, the less alike the two sides; a long stem is a good place to cut."
    >
      {tree?.heights.length ? (
        <>
          <TreeFigure result={result} tree={tree} />
          <LastMerges tree={tree} table={result.table} k={result.clustering.settings.k} />
        </>
      ) : (
        <NoTree />
      )}
    </View>
  );
}
