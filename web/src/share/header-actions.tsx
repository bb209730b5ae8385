import { useState } from 'preact/hooks';
import { showView } from '../state/address.ts';
import { result, shownProject } from '../state/store.ts';
import { Button } from '../ui/button.tsx';
import { lazy } from '../ui/lazy.tsx';
import { Menu, type MenuItem } from '../ui/menu.tsx';
import { forgetMyData } from './keep/forget.tsx';
import { canRedo, canUndo, redo, undo } from './keep/history.ts';
import { saveProjectFile, saveWebPage } from './send/files.ts';

const ShareDialog = lazy(async () => (await import('./send/share-dialog.tsx')).ShareDialog);
const RecentDialog = lazy(async () => (await import('./keep/recent-dialog.tsx')).RecentDialog);
const ScriptDialog = lazy(async () => (await import('./scripts/script-dialog.tsx')).ScriptDialog);

/** At the right of the page's header. */
export function HeaderActions() {
  const [dialog, setDialog] = useState<'share' | 'recent' | 'R' | 'JavaScript' | null>(null);
  const close = () => setDialog(null);
  const project = shownProject.value;
  const withResult: MenuItem[] = project
    ? [
        { title: 'Save a project file', icon: 'download', onSelect: () => saveProjectFile(project) },
        { title: 'Save as a web page', icon: 'download', onSelect: () => saveWebPage(project) },
        { title: 'Printable report', icon: 'print', onSelect: () => showView('report') },
        { title: 'Do this in R', icon: 'file', onSelect: () => setDialog('R') },
        { title: 'Do this in JavaScript', icon: 'file', onSelect: () => setDialog('JavaScript') },
      ]
    : [];
  const items: MenuItem[] = [
    ...withResult,
    { title: 'Recent work', icon: 'folder', onSelect: () => setDialog('recent') },
    { title: 'Forget my data', icon: 'trash', onSelect: forgetMyData },
  ];
  return (
    <div class="share-actions">
      <Button variant="quiet" icon="undo" label="Undo" aria-disabled={!canUndo.value} onClick={undo} />
      <Button variant="quiet" icon="redo" label="Redo" aria-disabled={!canRedo.value} onClick={redo} />
      <Menu variant="quiet" icon="folder" items={items}>
        <span>Project</span>
      </Menu>
      <Button icon="share" disabled={!project} onClick={() => setDialog('share')}>
        <span>Share</span>
      </Button>
      {dialog === 'share' && project && <ShareDialog project={project} onClose={close} />}
      {dialog === 'recent' && <RecentDialog onClose={close} />}
      {(dialog === 'R' || dialog === 'JavaScript') && result.value && (
        <ScriptDialog language={dialog} result={result.value} onClose={close} />
      )}
    </div>
  );
}
