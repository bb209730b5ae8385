import { useEngine } from '../../engine/use-engine.ts';
import { givenNames } from '../../state/names.ts';
import { type Result, sourceContent, sourceName } from '../../state/project.ts';
import { Button } from '../../ui/button.tsx';
import { CopyButton } from '../../ui/copy.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { JobStatus } from '../../ui/progress.tsx';
import { download } from '../../ui/saving/download.ts';
import { fileStem } from '../../ui/saving/save.ts';
import { javaScript } from './javascript.ts';
import { rScript } from './r.ts';
import type { Script } from './script.ts';

const WRITERS = { R: rScript, JavaScript: javaScript };

interface ScriptDialogProps {
  language: keyof typeof WRITERS;
  result: Result;
  onClose(): void;
}

/** The script with its long runs of data cut short, so that the code can be seen. */
const preview = (code: string) =>
  code.replace(/(text = "\n(?:[^"\n]+\n){3})[^"]+/, '$1…\n').replace(/^(.{200}).+$/gm, '$1…');

export function ScriptDialog({ language, result, onClose }: ScriptDialogProps) {
  const job = useEngine<Script>(async () => {
    const { source, readOptions, edits } = result.recipe;
    const file = { content: await sourceContent(source), stem: fileStem(source), fileName: sourceName(source) };
    return WRITERS[language]({ ...result, ...file, readOptions, edits, names: givenNames() });
  }, [language, result]);
  const script = job.value;
  const data = script?.data;
  return (
    <Dialog title={`Do this in ${language}`} wide onClose={onClose}>
      <JobStatus job={job} label="Writing the script" />
      {script && (
        <>
          <p>{script.remark}</p>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
          <pre class="script" tabIndex={0}>
            {preview(script.code)}
          </pre>
          <p class="hint">
            {data ? `It reads ${data.name} from the working folder.` : 'The data is inside the script, in full.'}
          </p>
          <div class="row">
            <Button variant="primary" icon="download" onClick={() => download(script.name, new Blob([script.code]))}>
              Download the script
            </Button>
            {data && (
              <Button icon="download" onClick={() => download(data.name, new Blob([data.content as BlobPart]))}>
                Download its data
              </Button>
            )}
            <CopyButton text={script.code}>Copy the script</CopyButton>
          </div>
        </>
      )}
    </Dialog>
  );
}
