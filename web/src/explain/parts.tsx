import type { Note, Verdict } from 'medoidlab';
import type { ComponentChildren } from 'preact';
import { clusterName } from '../state/names.ts';
import { rowsWhere, selectRows } from '../state/selection.ts';
import { ClusterLabel } from '../ui/cluster-label.tsx';
import type { TableColumn } from '../ui/data-table.tsx';
import { Notice } from '../ui/notice.tsx';

const TONES = { clear: 'good', weak: 'info', none: 'warning' } as const;

export function VerdictNotice({ verdict, action }: { verdict: Verdict; action?: ComponentChildren }) {
  return (
    <Notice tone={TONES[verdict.structure]} action={action}>
      <strong>{verdict.title}.</strong> {verdict.text} {sampledText(verdict.notes)}
    </Notice>
  );
}

/** What the notes say of samples; empty for an exact result. */
export const sampledText = (notes: Note[]): string =>
  notes.flatMap(({ code, text }) => (code === 'sampled' ? text : [])).join(' ');

export function clusterColumn<Row>(title: string, clusterOf: (row: Row, index: number) => number): TableColumn<Row> {
  return {
    title,
    value: (row, index) => clusterName(clusterOf(row, index)),
    render: (row, index) => <ClusterLabel cluster={clusterOf(row, index)} />,
  };
}

export const selectCluster = (labels: Int32Array, cluster: number): void =>
  selectRows(rowsWhere(labels.length, (row) => labels[row] === cluster));
