import type { Column, ColumnSummary } from 'medoidlab';
import { cellText, valueText } from 'medoidlab/table/cell-text';
import { formatNumber, plural } from '../../ui/format.ts';

const MOST_BARS = 24;
const MOST_NAMED = 8;

/** A column's values in a few words: its range, its levels or its first cells. */
function extentOf(column: Column, { range }: ColumnSummary): string {
  const { levels, type, values } = column;
  if (levels) {
    const named = levels.slice(0, MOST_NAMED).join(type === 'ordinal' ? ' < ' : ', ');
    return levels.length > MOST_NAMED ? `${plural(levels.length, 'level')}: ${named}` : named;
  }
  if (!range)
    return Array.from(values.subarray(0, MOST_NAMED), (_, row) => cellText(column, row).slice(0, 80))
      .filter(Boolean)
      .join(', ');
  const text = (value: number) => (type === 'date' ? valueText(column, value) : formatNumber(value));
  return range.min === range.max ? `Always ${text(range.min)}` : `${text(range.min)} to ${text(range.max)}`;
}

export function Histogram({ column, summary }: { column: Column; summary: ColumnSummary }) {
  const isCrowded = summary.counts.length > MOST_BARS;
  const counts = isCrowded ? summary.counts.toSorted((a, b) => b - a).slice(0, MOST_BARS) : summary.counts;
  const most = Math.max(1, ...counts);
  const gap = column.levels ? 0.18 : 0.08;
  const bars = counts.map((count, bar) =>
    count > 0 ? `M${bar + gap / 2} 1v${-Math.max(0.05, count / most)}h${1 - gap}V1z` : '',
  );
  const extent = extentOf(column, summary);
  return (
    <div class="histogram">
      {counts.length > 0 && (
        <svg
          viewBox={`0 0 ${Math.max(counts.length, 6)} 1`}
          preserveAspectRatio="none"
          role="img"
          aria-label={`Rows in each ${column.levels ? 'level' : 'step'}: ${counts.join(', ')}`}
        >
          <path d={bars.join('')} />
        </svg>
      )}
      <span class="hint" title={extent}>
        {extent}
      </span>
    </div>
  );
}
