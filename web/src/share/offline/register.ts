/** Has the service worker keep the whole site. Call it after the first result, which it must not slow down. */
export async function keepOffline(): Promise<void> {
  if (import.meta.env.DEV || !('serviceWorker' in navigator)) return;
  // A private window or a sandboxed frame may refuse, and the page works without.
  if (!(await navigator.serviceWorker.register('service-worker.js').catch(() => null))) return;
  const { active } = await navigator.serviceWorker.ready;
  active?.postMessage(import.meta.url);
}
