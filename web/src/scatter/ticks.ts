import { formatNumber } from '../ui/format.ts';
import { type Axis, type Range, within } from './points.ts';

export interface Tick {
  value: number;
  text: string;
}

/** The least of 1, 2 and 5 times a power of ten that is no less than `rough`. */
function roundStep(rough: number): number {
  const power = 10 ** Math.floor(Math.log10(rough));
  return power * ([1, 2, 5].find((multiple) => multiple * power >= rough) ?? 10);
}

function multiples([low, high]: Range, step: number): number[] {
  const first = Math.ceil(low / step);
  return Array.from({ length: Math.floor(high / step) - first + 1 }, (_, index) => (first + index) * step);
}

/** About `count` ticks at most, at round values or at levels. */
export function axisTicks({ levels, format, bare }: Axis, range: Range, count: number): Tick[] {
  const rough = (range[1] - range[0]) / Math.max(count, 2);
  if (bare || !(rough > 0 && rough < Infinity)) return [];
  if (levels) {
    const values = multiples(range, Math.ceil(rough)).filter((value) => within(value, [0, levels.length - 1]));
    return values.map((value) => ({ value, text: levels[value] }));
  }
  const ticks = multiples(range, roundStep(rough)).map((value) => ({
    value,
    text: format?.(value) ?? formatNumber(value, 12),
  }));
  return ticks.filter(({ text }, index) => text !== ticks[index - 1]?.text);
}
