import { wrap } from 'comlink';

globalThis.measure = wrap(new Worker(new URL('./worker.js', import.meta.url), { type: 'module' }));
