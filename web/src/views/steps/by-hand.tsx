import { useState } from 'preact/hooks';
import { array, integer, maxLength, minValue, number, object, pipe, strictTuple } from 'valibot';
import { describeFailure, runTask } from '../../engine/tasks.ts';
import { useEngine } from '../../engine/use-engine.ts';
import { SlideView } from '../../player/slide-view.tsx';
import { showView } from '../../state/address.ts';
import { catalogue } from '../../state/catalogue.ts';
import { changeSettings } from '../../state/settings.ts';
import { viewState } from '../../state/view-state.ts';
import { checkMedoids, type Exercise, MOST_SWAPS, tellExercise } from '../../teaching/exercise.ts';
import type { Run } from '../../teaching/run.ts';
import { Button } from '../../ui/button.tsx';
import { Field, SelectField } from '../../ui/fields.tsx';
import { Notice } from '../../ui/notice.tsx';
import { useLatest } from '../../ui/use-latest.ts';
import { capital } from '../../ui/words.ts';

const row = pipe(number(), integer(), minValue(0));
const schema = object({
  start: pipe(array(row), maxLength(1000)),
  swaps: pipe(array(strictTuple([row, row])), maxLength(MOST_SWAPS)),
});
const fresh: Exercise = { start: [], swaps: [] };
const saved = viewState<Exercise>('exercise', schema, fresh);

/** A row as an exercise gives it: by its number or, in a small table, by its short name. */
function findRow({ plane }: Run, text: string): number | undefined {
  const named = plane.rows.find((candidate) => plane.tag(candidate).toLowerCase() === text.toLowerCase());
  return named ?? (/^[1-9]\d{0,8}$/.test(text) ? Number(text) - 1 : undefined);
}

function RowsForm({
  run,
  label,
  action,
  onRows,
  onProblem,
}: {
  run: Run;
  label: string;
  action: string;
  onRows(rows: number[]): void;
  onProblem(message: string): void;
}) {
  const [text, setText] = useState('');
  const submit = (event: Event) => {
    event.preventDefault();
    const words = text.split(/[\s,;]+/).filter(Boolean);
    const unknown = words.find((word) => findRow(run, word) === undefined);
    if (unknown !== undefined) return onProblem(`“${unknown}” is not a row. Give row numbers, counting from 1.`);
    onRows(words.flatMap((word) => findRow(run, word) ?? []));
    setText('');
  };
  return (
    <form onSubmit={submit}>
      <Field label={label}>
        {(link) => (
          <input
            {...link}
            required
            size={9}
            value={text}
            onInput={({ currentTarget }) => setText(currentTarget.value)}
          />
        )}
      </Field>
      <Button type="submit" variant="primary">
        {action}
      </Button>
    </form>
  );
}

/** The user picks the starting medoids and each swap, as in a textbook exercise. */
export function ByHand({ run }: { run: Run }) {
  const { k, method } = run.clustering.settings;
  const exercise = saved.value;
  const start = exercise.start.slice(0, k);
  const swaps = exercise.start.length === k ? exercise.swaps : [];
  const job = useEngine((lab) => tellExercise(lab, run, { start, swaps }), [run, exercise]);
  const told = useLatest(job.value);
  const [problem, setProblem] = useState('');
  const [slot, setSlot] = useState(0);
  const medoids = told?.medoids ?? [];
  const leaving = medoids[slot] ?? medoids[0];
  const started = start.length === k;

  const change = (next: Exercise) => {
    setProblem('');
    saved.value = next;
  };
  const propose = (trial: number[], next: Exercise) =>
    runTask((lab) => checkMedoids(lab, run, trial)).then(
      () => change(next),
      (error) => setProblem(describeFailure(error)),
    );
  const choose = (rows: number[]) => {
    if (!started) {
      if (start.length + rows.length > k)
        return setProblem(`That would be more than ${k} medoids, one for each cluster.`);
      return propose([...start, ...rows], { start: [...start, ...rows], swaps: [] });
    }
    if (rows.length !== 1) return setProblem('A swap brings in one row.');
    if (medoids.includes(rows[0])) return setSlot(medoids.indexOf(rows[0]));
    if (swaps.length === MOST_SWAPS)
      return setProblem(`An exercise holds ${MOST_SWAPS} swaps. Start again to try more.`);
    return propose(medoids.with(medoids.indexOf(leaving), rows[0]), { start, swaps: [...swaps, [leaving, rows[0]]] });
  };
  const undo = () =>
    change(swaps.length > 0 ? { start, swaps: swaps.slice(0, -1) } : { start: start.slice(0, -1), swaps });

  const { methods } = catalogue.value;
  const finisher =
    methods.find(({ name, takesStart }) => name === method && takesStart) ?? methods.find(({ name }) => name === 'pam');
  const handOver = async () => {
    if (await changeSettings({ method: finisher?.name, start: medoids })) showView('steps');
  };

  const controls = (
    <div class="stack">
      <div class="exercise">
        {started && (
          <SelectField
            label="Take out"
            value={String(leaving)}
            options={medoids.map((medoid) => ({ name: String(medoid), title: capital(run.name(medoid)) }))}
            onChange={(medoid) => setSlot(medoids.indexOf(Number(medoid)))}
          />
        )}
        <RowsForm
          run={run}
          label={started ? 'Bring in row' : 'Starting rows'}
          action={started ? 'Try the swap' : 'Choose'}
          onRows={choose}
          onProblem={setProblem}
        />
        <div class="row">
          <Button icon="undo" label="Take back" disabled={start.length === 0} onClick={undo} />
          <Button icon="reset" label="Start again" disabled={start.length === 0} onClick={() => change(fresh)} />
          {started && (
            <Button icon="play" onClick={handOver}>
              Let {finisher?.title} go on
            </Button>
          )}
        </div>
      </div>
      {problem && <Notice tone="danger">{problem}</Notice>}
    </div>
  );
  if (job.error) {
    return (
      <Notice tone="warning" action={<Button onClick={() => change(fresh)}>Start again</Button>}>
        {job.error}
      </Notice>
    );
  }
  if (!told) return <div aria-busy="true" />;
  return (
    <SlideView
      slide={told.slide}
      stale={!job.value}
      controls={controls}
      onPick={job.value && ((picked) => choose([picked]))}
    />
  );
}
