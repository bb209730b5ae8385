import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';

const SITE = fileURLToPath(new URL('../../../dist/site', import.meta.url));
const SUB_PATH = '/course/lab/';

/** Serves the built site under a sub-path on a free port. Without `isolated` it is a host that sets no headers. */
export async function serveSite({ isolated = true, folder = SITE } = {}) {
  const served = new Set();
  const files = sirv(folder, {
    dev: true,
    setHeaders: (_, path) => served.add(join(folder, path.replace(/\/$/, '/index.html'))),
  });
  const server = createServer((request, response) => {
    if (!request.url.startsWith(SUB_PATH)) return response.writeHead(404).end();
    if (isolated) {
      response.setHeader('Cross-Origin-Opener-Policy', 'same-origin');
      response.setHeader('Cross-Origin-Embedder-Policy', 'require-corp');
    }
    request.url = request.url.slice(SUB_PATH.length - 1);
    files(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}${SUB_PATH}`,
    /** The files that have been asked for. */
    served,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
