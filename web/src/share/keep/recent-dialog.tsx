import { useEffect, useState } from 'preact/hooks';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { openKept } from './autosave.ts';
import { type Kept, listKept, MOST_FILES } from './storage.ts';

const when = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

export function RecentDialog({ onClose }: { onClose(): void }) {
  const [all, setAll] = useState<Kept[]>();
  useEffect(() => {
    listKept().then(setAll, () => setAll([]));
  }, []);
  const latest = all?.filter((kept) => kept === all.find(({ table }) => table === kept.table));
  const open = (kept: Kept) => {
    onClose();
    openKept(kept);
  };
  return (
    <Dialog title="Recent work" onClose={onClose}>
      <p class="muted">
        {latest?.length === 0
          ? 'This browser holds none of your work.'
          : `Kept in this browser, and nowhere else. It holds your last ${MOST_FILES} files.`}
      </p>
      <div class="stack recent">
        {latest?.map((kept) => (
          <Button key={kept.id} onClick={() => open(kept)}>
            <span>{kept.name}</span>
            <span class="hint">{when.format(kept.time)}</span>
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
