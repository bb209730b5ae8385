/** The library fills the whole rectangle that a sheet's addresses span, so they are checked before it sees them. */
import { Refusal } from '../../errors.ts';
import { checkShape } from '../limits.ts';
import { columnNumber } from './xlsx-outline.ts';

const TAG = /<(?:\w+:)?(sheetData|row|c)(?=[\s/>])([^<]*)(?=(<\/?))/g;
const ADDRESS = /\sr=(["'])([A-Z]{0,3})(\d+)\1/;
const ANY_ADDRESS = /[\s"']r\s*=/g;
/** Only the start of a tag is carried into the next piece. */
const LONGEST_TAG = 4096;

const badAddress = () =>
  new Refusal(
    'The workbook has cells with missing or damaged addresses. Open it in your spreadsheet program and save it again.',
  );

/** Follows a part's text and gives how many cells each piece adds to the rectangle that its filled cells span. */
export function sheetMeter(): (piece: string) => number {
  let [rows, columns, rowTags, isSheet, tail] = [0, 0, 0, false, ''];
  return (piece) => {
    const before = rows * columns;
    const text = tail + piece;
    for (const [, name, attributes, next] of text.matchAll(TAG)) {
      isSheet ||= name === 'sheetData';
      if (!isSheet || name === 'sheetData') continue;
      const address = ADDRESS.exec(attributes);
      const written = attributes.match(ANY_ADDRESS)?.length ?? 0;
      if (written !== Number(address !== null) || (name === 'c') !== Boolean(address?.[2])) throw badAddress();
      const row = Number(address?.[3] ?? 0);
      if (name === 'row') checkShape(Math.max(row, ++rowTags), 0);
      else if (next === '<' && !attributes.includes('/>')) {
        rows = Math.max(rows, row);
        columns = Math.max(columns, columnNumber(address?.[2] ?? ''));
      } else checkShape(row, 0);
    }
    tail = text.includes('<') ? text.slice(text.lastIndexOf('<')).slice(0, LONGEST_TAG) : '';
    checkShape(rows, columns);
    return rows * columns - before;
  };
}
