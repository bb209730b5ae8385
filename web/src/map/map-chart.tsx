import type { Column } from 'medoidlab';
import type { Ref } from 'preact';
import { useMemo } from 'preact/hooks';
import { Scatter, type ScatterHandle } from '../scatter/scatter.tsx';
import { clusterNames } from '../state/names.ts';
import type { Result } from '../state/project.ts';
import { addRows, clearSelection, selection, selectRows, toggleRow } from '../state/selection.ts';
import { describeMap } from './describe-map.ts';
import type { MapPicture } from './map-picture.ts';
import { RowTip } from './row-tip.tsx';

function onPick(row: number, adding: boolean): void {
  if (row < 0) {
    if (!adding) clearSelection();
  } else if (adding) {
    toggleRow(row);
  } else {
    selectRows([row]);
  }
}

const onBrush = (rows: Int32Array, adding: boolean) => (adding ? addRows(rows) : selectRows(rows));

interface MapChartProps {
  result: Result;
  picture: MapPicture;
  /** The columns on the axes, if any. */
  columns: Column[];
  /** The zoom is kept while this stays the same. */
  subject: unknown;
  handle: Ref<ScatterHandle>;
}

export function MapChart({ result, picture, columns, ...passed }: MapChartProps) {
  const { labels, medoids } = result.clustering;
  const { x, y, rows, axes, equalScale } = picture;
  const label = useMemo(() => describeMap(picture, result), [picture, result, clusterNames.value]);
  const chart = { x, y, axes, equalScale, label, ...passed };
  if (rows) {
    const moving = medoids.map((row) => rows.indexOf(row)).filter((position) => position >= 0);
    return <Scatter {...chart} labels={rows.map((row) => labels[row])} medoids={moving} />;
  }
  return (
    <Scatter
      {...chart}
      labels={labels}
      medoids={medoids}
      selected={selection.value.rows}
      tooltip={(row) => <RowTip result={result} row={row} leading={columns} />}
      zoomable
      onPick={onPick}
      onBrush={onBrush}
    />
  );
}
