export { LIMITS } from './limits.ts';
export * from './read-refusal.ts';
export * from './read-table.ts';
export type * from './reading.ts';
export * from './standing-guesses.ts';
