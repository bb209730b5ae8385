import type { Column } from 'medoidlab';
import { summariseColumn } from 'medoidlab/table/summary';
import { useMemo, useState } from 'preact/hooks';
import { editColumns } from '../../columns/changes.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Checkbox } from '../../ui/fields.tsx';
import { LevelList } from './level-list.tsx';

interface LevelsDialogProps {
  column: Column;
  excluded: number[] | undefined;
  onClose(): void;
}

export function LevelsDialog({ column, excluded, onClose }: LevelsDialogProps) {
  const [levels, setLevels] = useState(column.levels ?? []);
  const [asymmetric, setAsymmetric] = useState(column.asymmetric ?? false);
  const counts = useMemo(() => {
    const summary = summariseColumn(column, excluded);
    return new Map(column.levels?.map((level, index) => [level, summary.counts[index]]));
  }, [column, excluded]);
  const isBinary = column.type === 'binary';

  function apply() {
    editColumns([column.name], isBinary ? { type: 'binary', levels, asymmetric } : { type: 'ordinal', levels });
    onClose();
  }

  return (
    <Dialog title={`Levels of ${column.name}`} onClose={onClose}>
      <p class="hint">
        {isBinary ? 'Put the level that means “absent” first.' : 'Drag the levels into order, lowest first.'}
        {column.type === 'nominal' && ' The column then becomes ordinal.'}
      </p>
      <LevelList levels={levels} counts={counts} onChange={setLevels} />
      {isBinary && (
        <Checkbox
          label={`Asymmetric: two rows are not alike for both having “${levels[0]}”`}
          value={asymmetric}
          onChange={setAsymmetric}
        />
      )}
      <div class="row">
        <Button variant="primary" onClick={apply}>
          {isBinary ? 'Apply' : 'Use this order'}
        </Button>
        <Button onClick={onClose}>Cancel</Button>
      </div>
    </Dialog>
  );
}
