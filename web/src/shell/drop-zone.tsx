import { useEffect, useState } from 'preact/hooks';
import { openFile, openText } from '../controls/open.ts';
import { Icon } from '../ui/icon.tsx';

const carriesFiles = (event: DragEvent) => event.dataTransfer?.types.includes('Files') ?? false;

function paste({ target, clipboardData }: ClipboardEvent): void {
  if (!clipboardData || (target instanceof Element && target.closest('input, textarea, dialog'))) return;
  // Spreadsheets put a picture of the cells on the clipboard too, so text goes first. One line is no table.
  const text = clipboardData.getData('text/plain');
  if (/[\r\n]/.test(text.trim())) openText(text);
  else if (clipboardData.files.length > 0) openFile(clipboardData.files[0]);
}

/** Takes a table that is dropped or pasted anywhere on the page. */
export function DropZone() {
  const [hovering, setHovering] = useState(false);

  useEffect(() => {
    const listening = new AbortController();
    const hover = (event: DragEvent) => {
      if (!carriesFiles(event)) return;
      event.preventDefault();
      setHovering(true);
    };
    const drop = (event: DragEvent) => {
      setHovering(false);
      const file = event.dataTransfer?.files[0];
      if (!file || event.defaultPrevented) return;
      event.preventDefault();
      openFile(file);
    };
    addEventListener('dragover', hover, listening);
    addEventListener('dragleave', ({ relatedTarget }) => relatedTarget || setHovering(false), listening);
    addEventListener('drop', drop, listening);
    addEventListener('paste', paste, listening);
    return () => listening.abort();
  }, []);

  return hovering ? (
    <div class="drop-zone">
      <Icon name="file" />
      <strong>Drop the file to cluster it</strong>
      <span class="muted">It stays on this device.</span>
    </div>
  ) : null;
}
