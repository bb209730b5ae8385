/** Which of the words after a column's numbers can be dropped: its unit, or a statistics office's flags. */
import { levelKey } from '../../table/levels.ts';
import { addTo, mostCounted } from '../tally.ts';
import { wordsOf } from './name-hints.ts';

/** The rows that have one suffix, or none, and the range of their numbers. */
export interface Spread {
  rows: number;
  low: number;
  high: number;
}

export interface Suffixes {
  unit: string;
  /** The unit's spellings. */
  spellings: string[];
  flags: string[];
}

const FOOTNOTE = /^[[(]/;
/** Such as b for a break in the series, e for an estimate and p for provisional. Three come in order, unlike "sec". */
const FLAG = /^(?:[bcdefnprsuz]{1,2}|(?=...$)b?c?d?e?f?n?p?r?s?u?z?|E)$/;

const unitKey = (unit: string): string => levelKey(unit).replace(/(?<=..)s?\.?$/, '');

/** `isVaried` says that the numbers are measured, so that 1 (a) and 1 (b) stay two codes. */
export function droppableSuffixes(found: Map<string, Spread>, name: string, isVaried: boolean): Suffixes {
  const bare = found.get('');
  const typed = [...found.keys()].filter(Boolean);
  const footnotes = isVaried ? typed.filter((suffix) => FOOTNOTE.test(suffix)) : [];
  const words = typed.filter((suffix) => !FOOTNOTE.test(suffix));
  if (words.length === 0) return { unit: '', spellings: [], flags: footnotes };
  if (isVaried && bare && words.every((word) => FLAG.test(word)))
    return { unit: '', spellings: [], flags: [...footnotes, ...words] };

  const rowsByUnit = new Map<string, number>();
  for (const word of words) addTo(rowsByUnit, unitKey(word), found.get(word)?.rows ?? 0);
  const unit = mostCounted(rowsByUnit);
  const spellings = words.filter((word) => unitKey(word) === unit);
  const rows = [...found.values()].reduce((sum, spread) => sum + spread.rows, 0);
  const liesAmongBare = (word: string) => {
    const { low = 0, high = 0 } = found.get(word) ?? {};
    return isVaried && bare !== undefined && low >= bare.low / 1.5 && high <= bare.high * 1.5;
  };
  // Only the column's own unit can be dropped: 300 g among kilograms is no number of them.
  const isOwn =
    (rowsByUnit.get(unit) ?? 0) * 2 >= rows ||
    wordsOf(name).map(unitKey).includes(unit) ||
    (rowsByUnit.size === 1 && rowsByUnit.get(unit) !== 1 && spellings.every(liesAmongBare));
  return isOwn ? { unit, spellings, flags: footnotes } : { unit: '', spellings: [], flags: footnotes };
}
