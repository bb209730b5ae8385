/** The ways in which people and programs write a cell that has no value. */
import { levelKey } from '../../table/levels.ts';
import type { ReadOptions } from '../reading.ts';

const ALWAYS =
  /^(?:|n\/?a|n\.a\.?|<na>|nan|nat|null|\(null\)|\\n|\?+|\.+|…|[-–—−_]+|missing|\((?:blank|empty|missing)\)|undefined|#(?:n\/?a|n\/d|nv|null!|div\/0!|value!|wert!|ref!|name\?|num!|spill!|calc!|error!|#+)|err:\d+|-nan|-?1\.#(?:ind|qnan))$/;

/** Among words these are answers in their own right. */
const AMONG_VALUES =
  /^(?:none|nil|nothing|blank|empty|unknown|unk|x+|[:*/]+|n[./]?[drcs]\.?|k\.?a\.?|s\/[dn]|tb[acd]|error|no(?:data|answer|response|value|opinion)|not(?:available|applicable|known|recorded|reported|measured|stated|given|answered|sure)|unsure|refused|declined|skipped|d(?:on['’]?t|onot)know|dk|prefernotto(?:say|answer)|\[[a-z]\]|\([a-z]\)|:[a-z@]{1,2})$/;

const LONGEST = 40;

/** `always`: missing in any column. `among values`: missing among numbers, dates or the steps of a scale. */
export type Missing = 'always' | 'among values' | undefined;

export type MissingTest = (cell: string) => Missing;

export function missingTest({ missing = [], notMissing = [] }: ReadOptions = {}): MissingTest {
  const named = new Set(missing.map(levelKey));
  const exempt = new Set(notMissing.map(levelKey));
  return (cell) => {
    const text = cell.trim();
    if (text === '') return 'always';
    if (text.length > LONGEST && named.size === 0) return undefined;
    const key = levelKey(text);
    if (named.has(key)) return 'always';
    if (exempt.has(key)) return undefined;
    if (ALWAYS.test(key)) return 'always';
    return AMONG_VALUES.test(key) ? 'among values' : undefined;
  };
}
