import type { Comparison, ComparisonCell } from 'medoidlab';
import { methodTitle, scaleTitle } from '../../state/catalogue.ts';
import { Card } from '../../ui/card.tsx';
import { TableActions } from '../../ui/saving/table-actions.tsx';
import { finishedCells, type MeasureStyle } from './measures.ts';
import { OpenRun } from './open-run.tsx';

/** A reason that lists long column names would push the figures apart. */
const LONGEST_REASON = 240;

/** From 0 for the worst value in the grid to 1 for the best. */
function merits(comparison: Comparison, { name, lowerIsBetter }: MeasureStyle) {
  const values = finishedCells(comparison).flatMap(({ run }) => run[name] ?? []);
  const [low, high] = [Math.min(...values), Math.max(...values)];
  return (value: number | null) =>
    value === null || low === high ? 0 : (lowerIsBetter ? high - value : value - low) / (high - low);
}

/** Neighbours that failed for one reason share a cell. */
function spans(cells: ComparisonCell[]) {
  const merged: { cell: ComparisonCell; span: number }[] = [];
  for (const cell of cells) {
    const last = merged.at(-1);
    if (cell.error && last?.cell.error === cell.error) last.span++;
    else merged.push({ cell, span: 1 });
  }
  return merged;
}

/** A reason is a sentence or two, which one narrow cell cannot hold. */
function Reason({ text, folded }: { text: string; folded: boolean }) {
  if (!folded) return <>{text}</>;
  return (
    <details>
      <summary>Cannot run</summary>
      {text}
    </details>
  );
}

export function Grid({ comparison, measure }: { comparison: Comparison; measure: MeasureStyle }) {
  const { methods, scales, cells, distance } = comparison;
  const { name, format } = measure;
  const merit = merits(comparison, measure);
  const title = `${measure.title} by method and scaling`;
  const header = ['Method', ...(distance ? scales.map(scaleTitle) : [measure.title])];
  const cellsOf = (method: string) => cells.filter((cell) => cell.method === method);

  const draw = ({ cell, span }: { cell: ComparisonCell; span: number }) => {
    const { run, error, scale } = cell;
    if (!run) {
      return (
        <td key={scale} colSpan={span} class={error ? 'refused' : 'pending'}>
          {error ? (
            <Reason text={error} folded={(span === 1 && scales.length > 1) || error.length > LONGEST_REASON} />
          ) : (
            '…'
          )}
        </td>
      );
    }
    const range = run.spread?.[name];
    return (
      <td key={scale} class={merit(run[name]) === 1 ? 'best' : undefined} style={{ '--merit': merit(run[name]) }}>
        <OpenRun cell={{ ...cell, run }} class="grid-run">
          {format(run[name])}
          {range && (
            <small>
              {range.min === range.max ? `on all ${run.seeds} seeds` : `${format(range.min)} to ${format(range.max)}`}
            </small>
          )}
        </OpenRun>
      </td>
    );
  };

  const plain = methods.map((method) => [
    methodTitle(method),
    ...cellsOf(method).map(({ run, error }) => run?.[name] ?? error ?? null),
  ]);
  return (
    <Card
      title={title}
      caption="Click a figure to open that run. Under it is a random method's range over seeds."
      actions={<TableActions title={title} header={header} rows={plain} />}
    >
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div class="table-scroll" tabIndex={0}>
        <table class="table compare-grid" aria-label={title} style={{ '--scalings': scales.length }}>
          <thead>
            <tr>
              {header.map((text) => (
                <th key={text} scope="col">
                  {text}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {methods.map((method) => (
              <tr key={method}>
                <th scope="row">{methodTitle(method)}</th>
                {spans(cellsOf(method)).map(draw)}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </Card>
  );
}
