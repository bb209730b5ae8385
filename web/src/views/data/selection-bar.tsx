import type { Result } from '../../state/project.ts';
import { clearSelection, selection } from '../../state/selection.ts';
import { changeRecipe, project } from '../../state/store.ts';
import { Button } from '../../ui/button.tsx';
import { formatCount, plural } from '../../ui/format.ts';

/** How many rows are shown and selected, and what can be done with the selected ones. */
export function SelectionBar({ result: { table }, shown }: { result: Result; shown: number }) {
  const { rows, mask } = selection.value;
  const excluded = table.excluded ?? [];
  const others = excluded.filter((row) => !mask[row]);
  const allExcluded = excluded.length - others.length === rows.length;
  const toggleExcluded = () =>
    changeRecipe({
      edits: { ...project.peek().edits, excluded: allExcluded ? others : others.concat(Array.from(rows)) },
    });

  return (
    <div class="row selection-bar">
      <span class="hint" role="status">
        {plural(shown, 'row')}
        {rows.length > 0 && `, ${formatCount(rows.length)} selected`}
      </span>
      {rows.length > 0 && (
        <>
          <Button small onClick={toggleExcluded}>
            {allExcluded ? 'Put back in' : 'Leave out of the clustering'}
          </Button>
          <Button small variant="quiet" onClick={clearSelection}>
            Clear selection
          </Button>
        </>
      )}
    </div>
  );
}
