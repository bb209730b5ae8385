export * from './build.ts';
export * from './cell-text.ts';
export * from './edit.ts';
export * from './row-name.ts';
export * from './summary.ts';
export type * from './table.ts';
