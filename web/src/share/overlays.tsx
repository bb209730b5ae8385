import './share.css';
import { mode } from '../state/mode.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { lazy } from '../ui/lazy.tsx';
import { question, remark } from '../ui/messages.ts';
import { Notice } from '../ui/notice.tsx';
import { ProgressBar } from '../ui/progress.tsx';
import { transfer, transferProgress } from '../ui/saving/save.ts';

const EmbedBar = lazy(async () => (await import('./send/embed-bar.tsx')).EmbedBar);

/** What sharing shows over the page in every mode. */
export function Overlays() {
  const asked = question.value;
  const file = transfer.value;
  return (
    <>
      {mode.value === 'embed' && <EmbedBar />}
      <div class="status remarks" role="status">
        {remark.value && <Notice>{remark.value}</Notice>}
        {file && <ProgressBar label={file.label} progress={transferProgress} onCancel={() => file.abort.abort()} />}
      </div>
      {asked && (
        <Dialog key={asked.title} title={asked.title} onClose={() => asked.answer(false)}>
          {asked.body}
          <div class="row">
            <Button variant="primary" onClick={() => asked.answer(true)}>
              {asked.yes}
            </Button>
            <Button onClick={() => asked.answer(false)}>Cancel</Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
