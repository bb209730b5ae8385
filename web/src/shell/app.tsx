import './shell.css';
import { useEffect, useErrorBoundary } from 'preact/hooks';
import { Controls } from '../controls/controls.tsx';
import { viewId } from '../state/address.ts';
import { mode } from '../state/mode.ts';
import type { Result } from '../state/project.ts';
import { activity, result } from '../state/store.ts';
import { Button } from '../ui/button.tsx';
import { Notice } from '../ui/notice.tsx';
import { findView, type View } from '../views/views.ts';
import { DropZone } from './drop-zone.tsx';
import { Header } from './header.tsx';
import { Tabs } from './navigation.tsx';
import { Status } from './status.tsx';
import { useSteadyHeight } from './use-steady-height.ts';

export function App() {
  const view = findView(viewId.value);
  const shown = result.value;
  const steady = useSteadyHeight();
  const chrome = mode.value === 'normal';
  const controls = chrome && !view.standalone;

  useEffect(() => {
    document.title = `${view.title} · Medoid Lab`;
    scrollTo(0, 0);
  }, [view]);

  return (
    <>
      {chrome && <Header current={view} />}
      <div class={controls ? 'layout with-controls' : 'layout'}>
        {controls && <Controls />}
        <main tabIndex={-1} data-view={view.id} data-state={shown && !activity.value ? 'ready' : 'working'}>
          {chrome && <Tabs current={view} />}
          <div class="view" ref={steady}>
            {shown ? <Content key={view.id} view={view} result={shown} /> : <Waiting />}
          </div>
        </main>
      </div>
      <Status />
      <DropZone />
    </>
  );
}

/** A fault in one view leaves the rest of the page, and the user's work, standing. */
function Content({ view, result }: { view: View; result: Result }) {
  const [error, retry] = useErrorBoundary(reportError);
  if (!error) return <view.Content result={result} />;
  return (
    <Notice
      tone="danger"
      action={
        <Button small onClick={retry}>
          Try again
        </Button>
      }
    >
      This view could not be drawn ({String(error)}). Your data and settings are unchanged.
    </Notice>
  );
}

function Waiting() {
  return (
    <div class="waiting">
      <h1>Find the groups in your table</h1>
      <p class="muted">Drop a spreadsheet anywhere on this page, or pick an example. Nothing is uploaded.</p>
    </div>
  );
}
