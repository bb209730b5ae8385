import { wrap } from 'comlink';
import type { Table } from 'medoidlab';
import { type Argument, Order, type Reply, type Report, type Service } from './protocol.ts';
import { spawnWorker } from './spawn.ts';

type Callback = (...values: unknown[]) => void;

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && Object.getPrototypeOf(value) === Object.prototype;

export const isTable = (value: unknown): value is Table =>
  isRecord(value) && typeof value.rows === 'number' && Array.isArray(value.columns);

/** One worker, which takes one call at a time. */
export class Connection {
  readonly #worker = spawnWorker();
  readonly #service = wrap<Service>(this.#worker);
  readonly #order = globalThis.crossOriginIsolated ? new Int32Array(new SharedArrayBuffer(4)) : null;
  readonly #ended: Promise<never>;
  #reject: (reason: Error) => void = () => {};
  #callbacks = new Map<string, Callback>();
  #table: Table | undefined;

  constructor() {
    this.#ended = new Promise((_, reject) => {
      this.#reject = reject;
    });
    this.#ended.catch(() => {});
    this.#worker.addEventListener('error', ({ message }) => this.#reject(new Error(message ?? 'it did not load')));
    this.#worker.addEventListener('message', ({ data }: MessageEvent<Report>) =>
      this.#callbacks.get(data.callback)?.(...data.values),
    );
  }

  load(): Promise<number> {
    return Promise.race([this.#service.load(), this.#ended]);
  }

  call(name: string, args: unknown[]): Promise<Reply> {
    this.#callbacks = new Map();
    const packed = args.map((argument) => this.#pack(argument));
    return Promise.race([this.#service.call(name, packed, this.#order), this.#ended]);
  }

  /** Has no effect without shared memory. */
  steer(order: keyof typeof Order): void {
    if (!this.#order) return;
    Atomics.store(this.#order, 0, Order[order]);
    Atomics.notify(this.#order, 0);
  }

  end(): void {
    this.#worker.terminate();
    this.#reject(new Error('its worker was ended'));
  }

  #pack(value: unknown): Argument {
    if (isTable(value)) {
      if (value === this.#table) return { kind: 'table' };
      this.#table = value;
      return { kind: 'table', table: value };
    }
    if (!isRecord(value) || !Object.values(value).some((field) => typeof field === 'function')) {
      return { kind: 'value', value };
    }
    const values: Record<string, unknown> = {};
    for (const [name, field] of Object.entries(value)) {
      if (typeof field === 'function') this.#callbacks.set(name, field as Callback);
      else values[name] = field;
    }
    return { kind: 'hooks', values, callbacks: [...this.#callbacks.keys()] };
  }
}
