export interface Progress {
  /** What is being done, in a few words for the user. */
  stage: string;
  /** How much of this stage is done, from 0 to 1. */
  fraction: number;
}

/** The last argument of every long call. Hooks run on the calling thread, a few milliseconds apart at most. */
export interface Hooks {
  onProgress?: (progress: Progress) => void;
  /** Return true to end the call, which then throws `Cancelled`. */
  shouldStop?: () => boolean;
  /** Use no more threads than this. Results never depend on it. */
  threads?: number;
}
