import { useState } from 'preact/hooks';
import { describeFailure } from '../../engine/tasks.ts';
import { FileButton } from '../../ui/file-button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { type OwnCopy, type PaperSet, paperSets, recipeText, type SetId } from './sets.ts';
import { addOwnCopy, ownCopies } from './use-sets.ts';

function CopyNotice({ set, copy }: { set: PaperSet; copy: OwnCopy }) {
  const [error, setError] = useState('');
  const add = (file: File) =>
    addOwnCopy(set, file).catch((cause) => setError(`${file.name} was not added. ${describeFailure(cause)}`));
  const button = <FileButton small onFile={add}>{`Add ${copy.file}`}</FileButton>;
  return (
    <Notice tone={error ? 'danger' : 'info'} action={button}>
      {error ||
        `${set.title} is not bundled. Download “${copy.name}” from the UCI Machine Learning Repository, unzip it and add the file. It stays on this device.`}
      <p class="hint">{recipeText(set)}</p>
    </Notice>
  );
}

/** Asks for those of the wanted sets that only the user can supply. */
export function OwnCopies({ wanted }: { wanted: SetId[] }) {
  const absent = paperSets.filter(({ id }) => wanted.includes(id) && !ownCopies.value[id]);
  const notices = absent.flatMap((set) =>
    set.ownCopy ? <CopyNotice key={set.id} set={set} copy={set.ownCopy} /> : [],
  );
  return notices.length > 0 ? <div class="grid">{notices}</div> : null;
}
