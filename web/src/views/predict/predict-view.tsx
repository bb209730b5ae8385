import './predict.css';
import type { Model } from 'medoidlab';
import { modelText } from 'medoidlab/saved/compose';
import { useState } from 'preact/hooks';
import { useEngine } from '../../engine/use-engine.ts';
import { openProjectOrModel } from '../../share/open/file.ts';
import { openSavedFile } from '../../share/start-up.ts';
import { clusterNames } from '../../state/names.ts';
import { sourceName } from '../../state/project.ts';
import { Button } from '../../ui/button.tsx';
import { Card, View } from '../../ui/card.tsx';
import { Field } from '../../ui/fields.tsx';
import { FileButton } from '../../ui/file-button.tsx';
import { plural } from '../../ui/format.ts';
import { JobStatus } from '../../ui/progress.tsx';
import { fileStem, saveFile } from '../../ui/saving/save.ts';
import type { ViewProps } from '../views.ts';
import { Assigned } from './assigned.tsx';
import { newRows, openedModel } from './state.ts';

const COLUMNS_NAMED = 12;

async function takeRows(file: File): Promise<void> {
  if (!(await openSavedFile(file))) newRows.value = { name: file.name, source: file };
}

export function PredictView({ result }: ViewProps) {
  const { table, clustering, reading, recipe } = result;
  const opened = openedModel.value;
  const names = clusterNames.value;
  const own = useEngine<Model>(
    opened
      ? null
      : (lab) => {
          const asRead = reading.table.columns.map(({ values: _values, texts: _texts, ...column }) => column);
          return lab.model(table, clustering, { names, asRead, readOptions: recipe.readOptions });
        },
    [clustering, names],
  );
  const model = opened?.model ?? own.value;
  const rows = newRows.value;
  const save = (shown: Model) =>
    saveFile(`${fileStem(recipe.source)}-model.json`, async () => new Blob([modelText(shown)]));

  return (
    <View
      title="Assign new rows"
      lead="Each new row joins the nearest cluster. The clusters and the scaling stay as fitted."
    >
      <div class="grid">
        <Card
          title="The model"
          caption={opened ? `From ${opened.name}` : `From your result on ${sourceName(recipe.source)}`}
        >
          <JobStatus job={own} label="Making the model" />
          {model && <Summary model={model} />}
          {!opened && clustering.tree && (
            <p class="hint">A tree cannot take new rows, so each goes to the cluster with the nearest medoid.</p>
          )}
          <div class="row">
            {opened && <Button onClick={() => (openedModel.value = null)}>Use the current result</Button>}
            {!opened && model && (
              <Button icon="download" onClick={() => save(model)}>
                Save the model
              </Button>
            )}
            <FileButton onFile={openProjectOrModel}>Open a model</FileButton>
          </div>
        </Card>
        <RowsCard model={model} />
      </div>
      {model && rows && <Assigned model={model} {...rows} />}
    </View>
  );
}

function Summary({ model: { names, fit } }: { model: Model }) {
  const columns = fit.columns.slice(0, COLUMNS_NAMED).map(({ name }) => name);
  const others = fit.columns.length - columns.length;
  return (
    <p>
      {plural(names.length, 'cluster')}. New rows need these columns, in any order:{' '}
      <strong>{columns.join(', ')}</strong>
      {others > 0 && ` and ${others} more`}.
    </p>
  );
}

function RowsCard({ model }: { model?: Model }) {
  const [text, setText] = useState('');
  const drop = (event: DragEvent) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    takeRows(file);
  };
  const assignTyped = () => {
    newRows.value = { name: 'New rows', source: text };
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the button inside does the same for the keyboard
    <div class="new-rows" onDrop={drop}>
      <Card title="The new rows" caption="Choose a file, drop one on this card, or paste rows with their header.">
        <Field label="Rows with their header" hideLabel>
          {(link) => (
            <textarea
              {...link}
              rows={4}
              wrap="off"
              placeholder={model?.fit.columns.map(({ name }) => name).join(',')}
              value={text}
              onInput={({ currentTarget }) => setText(currentTarget.value)}
            />
          )}
        </Field>
        <div class="row">
          <FileButton variant="primary" onFile={takeRows}>
            Choose new rows
          </FileButton>
          <Button disabled={!text.trim()} onClick={assignTyped}>
            Assign the pasted rows
          </Button>
        </div>
      </Card>
    </div>
  );
}
