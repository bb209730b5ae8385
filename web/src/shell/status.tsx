import { ProblemActions } from '../columns/problem-actions.tsx';
import { activity, cancelRun, problem, progress, result } from '../state/store.ts';
import { plural } from '../ui/format.ts';
import { Notice } from '../ui/notice.tsx';
import { ProgressBar } from '../ui/progress.tsx';

/** Progress and problems float over the page, so they are seen wherever it is scrolled to and move nothing. */
export function Status() {
  const working = activity.value;
  const trouble = problem.value;
  const shown = result.value;
  const dismiss = () => {
    problem.value = null;
  };
  return (
    <section class="status" aria-label="Status">
      {trouble && (
        <Notice
          tone="danger"
          onDismiss={dismiss}
          action={trouble.attempt && <ProblemActions attempt={trouble.attempt} option={trouble.option} />}
        >
          <strong>{trouble.title}</strong>
          <p>{trouble.message}</p>
        </Notice>
      )}
      {working && <ProgressBar label={working.label} progress={progress} onCancel={cancelRun} />}
      <p class="visually-hidden" role="status">
        {shown && !working && `Showing ${plural(shown.clustering.sizes.length, 'cluster')}.`}
      </p>
    </section>
  );
}
