import { useState } from 'preact/hooks';
import { examples } from '../examples/examples.ts';
import { activity, cancelRun, problem, progress } from '../state/store.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Field } from '../ui/fields.tsx';
import { plural } from '../ui/format.ts';
import { Notice } from '../ui/notice.tsx';
import { ProgressBar } from '../ui/progress.tsx';
import { openExample, openText } from './open.ts';

export function ExamplesDialog({ onClose }: { onClose(): void }) {
  const pick = (id: string) => {
    onClose();
    openExample(id);
  };
  return (
    <Dialog title="Examples" wide onClose={onClose}>
      <div class="grid examples">
        {examples.map(({ id, title, summary, rows, credit, licence }) => (
          <button key={id} type="button" class="example" onClick={() => pick(id)}>
            <span class="row">
              <strong>{title}</strong>
              <span class="badge">{plural(rows, 'row')}</span>
            </span>
            <span>{summary}</span>
            <small class="muted">
              {credit}. {licence}.
            </small>
          </button>
        ))}
      </div>
    </Dialog>
  );
}

export function PasteDialog({ onClose }: { onClose(): void }) {
  const [text, setText] = useState('');
  const [tried, setTried] = useState(false);
  // The dialog stays until the cells have been read, so that a refusal loses nothing that was typed.
  const submit = async () => {
    setTried(true);
    if (await openText(text)) onClose();
  };
  return (
    <Dialog title="Paste a table" onClose={onClose}>
      <Field
        label="Cells"
        hint="Copy the cells from a spreadsheet, headings included, or type rows with commas between the values."
      >
        {(link) => (
          <textarea
            {...link}
            class="paste-area"
            autofocus
            rows={9}
            wrap="off"
            value={text}
            onInput={({ currentTarget }) => setText(currentTarget.value)}
          />
        )}
      </Field>
      {tried && problem.value && <Notice tone="danger">{problem.value.message}</Notice>}
      {activity.value && <ProgressBar label="Reading" progress={progress} onCancel={cancelRun} />}
      <Button variant="primary" disabled={!text.trim()} onClick={submit}>
        Cluster these rows
      </Button>
    </Dialog>
  );
}
