import { isRecord, isTable } from './connection.ts';
import { Lane } from './lane.ts';

const LARGE_CELLS = 2_000_000;
const LARGE_BYTES = 16_000_000;
const IDLE_MS = 5000;

const isLargeFile = (value: unknown): boolean =>
  value instanceof Uint8Array ? value.length > LARGE_BYTES : isRecord(value) && isLargeFile(value.source);

const isLargeTable = (value: unknown) =>
  isTable(value) && value.rows * value.columns.length + (value.matrix?.length ?? 0) > LARGE_CELLS;

/** Whether a call with this argument belongs in the large lane. */
export const isLarge = (argument: unknown): boolean => isLargeTable(argument) || isLargeFile(argument);

/**
 * WebAssembly never gives memory back, so all calls on large tables take turns in one worker, which ends when idle.
 * A call gives way to a more urgent one, and then starts again.
 */
export class LargeLane {
  readonly #lane = new Lane();
  readonly #turns = new Set<{ rank: number; givingWay: AbortController }>();
  #released = Promise.resolve();
  #release: (() => void) | undefined;
  #idleTimer: number | undefined;

  /** Rank 0 is the most urgent. */
  async call(name: string, args: unknown[], signal: AbortSignal, rank: number): Promise<unknown> {
    if (rank > 0) await this.#released;
    clearTimeout(this.#idleTimer);
    for (const other of this.#turns) if (other.rank > rank) other.givingWay.abort();
    // Going through a file needs memory of its own, and has no use for the engine's.
    if (args.some(isLargeFile)) this.#lane.rest();
    const turn = { rank, givingWay: new AbortController() };
    this.#turns.add(turn);
    try {
      return await this.#lane.call(name, args, AbortSignal.any([signal, turn.givingWay.signal]));
    } catch (error) {
      if (signal.aborted || !turn.givingWay.signal.aborted) throw error;
      return this.call(name, args, signal, rank);
    } finally {
      this.#turns.delete(turn);
      if (this.#turns.size === 0) this.#restSoon();
    }
  }

  /** Keeps the worker for rank 0, so that nothing else starts between the calls of a run. */
  hold(held: boolean): void {
    if (!held) {
      this.#release?.();
      this.#release = undefined;
    } else if (!this.#release) {
      this.#released = new Promise((resolve) => {
        this.#release = resolve;
      });
    }
  }

  #restSoon(): void {
    clearTimeout(this.#idleTimer);
    this.#idleTimer = window.setTimeout(() => this.#lane.rest(), IDLE_MS);
  }
}
