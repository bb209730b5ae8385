/** After this long the visit goes on with one thread, and the next visit has them all. */
const PATIENCE_MS = 2000;

/**
 * On a host that sets no headers, gets threads by reloading through a service worker that adds them. It is called
 * before anything is shown or opened, so the reload loses no work. Resolves to true if the page is reloading.
 */
export async function reloadForThreads(): Promise<boolean> {
  const possible = 'serviceWorker' in navigator && location.protocol.startsWith('http') && self === top;
  if (crossOriginIsolated || !possible || history.state?.reloaded) return false;

  const ready = navigator.serviceWorker.register('service-worker.js').then(() => navigator.serviceWorker.ready);
  const late = new Promise<null>((resolve) => setTimeout(resolve, PATIENCE_MS, null));
  if (!(await Promise.race([ready.catch(() => null), late]))) return false;

  // The mark outlives the reload, so a browser that still refuses is not reloaded for ever.
  history.replaceState({ reloaded: true }, '');
  location.reload();
  return true;
}
