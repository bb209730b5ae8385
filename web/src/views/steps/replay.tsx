import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { useEngine } from '../../engine/use-engine.ts';
import { PresentButton } from '../../player/presenter.tsx';
import { SlideView } from '../../player/slide-view.tsx';
import { stepIn, Transport } from '../../player/transport.tsx';
import { viewTopic } from '../../state/address.ts';
import { annotate } from '../../state/store.ts';
import { omissionsOf } from '../../teaching/omissions.ts';
import type { Run } from '../../teaching/run.ts';
import { scenesOf } from '../../teaching/scenes.ts';
import { tell } from '../../teaching/tell.ts';
import { JobStatus } from '../../ui/progress.tsx';
import { useLatest } from '../../ui/use-latest.ts';

const go = (index: number) => annotate({ view: `steps/${index + 1}` });

/** The run that made the result, one step at a time. */
export function Replay({ run }: { run: Run }) {
  const scenes = useMemo(() => scenesOf(run), [run]);
  const index = stepIn(viewTopic.value, scenes.length);
  const job = useEngine(async (lab) => tell(lab, run, scenes[index]), [run, index]);
  const slide = useLatest(job.value);

  // A new run starts from its beginning; one that arrives by a link keeps the link's step.
  const first = useRef(run);
  useLayoutEffect(() => {
    if (run !== first.current) go(0);
  }, [run]);

  const controls = (
    <Transport index={index} count={scenes.length} go={go} ready={job.status === 'done'}>
      <PresentButton />
    </Transport>
  );
  return (
    <>
      {job.status === 'failed' && <JobStatus job={job} label="Working" />}
      {slide ? (
        <SlideView
          slide={slide}
          stale={job.status !== 'done'}
          controls={controls}
          note={omissionsOf(run, scenes[index])}
        />
      ) : (
        <div aria-busy={job.status === 'running'} />
      )}
    </>
  );
}
