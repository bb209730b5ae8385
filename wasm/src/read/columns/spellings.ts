/** Spellings that are one level. */
import { levelKey } from '../../table/levels.ts';
import { mostCounted } from '../tally.ts';
import { quoted, quotedList } from '../wording.ts';
import type { Draft, Setting } from './draft.ts';

/** Two answers, each in several spellings. The first is the absent one. */
export const PAIRS = [
  [
    /^(?:no|n|false|0|nein|non|tidak|não|nee|falsch|faux|off|absent|negative|-)$/,
    /^(?:yes|y|true|1|ja|oui|ya|s[ií]|sim|wahr|vrai|on|present|positive|\+)$/,
  ],
  [/^(?:f|female)$/, /^(?:m|male)$/],
];

/** In AA, Aa and aa the case is the meaning. */
const areGenotypes = (spellings: string[]): boolean =>
  spellings.every((spelling) => /^(?:([a-z])\1)+$/i.test(spelling.trim())) &&
  spellings.some((spelling) => /[A-Z][a-z]/.test(spelling));

/** Groups the spellings that are one level, each group under its commonest spelling. */
export function groupSpellings(spellings: Map<string, number>, exact: boolean): Map<string, string[]> {
  const keepsCase = areGenotypes([...spellings.keys()]);
  const keys = Array.from(spellings.keys(), (spelling) =>
    keepsCase ? spelling.trim() : levelKey(spelling).replace(/(?<=\p{L}{2})(?:\.$|[-_](?=\p{L}{2}))/gu, ''),
  );
  const pair = PAIRS.find(
    (sides) =>
      keys.every((key) => sides.some((side) => side.test(key))) &&
      sides.every((side) => keys.some((key) => side.test(key))),
  );
  const groups = new Map<string, Map<string, number>>();
  for (const [index, [spelling, count]] of [...spellings].entries()) {
    const key = exact ? spelling : pair ? String(pair[1].test(keys[index])) : keys[index];
    groups.set(key, (groups.get(key) ?? new Map<string, number>()).set(spelling, count));
  }
  const tidy = (spelling: string) => (exact ? spelling : spelling.replace(/\s+/g, ' ').trim().normalize());
  return new Map(Array.from(groups.values(), (group) => [tidy(mostCounted(group)), [...group.keys()]]));
}

export function accountForMerges({ name }: Draft, groups: Map<string, string[]>, { findings }: Setting): void {
  const merged = [...groups].filter(([, spellings]) => spellings.length > 1);
  if (merged.length === 0) return;
  const [level, spellings] = merged[0];
  const others = new Set(spellings.map((spelling) => spelling.trim()).filter((spelling) => spelling !== level));
  const example =
    others.size > 0
      ? `${quoted(level)} takes in ${quotedList([...others].sort())}`
      : `${quoted(level)} with and without spaces`;
  const more = merged.length > 1 ? `; likewise ${quotedList(merged.slice(1).map(([each]) => each))}` : '';
  const control = { kind: 'switch', option: 'keepSpellings', value: false } as const;
  findings.add('notice', `In ${quoted(name)}, several spellings are one level: ${example}${more}.`, control);
}
