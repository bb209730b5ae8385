import { useState } from 'preact/hooks';
import { newProject, sourceName } from '../../state/project.ts';
import { openProject, project } from '../../state/store.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { AS_DRAWN, sketch } from './sketch.ts';

const NAME = 'Sketch.csv';

function open(): Promise<boolean> {
  const { points, k, methods } = sketch.value;
  const bytes = new TextEncoder().encode(['x,y', ...points].join('\n'));
  const measured = { type: 'numeric', role: 'feature' } as const;
  return openProject({
    ...newProject({ kind: 'file', name: NAME, bytes }),
    edits: { columns: { x: measured, y: measured } },
    settings: { ...AS_DRAWN, k, method: methods[0] },
    view: 'steps',
    viewState: { sketch: { points, k, methods } },
  });
}

/** Makes the sketch the current table, asking first if that would close a file of the user's. */
export function OpenAsTable({ disabled }: { disabled: boolean }) {
  const [asking, setAsking] = useState(false);
  const { source, names } = project.value;
  const precious = source.kind === 'file' || names.length > 0;
  return (
    <>
      <Button icon="grid" disabled={disabled} onClick={() => (precious ? setAsking(true) : open())}>
        Open as a table
      </Button>
      {asking && (
        <Dialog title="Open the sketch as a table?" onClose={() => setAsking(false)}>
          <p>
            It takes the place of {sourceName(source)}, with its settings and cluster names. To come back to those, save
            the project first.
          </p>
          <div class="row">
            <Button variant="primary" onClick={() => open().then(() => setAsking(false))}>
              Open the sketch
            </Button>
            <Button onClick={() => setAsking(false)}>Keep my table</Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
