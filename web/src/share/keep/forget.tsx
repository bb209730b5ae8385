import { problem } from '../../state/store.ts';
import { ask } from '../../ui/messages.ts';
import { stopAutosave } from './autosave.ts';
import { clearKept } from './storage.ts';

const otherTabs = new BroadcastChannel('medoidlab forget');

/** A fresh load is the one sure way to empty the page's memory and its workers'. */
function startAfresh(): void {
  history.replaceState(null, '', location.pathname);
  location.reload();
}

/** Another open tab would otherwise go on showing the data, and store it again. */
export function followForgetting(): void {
  otherTabs.onmessage = async () => {
    stopAutosave();
    await clearKept();
    startAfresh();
  };
}

export async function forgetMyData(): Promise<void> {
  const body = (
    <>
      <p>
        This removes every table, setting and cluster name that Medoid Lab keeps in this browser, and closes them in its
        other tabs. It cannot be undone.
      </p>
      <p class="hint">Files that you downloaded, and links in the browser's history, are not removed.</p>
    </>
  );
  if (!(await ask({ title: 'Forget my data?', body, yes: 'Forget it' }))) return;
  try {
    stopAutosave();
    otherTabs.postMessage('forget');
    await clearKept();
    startAfresh();
  } catch {
    const message = "The browser would not open its storage. Clear this site's data in the browser's settings.";
    problem.value = { title: 'Nothing was removed', message };
  }
}
