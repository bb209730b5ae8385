/** What the workbook library does not report: which sheets are hidden, and which cells are merged or per cents. */
import { strFromU8 } from 'fflate';

/** Cells merged down one column. Rows and columns count from 0. */
export interface Merge {
  column: number;
  top: number;
  bottom: number;
}

export interface SheetOutline {
  hidden: boolean;
  merges: Merge[];
  /** The rows in which each column is shown as a per cent. */
  percents: Map<number, number[]>;
}

/** A is 1, and AA is 27. */
export function columnNumber(letters: string): number {
  let number = 0;
  for (let at = 0; at < letters.length; at++) number = number * 26 + letters.charCodeAt(at) - 64;
  return number;
}

const tagPattern = (name: string) => new RegExp(`<(?:\\w+:)?${name}[\\s/>][^<]*`, 'g');
const tagsIn = (xml: string, name: string): string[] => xml.match(tagPattern(name)) ?? [];

const attribute = (tag: string, name: string): string =>
  new RegExp(`[\\s:]${name}=(["'])(.*?)\\1`).exec(tag)?.[2] ?? '';

function mergesIn(sheet: string): Merge[] {
  return tagsIn(sheet, 'mergeCell').flatMap((tag) => {
    const [, letters, top, bottom] = /^([A-Z]+)(\d+):\1(\d+)$/.exec(attribute(tag, 'ref')) ?? [];
    return letters ? [{ column: columnNumber(letters) - 1, top: Number(top) - 1, bottom: Number(bottom) - 1 }] : [];
  });
}

/** Formats 9 and 10 are built in. In a workbook's own, a quoted or escaped sign is only text. */
function percentStyles(styles: string): number[] {
  const isPercent = (tag: string) => /%/.test(attribute(tag, 'formatCode').replace(/&quot;.*?&quot;|[\\_*]./g, ''));
  const own = tagsIn(styles, 'numFmt').filter(isPercent);
  const formats = new Set(['9', '10', ...own.map((tag) => attribute(tag, 'numFmtId'))]);
  const cellStyles = tagsIn(styles.split(/<\/?(?:\w+:)?cellXfs/)[1] ?? '', 'xf');
  return cellStyles.flatMap((tag, style) => (formats.has(attribute(tag, 'numFmtId')) ? [style] : []));
}

function percentsIn(sheet: string, styles: Set<number>): SheetOutline['percents'] {
  const percents = new Map<number, number[]>();
  for (const [tag] of styles.size > 0 ? sheet.matchAll(tagPattern('c')) : []) {
    if (!styles.has(Number(/\ss=["'](\d+)/.exec(tag)?.[1] ?? 0))) continue;
    const [, letters, row] = /\sr=["']([A-Z]+)(\d+)/.exec(tag) ?? [];
    if (!letters) continue;
    const column = columnNumber(letters) - 1;
    if (!percents.has(column)) percents.set(column, []);
    percents.get(column)?.push(Number(row) - 1);
  }
  return percents;
}

/** In the order of the workbook's tabs. */
export function outlineSheets(parts: Map<string, Uint8Array>): SheetOutline[] {
  const xmlOf = (path = '') => strFromU8(parts.get(path) ?? new Uint8Array());
  const links = tagsIn(xmlOf('xl/_rels/workbook.xml.rels'), 'Relationship');
  const paths = new Map(
    links.map((tag) => [attribute(tag, 'Id'), attribute(tag, 'Target').replace(/^(?:\/xl\/)?/, 'xl/')]),
  );
  const styles = new Set(percentStyles(xmlOf('xl/styles.xml')));
  const seen = new Set<string>();
  return tagsIn(xmlOf('xl/workbook.xml'), 'sheet').map((tag) => {
    const path = paths.get(attribute(tag, 'id')) ?? '';
    // However many tabs point at one part, it is gone over once.
    const sheet = seen.has(path) ? '' : xmlOf(path);
    seen.add(path);
    return {
      hidden: /hidden/i.test(attribute(tag, 'state')),
      merges: mergesIn(sheet),
      percents: percentsIn(sheet, styles),
    };
  });
}
