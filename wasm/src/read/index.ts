export { encodingChoices } from './formats/open.ts';
export { LIMITS } from './limits.ts';
export * from './read-refusal.ts';
export * from './read-table.ts';
export type * from './reading.ts';
