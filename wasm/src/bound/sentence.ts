const PERCENT = { style: 'percent', roundingMode: 'ceil' } as const;
const SMALLEST_SHOWN = 0.0001;

/** The gap is rounded up, so the sentence never claims more than was proven. */
export function gapSentence(gap: number, proven: boolean): string {
  if (proven) return 'These are the best possible medoids';
  if (!Number.isFinite(gap)) return 'These medoids may be far from the best possible';
  const digits = gap < 0.1 ? { maximumSignificantDigits: gap < 0.01 ? 1 : 2 } : { maximumFractionDigits: 0 };
  const share = Math.max(gap, SMALLEST_SHOWN).toLocaleString('en-GB', { ...PERCENT, ...digits });
  return `Within ${share} of the best possible`;
}
