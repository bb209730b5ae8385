import type { Reading, ReadOptions, TableEdits } from 'medoidlab';
import { type ChoiceControl, delimiterControl, encodingControl, matrixControl } from 'medoidlab/read/read-controls';
import { useState } from 'preact/hooks';
import { useEngine } from '../engine/use-engine.ts';
import { type Project, sourceContent, sourceName } from '../state/project.ts';
import { openProject } from '../state/store.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Checkbox, Field } from '../ui/fields.tsx';
import { plural } from '../ui/format.ts';
import { JobStatus } from '../ui/progress.tsx';
import { editOf, withColumnEdit } from './changes.ts';
import { ChoiceField, OPTION_LABELS, SpellingsField } from './option-fields.tsx';

const ALWAYS_OFFERED = [encodingControl('utf-8'), delimiterControl(','), matrixControl(false)];
const MOST_COLUMNS = 40;

function sheetControls(reading: Reading | undefined): ChoiceControl[] {
  return (reading?.guesses ?? []).flatMap(({ control }) =>
    control?.kind === 'choice' && control.option === 'sheet' ? [control] : [],
  );
}

function FeatureChoice({
  reading: { table },
  edits,
  onChange,
}: {
  reading: Reading;
  edits: TableEdits;
  onChange(edits: TableEdits): void;
}) {
  if (table.matrix) return <p>It now reads as distances between {plural(table.rows, 'row')}.</p>;
  return (
    <fieldset class="feature-choice">
      <legend>It now reads as {plural(table.rows, 'row')}. Cluster on:</legend>
      {table.columns.slice(0, MOST_COLUMNS).map(({ name, role }) => (
        <Checkbox
          key={name}
          label={name}
          value={(editOf(edits, name).role ?? role) === 'feature'}
          onChange={(isFeature) => onChange(withColumnEdit(edits, [name], { role: isFeature ? 'feature' : 'ignored' }))}
        />
      ))}
    </fieldset>
  );
}

/** Reads a file that was not opened under options that the user chooses, and shows what comes of each try. */
export function RetryDialog({ attempt, onClose }: { attempt: Project; onClose(): void }) {
  const { source } = attempt;
  const [{ readOptions, edits }, setChoices] = useState({ readOptions: attempt.readOptions, edits: attempt.edits });
  const change = (changed: ReadOptions) => setChoices({ readOptions: { ...readOptions, ...changed }, edits: {} });
  const job = useEngine(
    async (lab, hooks) =>
      lab.readShared(await sourceContent(source), { name: sourceName(source), ...readOptions }, hooks),
    [source, readOptions],
  );
  return (
    <Dialog title={`Read ${sourceName(source)} another way`} onClose={onClose}>
      <div class="grid retry-options">
        {[...ALWAYS_OFFERED, ...sheetControls(job.value)].map(({ option, choices }) => (
          <ChoiceField
            key={option}
            option={option}
            value={readOptions[option]}
            choices={[{ value: undefined, label: 'Guess' }, ...choices]}
            onChange={(value) => change({ [option]: value })}
          />
        ))}
        {(['skip', 'header'] as const).map((option) => (
          <Field key={option} label={OPTION_LABELS[option]}>
            {(link) => (
              <input
                {...link}
                type="number"
                min={0}
                placeholder="Guess"
                defaultValue={readOptions[option]}
                onChange={({ currentTarget: field }) =>
                  field.reportValidity() && change({ [option]: field.value ? field.valueAsNumber : undefined })
                }
              />
            )}
          </Field>
        ))}
        <SpellingsField option="missing" value={readOptions.missing} onChange={(missing) => change({ missing })} />
      </div>
      {job.value ? (
        <FeatureChoice
          reading={job.value}
          edits={edits}
          onChange={(changed) => setChoices({ readOptions, edits: changed })}
        />
      ) : (
        <JobStatus job={job} label="Reading" />
      )}
      <div class="row">
        <Button variant="primary" disabled={!job.value} onClick={() => openProject({ ...attempt, readOptions, edits })}>
          Open
        </Button>
        <Button onClick={onClose}>Cancel</Button>
      </div>
    </Dialog>
  );
}
