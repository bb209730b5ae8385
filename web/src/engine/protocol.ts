/** What passes between the page and a worker. */
import type { Table } from 'medoidlab';

/** An argument of a call, in a form that can be posted. */
export type Argument =
  | { kind: 'value'; value: unknown }
  /** Without `table`, the one that this worker was sent last. */
  | { kind: 'table'; table?: Table }
  /** The functions of a hooks object go by name, and the worker reports each call of one. */
  | { kind: 'hooks'; values: Record<string, unknown>; callbacks: string[] };

/** One call of a hook. Reports bypass Comlink so that they arrive in order, and before the result. */
export interface Report {
  callback: string;
  values: unknown[];
}

/** The values of the one shared cell through which the page steers a busy worker. */
export const Order = { work: 0, wait: 1, stop: 2 } as const;

/** Errors lose their class and fields when they are posted, so the expected ones travel as values. */
export type Reply = { value: unknown } | { refusal: { message: string } } | { cancelled: true };

export interface Service {
  /** Loads the engine. Resolves to the number of threads that it has. */
  load(): Promise<number>;
  call(name: string, args: Argument[], order: Int32Array | null): Promise<Reply>;
}
