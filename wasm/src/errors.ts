/** Input that cannot be used. The message is for the user: it names the cause and the way out. */
export class Refusal extends Error {
  override name = 'Refusal';
}

/** The caller's `shouldStop` hook asked for the run to end. */
export class Cancelled extends Error {
  override name = 'Cancelled';

  constructor() {
    super('The run was cancelled.');
  }
}
