/** Numbers as the page writes them. A missing or undefined value is a dash. */

type Maybe = number | null | undefined;

const formats = new Map<string, Intl.NumberFormat>();

function format(value: Maybe, options: Intl.NumberFormatOptions): string {
  if (value === null || value === undefined || Number.isNaN(value)) return '–';
  const key = JSON.stringify(options);
  const formatter = formats.get(key) ?? new Intl.NumberFormat('en-GB', { signDisplay: 'negative', ...options });
  formats.set(key, formatter);
  return formatter.format(value).replaceAll('-', '−').replace('E', 'e');
}

/** 32,561 */
export const formatCount = (value: Maybe): string => format(value, { maximumFractionDigits: 0 });

/** Always this many decimals, as scores and columns of figures want: 0.868 */
export const formatFixed = (value: Maybe, decimals = 3): string =>
  format(value, { minimumFractionDigits: decimals, maximumFractionDigits: decimals });

/** This many significant digits, but never rounded to the left of the point: 29.626, 1,665.8, 123,457 */
export function formatNumber(value: Maybe, digits = 5): string {
  const size = Math.abs(value ?? 0);
  if (size >= 1e15 || (size > 0 && size < 1e-5)) {
    return format(value, { notation: 'scientific', maximumSignificantDigits: digits });
  }
  return size >= 10 ** digits ? formatCount(value) : format(value, { maximumSignificantDigits: digits });
}

/** A share from 0 to 1: 95.3% */
export const formatPercent = (share: Maybe, decimals = 0): string =>
  format(share, { style: 'percent', minimumFractionDigits: decimals, maximumFractionDigits: decimals });

/** Accuracy and purity, wherever they are shown. */
export const formatAccuracy = (share: Maybe): string => formatPercent(share, 1);

/** 1 row, 150 rows */
export const plural = (count: number, one: string, many = `${one}s`): string =>
  `${formatCount(count)} ${count === 1 ? one : many}`;

/** One format for a column of figures, so that their points line up, unless that would round the small ones away. */
export function columnFormat(values: number[]): (value: Maybe) => string {
  const sizes = values.map(Math.abs).filter((size) => size > 0 && Number.isFinite(size));
  const [smallest, largest] = [Math.min(...sizes), Math.max(...sizes)];
  if (sizes.length === 0 || largest > 1000 * smallest || smallest < 1e-4 || largest >= 1e15) return formatNumber;
  const most = Math.max(0, 4 - Math.floor(Math.log10(largest)));
  const decimals = Math.max(...sizes.map((size) => String(Number(size.toFixed(most))).split('.')[1]?.length ?? 0));
  return (value) => formatFixed(value, decimals);
}
