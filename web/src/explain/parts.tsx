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

/** For chart labels, which do not wrap. */
export const shortened = (text: string, most: number): string =>
  text.length > most ? `${text.slice(0, Math.max(most - 1, 1))}…` : text;

/** About how wide a character of a chart's text is, in pixels. */
export const CHARACTER = 6.8;

/** A margin for these labels that takes no more than a share of the chart, and a function that fits a label to it. */
export function labelMargin(labels: string[], width: number, share = 0.35) {
  const longest = labels.reduce((most, { length }) => Math.max(most, length), 0);
  const characters = Math.min(longest, Math.floor((share * width) / CHARACTER));
  return { margin: 16 + characters * CHARACTER, fit: (label: string) => shortened(label, characters) };
}
