// Browsers allow threads only on a page that is served with two headers, which most static hosts cannot be told to set.

async function withIsolationHeaders(request) {
  const response = await fetch(request);
  // A redirect is opaque, and cannot be copied.
  if (response.status === 0) return response;
  const headers = new Headers(response.headers);
  headers.set('Cross-Origin-Opener-Policy', 'same-origin');
  headers.set('Cross-Origin-Embedder-Policy', 'require-corp');
  return new Response(response.body, { status: response.status, statusText: response.statusText, headers });
}

self.addEventListener('fetch', (event) => {
  if (new URL(event.request.url).origin === location.origin) event.respondWith(withIsolationHeaders(event.request));
});
