import { Refusal } from '../errors.ts';
import type { ReadOptions } from './reading.ts';

/** A refusal that one of the `ReadOptions` may lift, so that each client can point to its own control. */
export class ReadRefusal extends Refusal {
  readonly option: keyof ReadOptions;

  constructor(message: string, option: keyof ReadOptions) {
    super(message);
    this.option = option;
  }
}
