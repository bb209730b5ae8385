import type { ChoiceOfK } from 'medoidlab';
import { withColumnEdit } from '../../columns/changes.ts';
import { useEngine } from '../../engine/use-engine.ts';
import type { Result } from '../../state/project.ts';
import { changeRecipe, project } from '../../state/store.ts';
import { Button } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';

/** Speaks up where categories have multiplied the recommended k. */
export function WithoutCategories({ result: { table, clustering }, choice }: { result: Result; choice: ChoiceOfK }) {
  const { value: found } = useEngine(
    (lab, hooks) => lab.chooseKWithoutCategories(table, clustering.settings, choice, hooks),
    [table, choice],
    { lane: 'background', remember: 'without-categories' },
  );
  if (!found) return null;
  const leaveOut = () => {
    const { edits, settings } = project.peek();
    changeRecipe({
      edits: withColumnEdit(edits, found.columns, { role: 'ignored' }),
      settings: { ...settings, k: found.best, start: undefined },
    });
  };
  const action = (
    <Button small onClick={leaveOut}>
      Leave them out and use k = {found.best}
    </Button>
  );
  return <Notice action={action}>{found.text}</Notice>;
}
