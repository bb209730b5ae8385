import type { Clustering, ReadOptions, Table, TableEdits } from 'medoidlab';

/** A run to write a script for. */
export interface Run {
  table: Table;
  clustering: Clustering;
  readOptions: ReadOptions;
  edits: TableEdits;
  /** One for each cluster, if the user named any. */
  names?: string[];
  /** The table's file, or an example's text. */
  content: Uint8Array | string;
  /** For naming files: letters, digits and dashes. */
  stem: string;
  fileName: string;
}

/** Names, levels and cells appear in a script only inside escaped strings, never in its comments or identifiers. */
export interface Script {
  name: string;
  code: string;
  /** What the reader should know before running it. */
  remark: string;
  /** A file that the script expects beside it. */
  data?: { name: string; content: Uint8Array | string };
}

export const lines = (...parts: (string | false | (string | false)[])[]): string =>
  parts
    .flat()
    .filter((part) => part !== false)
    .join('\n');
