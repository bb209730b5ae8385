/** Files that are not read, each with the way to one that is. */
import { Refusal } from '../../errors.ts';
import { ReadRefusal } from '../read-refusal.ts';

const SAVE_AS = 'Open it in your spreadsheet program and save it as .xlsx or CSV.';
const EXPORT = 'Export the table as CSV from the program that made it.';
const NO_TABLE = 'not a table. Choose a CSV, xlsx or ARFF file, or paste the cells.';

/** By a file's first bytes, one character each. */
const BINARY: [RegExp, string][] = [
  [
    /^(?:\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|II\*\0|MM\0\*|BM.{4}\0{4}|.{4}ftyp(?:hei|avif|mif))/s,
    `a picture, ${NO_TABLE}`,
  ],
  [/^%PDF-/, 'a PDF document. Copy the table into a spreadsheet and save that as .xlsx or CSV.'],
  [
    /^\xd0\xcf.\xe0\xa1\xb1/,
    `an old Excel workbook (.xls), or one with a password. ${SAVE_AS} Leave the password off.`,
  ],
  [
    /^(?:[^ -~]\x8b[\b]|BZh\d1AY|\xfd7zXZ|7z\xbc\xaf|Rar!\W|\(\xb5\/\xfd)/,
    'compressed. Unpack it, and open the table inside.',
  ],
  [/^(?:\$FL[23]@|<stata_dta>|RD[XA][23]\n|HEADER RECORD\*)/, `an SPSS, Stata, SAS or R data file. ${EXPORT}`],
  [/^(?:PAR1[^ -~]|ARROW1\0|SQLite format|\x89HDF|\x93NUMPY|MATLAB \d\.\d MAT)/, `a binary data file. ${EXPORT}`],
];

/** By the names in a zip archive. */
const ARCHIVES: [RegExp, string][] = [
  [/^content\.xml$/, `an OpenDocument file (.ods). ${SAVE_AS}`],
  [/^xl\/workbook\.bin$/, `a binary Excel workbook (.xlsb). ${SAVE_AS}`],
  [/\.iwa$/, 'a Numbers document. In Numbers, export it to Excel or CSV.'],
  [/^(?:word|ppt)\//, 'a Word or PowerPoint document. Copy the table in it and paste it, or save it as CSV.'],
];

/** By the start of the decoded text. */
const MARKUP: [RegExp, string][] = [
  [/^\s*(?:<\?xml[^>]*>\s*)?<svg\b/i, `a picture, ${NO_TABLE}`],
  [/^\s*<(?:\?xml|!doctype|!--|(?:html|head|meta|table)\b[^>]*>\s*<)/i, `a web page or XML. ${SAVE_AS}`],
  [/^\{\\rtf/, 'rich text. Save it as plain text, or paste the cells.'],
  [/^\s*(?:(?:\[\s*)?\{\s*"[^"\n]*"\s*:|\[\s*\[)/, `JSON, which is not read as a table. ${EXPORT}`],
];

const subject = (name: string | undefined): string => (name ? `The file ${name}` : 'The file');

function refuseAny(kinds: [RegExp, string][], texts: string[], name: string | undefined): void {
  const kind = kinds.find(([pattern]) => texts.some((text) => pattern.test(text)));
  if (kind) throw new Refusal(`${subject(name)} is ${kind[1]}`);
}

export function refuseBinary(head: Uint8Array, name: string | undefined): void {
  refuseAny(BINARY, [String.fromCharCode(...head)], name);
}

export function refuseArchive(entries: string[], name: string | undefined): never {
  refuseAny(ARCHIVES, entries, name);
  throw new Refusal(`${subject(name)} is a zip archive. Unpack it, and open the table inside.`);
}

export const notText = (name: string | undefined) =>
  new ReadRefusal(
    `${subject(name)} is not text that can be read as a table. Save it as "CSV UTF-8" or .xlsx or, if it is text, name its encoding, such as utf-16le.`,
    'encoding',
  );

export function refuseOtherText(opening: string, name: string | undefined): void {
  if (!/[^\s,;|]/.test(opening))
    throw new Refusal(`${subject(name)} is empty. Choose a file with a row of data on each line.`);
  const start = opening.slice(0, 4096);
  refuseAny(MARKUP, [start], name);
  const controls = start.match(/[^\P{Cc}\s\x80-\x9f]/gu)?.length ?? 0;
  if (controls > Math.max(1, start.length / 50)) throw notText(name);
}
