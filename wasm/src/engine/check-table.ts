import { Refusal } from '../errors.ts';
import type { Table } from '../table/table.ts';

/** Catches a wrongly built table here, where the message can be clearer than the bindings'. */
export function checkTable(candidate: unknown): void {
  const table = candidate as Partial<Table> | null | undefined;
  if (!Array.isArray(table?.columns) || !Number.isInteger(table.rows)) {
    throw new Refusal('A table needs a count of `rows` and a list of `columns`. `readTable` makes one from a file.');
  }
  for (const { name, values, role, type } of table.columns) {
    if (role !== 'feature' && role !== 'truth') continue;
    if (type === 'text') {
      throw new Refusal(`The column "${name}" is free text. Make it nominal, or leave it out.`);
    }
    if (values?.length !== table.rows) {
      throw new Refusal(`The column "${name}" needs one value for each of the table's ${table.rows} rows.`);
    }
  }
}
