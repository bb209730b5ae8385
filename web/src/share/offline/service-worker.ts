/**
 * Keeps the site for use offline, and adds the two headers without which browsers allow no threads.
 *
 * Releases never mix: a page names its files by their content, a release is stored whole or not at all, and an old
 * one stays for as long as a tab may need it.
 */
import type { Release } from './release.ts';

interface WorkerEvents {
  install: Lasting;
  activate: Lasting;
  message: Lasting & { data: string };
  fetch: { request: Request; respondWith(response: Promise<Response>): void };
}

interface Lasting {
  waitUntil(work: Promise<unknown>): void;
}

declare const RELEASE: Release;

/** TypeScript's own declarations for workers cannot be loaded beside those for pages. */
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void>; matchAll(options: object): Promise<{ url: string }[]> };
  skipWaiting(): Promise<void>;
  addEventListener<Name extends keyof WorkerEvents>(name: Name, listener: (event: WorkerEvents[Name]) => void): void;
};

const { scope } = self.registration;
const FAMILY = `medoidlab ${scope} `;
const CACHE = FAMILY + RELEASE.id;
const ADDRESSES = RELEASE.files.map((file) => scope + file);

/** How long a poor connection may hold up a visit before the stored release is used. */
const PATIENCE_MS = 3000;

const isStored = async () => (await caches.match(ADDRESSES[0], { cacheName: CACHE, ignoreVary: true })) !== undefined;
const olderReleases = async () => (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);

async function store(): Promise<void> {
  if (await isStored()) return;
  const cache = await caches.open(CACHE);
  await cache.addAll(ADDRESSES);
  // Some hosts answer for a missing file with their front page.
  if ((await cache.matchAll()).some(({ headers }) => headers.get('Content-Type')?.startsWith('text/html'))) {
    await caches.delete(CACHE);
    throw new Error('The host lacks a file of this release.');
  }
}

async function tidy(pageScript: string): Promise<void> {
  const tabs = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  if (!ADDRESSES.includes(pageScript) || tabs.filter(({ url }) => url.startsWith(scope)).length > 1) return;
  for (const name of await olderReleases()) await caches.delete(name);
}

/** The host's page, so that a new release shows at once; failing that, the stored one. */
async function page(request: Request): Promise<Response> {
  const fresh = fetch(request, { cache: 'no-cache' });
  const late = new Promise<null>((resolve) => setTimeout(resolve, PATIENCE_MS, null));
  const response = await Promise.race([fresh.catch(() => null), late]);
  if ((response && response.status < 400) || !(await isStored())) return fresh;
  return new Response(RELEASE.page, { headers: { 'Content-Type': 'text/html; charset=utf-8' } });
}

async function file(request: Request): Promise<Response> {
  const own = ADDRESSES.includes(request.url);
  for (const cacheName of own ? [CACHE] : await olderReleases()) {
    const stored = await caches.match(request, { cacheName, ignoreVary: true });
    if (stored) return stored;
  }
  return fetch(request);
}

async function respond(request: Request): Promise<Response> {
  const path = new URL(request.url).pathname.slice(new URL(scope).pathname.length);
  const isPage = request.mode === 'navigate' && (path === '' || path === 'index.html');
  // Other pages on the same host are not ours to change.
  if (request.mode === 'navigate' && !isPage) return fetch(request);
  const response = await (isPage ? page(request) : file(request).catch(() => fetch(request)));
  // Only pages and workers heed these headers. A redirect is opaque, and cannot be copied.
  if (!(isPage || request.destination === 'worker') || response.status === 0) return response;
  const headers = new Headers(response.headers);
  headers.set('Cross-Origin-Opener-Policy', 'same-origin');
  headers.set('Cross-Origin-Embedder-Policy', 'require-corp');
  if (ADDRESSES.includes(request.url) && !path.startsWith('assets/fetcher-')) {
    headers.append('Content-Security-Policy', RELEASE.policy);
  }
  const { status, statusText } = response;
  return new Response(await response.blob(), { status, statusText, headers });
}

// The first worker starts at once, since the page waits for its headers. A later one takes over only when complete.
self.addEventListener('install', (event) => {
  if (self.registration.active) event.waitUntil(store().then(() => self.skipWaiting()));
});
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('message', (event) => event.waitUntil(store().then(() => tidy(event.data))));
self.addEventListener('fetch', (event) => {
  if (event.request.url.startsWith(scope) && event.request.method === 'GET') event.respondWith(respond(event.request));
});
