import './steps.css';
import { MethodField } from '../../controls/method-field.tsx';
import { useEngine } from '../../engine/use-engine.ts';
import { showView, viewTopic } from '../../state/address.ts';
import { clusterName } from '../../state/names.ts';
import { traceRun } from '../../teaching/run.ts';
import { View } from '../../ui/card.tsx';
import { Segmented } from '../../ui/fields.tsx';
import { JobStatus } from '../../ui/progress.tsx';
import { useLatest } from '../../ui/use-latest.ts';
import type { ViewProps } from '../views.ts';
import { ByHand } from './by-hand.tsx';
import { Replay } from './replay.tsx';

const ways = [
  { name: 'steps', title: 'Watch' },
  { name: 'steps/by-hand', title: 'Choose the medoids yourself' },
] as const;

export function StepsView({ result: { table, clustering } }: ViewProps) {
  const job = useEngine(
    async (lab, hooks) => ({ ...(await traceRun(lab, table, clustering.settings, hooks)), clusterName }),
    [table, clustering],
    { remember: 'steps' },
  );
  const latest = useLatest(job.value);
  const run = job.status === 'running' && latest?.table === table ? latest : job.value;
  const byHand = viewTopic.value === 'by-hand';
  return (
    <View
      class="steps"
      title="Step by step"
      actions={
        <>
          {!byHand && <MethodField label="Method to watch" hideLabel />}
          <Segmented label="Who chooses" value={ways[Number(byHand)].name} options={ways} onChange={showView} />
        </>
      }
    >
      {run && (byHand ? <ByHand run={run} /> : <Replay run={run} />)}
      <div class="steps-status" aria-busy={job.status === 'running'}>
        <JobStatus job={job} label="Recording the steps" />
      </div>
    </View>
  );
}
