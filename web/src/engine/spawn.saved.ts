/** Takes the place of spawn.ts in a saved web page, which has no second file to load a worker from. */
import InlineWorker from './worker.saved.ts?worker&inline';

export function spawnWorker(): Worker {
  return new InlineWorker();
}
