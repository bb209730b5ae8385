export { predictionResults } from '../model/flags.ts';
export type { RowResults } from './added-columns.ts';
export type { SheetFormat } from './sheet.ts';
export * from './table-file.ts';
