import { Cancelled, Refusal } from 'medoidlab/errors';
import { Connection } from './connection.ts';

/** How long a cancelled call may go on before its worker is ended. Without shared memory it cannot be told to stop. */
const GRACE_MS = globalThis.crossOriginIsolated ? 1000 : 200;

/** A queue of calls, and the worker that runs them. */
export class Lane {
  /** How many calls are running or queued. */
  length = 0;
  #connection: Connection | undefined;
  #tail: Promise<unknown> = Promise.resolve();
  #held = false;
  #stopping = false;

  /** Loads the engine ahead of its first use. Resolves to its number of threads. */
  warm(): Promise<number> {
    return this.#connect().load();
  }

  /** Rejects with `Cancelled` as soon as the signal aborts. */
  call(name: string, args: unknown[], signal: AbortSignal): Promise<unknown> {
    this.length++;
    const turn = this.#tail.then(() => this.#run(name, args, signal));
    this.#tail = turn.catch(() => {}).then(() => this.length--);
    return new Promise((resolve, reject) => {
      const cancel = () => reject(new Cancelled());
      signal.addEventListener('abort', cancel);
      turn.then(resolve, reject).finally(() => signal.removeEventListener('abort', cancel));
    });
  }

  /** Makes the lane's calls wait, to leave the cores to more urgent work. */
  hold(held: boolean): void {
    this.#held = held;
    this.#steer();
  }

  /** Ends the worker once the queued calls are done, which frees its memory. The next call starts another. */
  rest(): void {
    this.#tail = this.#tail.then(() => this.#disconnect());
  }

  async #run(name: string, args: unknown[], signal: AbortSignal): Promise<unknown> {
    if (signal.aborted) throw new Cancelled();
    const connection = this.#connect();
    let deadline: number | undefined;
    const stop = () => {
      this.#stopping = true;
      this.#steer();
      deadline = window.setTimeout(() => this.#disconnect(), GRACE_MS);
    };
    signal.addEventListener('abort', stop);
    this.#stopping = false;
    this.#steer();
    try {
      const reply = await connection.call(name, args);
      if ('value' in reply) return reply.value;
      throw 'refusal' in reply ? Object.assign(new Refusal(reply.refusal.message), reply.refusal) : new Cancelled();
    } catch (error) {
      // After a crash the engine's memory cannot be trusted.
      if (!(error instanceof Refusal || error instanceof Cancelled)) this.#disconnect();
      throw error;
    } finally {
      signal.removeEventListener('abort', stop);
      clearTimeout(deadline);
    }
  }

  #steer(): void {
    if (this.#stopping) this.#connection?.steer('stop');
    else this.#connection?.steer(this.#held ? 'wait' : 'work');
  }

  #connect(): Connection {
    this.#connection ??= new Connection();
    return this.#connection;
  }

  #disconnect(): void {
    this.#connection?.end();
    this.#connection = undefined;
  }
}
