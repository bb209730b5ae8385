import './choose-k.css';
import type { ChoiceOfK, KScores } from 'medoidlab';
import { integer, maxValue, minValue, number, pipe } from 'valibot';
import { useEngine } from '../../engine/use-engine.ts';
import { useVerdict } from '../../explain/jobs.ts';
import { VerdictNotice } from '../../explain/parts.tsx';
import { addressOf } from '../../state/address.ts';
import type { Result } from '../../state/project.ts';
import { changeSettings } from '../../state/settings.ts';
import { viewState } from '../../state/view-state.ts';
import { Button } from '../../ui/button.tsx';
import { Card, View } from '../../ui/card.tsx';
import { DataTable, type TableColumn } from '../../ui/data-table.tsx';
import { NumberField } from '../../ui/fields.tsx';
import { formatFixed, formatNumber } from '../../ui/format.ts';
import { JobStatus } from '../../ui/progress.tsx';
import type { ViewProps } from '../views.ts';
import { KChart, measures } from './k-chart.tsx';
import { WithoutCategories } from './without-categories.tsx';

const USUAL_K = 20;
const MOST_K = 100;
/** The other notes are about the table, and the overview gives them. */
const OWN_NOTES = ['sampled', 'few-rows', 'k-refused'];

const largestK = viewState('choose-k', pipe(number(), integer(), minValue(2), maxValue(MOST_K)), USUAL_K);

function useChoice({ table, clustering, choice }: Result) {
  const maxK = largestK.value;
  const made = maxK === USUAL_K ? choice : null;
  const { k: _k, start: _start, ...settings } = clustering.settings;
  const job = useEngine(
    made ? null : (lab, hooks) => lab.chooseK(table, settings, { maxK }, hooks),
    [table, JSON.stringify(settings), maxK],
    { remember: 'choose-k' },
  );
  return { job, choice: made ?? job.value };
}

function ScoreTable({ choice, current }: { choice: ChoiceOfK; current: number }) {
  const kColumn: TableColumn<KScores> = {
    title: 'k',
    value: ({ k }) => k,
    render: ({ k }) => (
      <button type="button" class="link-button" aria-label={`Use ${k} clusters`} onClick={() => changeSettings({ k })}>
        {k} clusters
      </button>
    ),
  };
  const columns = measures.map(({ key, title, pick }): TableColumn<KScores> => {
    const picked = pick(choice);
    const format = key === 'silhouette' || key === 'daviesBouldin' ? formatFixed : formatNumber;
    return { title, value: (row) => row[key], render: (row) => format(row[key]), marked: ({ k }) => k === picked };
  });
  return (
    <DataTable
      title="Scores for each k"
      caption={`Each score's own pick is marked. Choose a row to use its k in place of ${current}.`}
      rows={choice.table}
      columns={[kColumn, ...columns]}
    />
  );
}

function Choice({ result, choice }: { result: Result; choice: ChoiceOfK }) {
  const { best, reason, notes } = choice;
  const current = result.clustering.sizes.length;
  const verdict = useVerdict(result, best);
  const use = (
    <Button variant="primary" onClick={() => changeSettings({ k: best })}>
      Use k = {best}
    </Button>
  );
  const caveats = notes.filter(({ code }) => OWN_NOTES.includes(code)).map(({ text }) => text);
  return (
    <>
      <Card
        title={`Recommended: ${best} clusters`}
        actions={best === current ? <span class="badge">In use</span> : use}
      >
        <p>
          {reason} <span class="muted">{caveats.join(' ')}</span>
        </p>
        <WithoutCategories result={result} choice={choice} />
        <JobStatus job={verdict} label="Judging the structure" />
        {verdict.value && (
          <VerdictNotice
            verdict={verdict.value}
            action={best === current && <a href={addressOf('stability')}>See the evidence</a>}
          />
        )}
      </Card>
      <div class="k-charts">
        {measures.map((measure) => (
          <KChart key={measure.key} measure={measure} choice={choice} current={current} />
        ))}
      </div>
      <ScoreTable choice={choice} current={current} />
    </>
  );
}

export function ChooseKView({ result }: ViewProps) {
  const { job, choice } = useChoice(result);
  const setLargestK = (k: number) => {
    largestK.value = k;
  };
  return (
    <View
      class="choose-k"
      title="How many clusters?"
      lead="The table is clustered and scored for each k. A band in the charts marks the k in use."
      actions={
        <NumberField label="Try k up to" value={largestK.value} min={2} max={MOST_K} whole onChange={setLargestK} />
      }
    >
      <JobStatus job={job} label="Trying each k" />
      {choice && <Choice result={result} choice={choice} />}
    </View>
  );
}
