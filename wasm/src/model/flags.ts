/** What a prediction warns of, in words. */
import type { Note } from '../cluster/clustering.ts';
import { counted, MOST_LISTED, numbered, quoted, quotedList } from '../read/wording.ts';
import type { Model, Prediction } from './model.ts';

const namedRows = (rows: number[]) =>
  numbered(
    'row',
    rows.slice(0, MOST_LISTED).map((row) => row + 1),
    rows.length,
  );

export function predictionNotes({ labels, far, unseen }: Omit<Prediction, 'notes'>, model: Model): Note[] {
  const notes = unseen.map(({ column, levels, rows }) => ({
    code: 'unseen-levels',
    text: `The column ${quoted(column)} has ${quotedList(levels)}, which the model has not seen: ${namedRows(rows)}.`,
  }));
  if (far.length > 0) {
    const text = `Far from every medoid, so the nearest cluster is a poor fit: ${namedRows(far)}.`;
    notes.push({ code: 'far-rows', text });
  }
  const leftOut = [...labels.keys()].filter((row) => labels[row] < 0);
  if (leftOut.length > 0) {
    const reason = model.missing === 'drop' ? 'with missing cells, as when the model was made' : 'with no usable cell';
    const text = `Left out ${counted(leftOut.length, 'row')} (excluded, or ${reason}): ${namedRows(leftOut)}.`;
    notes.push({ code: 'rows-left-out', text });
  }
  return notes;
}

function flagsOf({ far, unseen }: Prediction): Map<number, string> {
  const flags = new Map(far.map((row) => [row, 'far from every medoid']));
  for (const { column, rows } of unseen) {
    const flag = `unseen level in ${column}`;
    for (const row of rows) flags.set(row, flags.has(row) ? `${flags.get(row)}; ${flag}` : flag);
  }
  return flags;
}

/** A prediction as `exportTable` takes it: with a few words on each flagged row, and the clusters' names if any. */
export function predictionResults(prediction: Prediction, { names }: Model) {
  const { labels, distances } = prediction;
  const named = names.some((name, cluster) => name !== `Cluster ${cluster + 1}`);
  return { labels, distances, flags: flagsOf(prediction), names: named ? names : undefined };
}
