/** Numbers as the working writes them, in words and in TeX. */
import { formatCount, formatFixed, formatNumber, plural } from '../ui/format.ts';

const MOST_TERMS = 10;

/** The fewest decimals that lose nothing a calculator check would miss. */
export function decimalsFor(values: number[]): number {
  const size = Math.max(0, ...values.map(Math.abs));
  const most = size >= 100_000 ? 2 : size >= 0.01 || size < 1e-12 ? 4 : 3 - Math.floor(Math.log10(size));
  const needed = (value: number) => value.toFixed(most).replace(/0+$/, '').split('.')[1]?.length ?? 0;
  return Math.max(0, ...values.map(needed));
}

export const figure = (value: number): string =>
  Math.abs(value) >= 1e15 ? formatNumber(value) : formatFixed(value, decimalsFor([value]));

export const tex = (value: number): string => figure(value).replaceAll(',', '{,}').replaceAll('−', '-');

/** For a number that follows a sign. */
export const operand = (value: number): string => (tex(value).startsWith('-') ? `(${tex(value)})` : tex(value));

/** A long list keeps its first few terms and its last. */
export function series(terms: string[], joint = '+', complete = true): string {
  const first = [...terms.slice(0, 4), '\\cdots'];
  if (!complete) return first.join(` ${joint} `);
  return (terms.length > MOST_TERMS ? [...first, terms.at(-1)] : terms).join(` ${joint} `);
}

/** The square of a difference, as one piece that no line breaks inside. */
export const squaredGap = (x: number, y: number): string => `{(${tex(x)} - ${operand(y)})^2}`;

/** A sum and its value, or the value alone if there is only one term. */
export const summed = (terms: string[], value: number, complete = true): string =>
  terms.length > 1 ? `${series(terms, '+', complete)} = ${tex(value)}` : tex(value);

/** Brackets that a line may break inside, as it may not inside true ones. */
export const bracketed = (inner: string, [open, close] = ['[', ']']): string =>
  `\\mathord{${open}}${inner}\\mathord{${close}}`;

/** A root that a line may break inside. */
export const root = (inner: string): string => `\\mathord{\\surd}${bracketed(inner, ['(', ')'])}`;

/** Equal but for rounding. */
export const agree = (a: number, b: number): boolean => Math.abs(a - b) <= 1e-9 * Math.max(Math.abs(a), Math.abs(b));

/** Equal as the methods judge two costs. */
export const tie = (a: number, b: number): boolean => Math.abs(a - b) <= 1e-12 * Math.max(Math.abs(a), Math.abs(b));

export function leastAt(values: number[]): number {
  const least = Math.min(...values);
  return values.findIndex((value) => agree(value, least));
}

/** Says what a table leaves out, as a sentence to append; empty if it leaves out nothing. */
export const leftOut = (shown: number, all: number, noun: string): string =>
  shown < all ? ` Only ${formatCount(shown)} of the ${plural(all, noun)} are listed.` : '';
