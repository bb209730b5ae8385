/** What the workbook library does not report: which sheets are hidden, and which cells are merged. */
import { strFromU8 } from 'fflate';

/** Cells merged down one column. Rows and columns count from 0. */
export interface Merge {
  column: number;
  top: number;
  bottom: number;
}

export interface SheetOutline {
  hidden: boolean;
  merges(): Merge[];
}

/** A is 1, and AA is 27. */
export const columnNumber = (letters: string): number =>
  [...letters].reduce((number, letter) => number * 26 + parseInt(letter, 36) - 9, 0);

const tagsIn = (part: Uint8Array | undefined, name: string): string[] =>
  (part && strFromU8(part).match(new RegExp(`<(?:\\w+:)?${name}\\s[^<]*`, 'g'))) ?? [];

const attribute = (tag: string, name: string): string =>
  new RegExp(`[\\s:]${name}=(["'])(.*?)\\1`).exec(tag)?.[2] ?? '';

function mergesIn(sheet: Uint8Array | undefined): Merge[] {
  return tagsIn(sheet, 'mergeCell').flatMap((tag) => {
    const [, letters, top, bottom] = /^([A-Z]+)(\d+):\1(\d+)$/.exec(attribute(tag, 'ref')) ?? [];
    return letters ? [{ column: columnNumber(letters) - 1, top: Number(top) - 1, bottom: Number(bottom) - 1 }] : [];
  });
}

/** In the order of the workbook's tabs. */
export function outlineSheets(parts: Map<string, Uint8Array>): SheetOutline[] {
  const links = tagsIn(parts.get('xl/_rels/workbook.xml.rels'), 'Relationship');
  const paths = new Map(
    links.map((tag) => [attribute(tag, 'Id'), attribute(tag, 'Target').replace(/^(?:\/xl\/)?/, 'xl/')]),
  );
  return tagsIn(parts.get('xl/workbook.xml'), 'sheet').map((tag) => ({
    hidden: /hidden/i.test(attribute(tag, 'state')),
    merges: () => mergesIn(parts.get(paths.get(attribute(tag, 'id')) ?? '')),
  }));
}
