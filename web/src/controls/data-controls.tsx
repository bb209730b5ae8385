import { useState } from 'preact/hooks';
import { addressOf } from '../state/address.ts';
import { type Result, sourceName } from '../state/project.ts';
import { result } from '../state/store.ts';
import { Button } from '../ui/button.tsx';
import { FileButton } from '../ui/file-button.tsx';
import { formatCount, plural } from '../ui/format.ts';
import { ExamplesDialog, PasteDialog } from './data-dialogs.tsx';
import { openFile } from './open.ts';

export function DataControls() {
  const [dialog, setDialog] = useState<'examples' | 'paste' | null>(null);
  const close = () => setDialog(null);

  return (
    <div class="control-group">
      {result.value && <Source result={result.value} />}
      <div class="open-buttons">
        <FileButton variant="primary" onFile={openFile}>
          Open a file
        </FileButton>
        <Button icon="paste" onClick={() => setDialog('paste')}>
          Paste
        </Button>
        <Button icon="grid" onClick={() => setDialog('examples')}>
          Examples
        </Button>
      </div>
      <p class="hint drop-hint">Or drop a CSV or Excel file anywhere.</p>
      {dialog === 'examples' && <ExamplesDialog onClose={close} />}
      {dialog === 'paste' && <PasteDialog onClose={close} />}
    </div>
  );
}

function Source({ result: { recipe, table } }: { result: Result }) {
  const features = table.columns.filter(({ role }) => role === 'feature').length;
  const columns = plural(table.columns.length, 'column');
  const share = features < table.columns.length ? `${formatCount(features)} of ${columns} used` : columns;
  const used = table.matrix ? 'a distance matrix' : share;
  return (
    <div class="source">
      <p class="control-title">{recipe.source.kind === 'example' ? 'Example data' : 'Your data'}</p>
      <p class="source-name">{sourceName(recipe.source)}</p>
      <p class="hint">
        {plural(table.rows, 'row')} · <a href={addressOf('columns')}>{used}</a>
      </p>
    </div>
  );
}
