/** The one selection of rows that the map, the tables and the plots share. */
import { computed, signal } from '@preact/signals';

interface Selection {
  /** In rising order. */
  rows: Int32Array;
  /** 1 at each selected row. It ends at the last of them. */
  mask: Uint8Array;
}

const nothing: Selection = { rows: new Int32Array(), mask: new Uint8Array() };
const current = signal(nothing);

export const selection = computed(() => current.value);

export const isSelected = (row: number): boolean => current.value.mask[row] === 1;

/** Replaces the selection. The rows may come in any order, and more than once. */
export function selectRows(chosen: ArrayLike<number>): void {
  let last = -1;
  for (let index = 0; index < chosen.length; index++) last = Math.max(last, chosen[index]);
  const mask = new Uint8Array(last + 1);
  for (let index = 0; index < chosen.length; index++) mask[chosen[index]] = 1;
  current.value = { rows: rowsWhere(mask.length, (row) => mask[row] === 1), mask };
}

export function rowsWhere(count: number, test: (row: number) => boolean): Int32Array {
  const rows = new Int32Array(count);
  let found = 0;
  for (let row = 0; row < count; row++) if (test(row)) rows[found++] = row;
  return rows.slice(0, found);
}

export function addRows(added: ArrayLike<number>): void {
  const { rows } = current.peek();
  const both = new Int32Array(rows.length + added.length);
  both.set(rows);
  both.set(added, rows.length);
  selectRows(both);
}

export function toggleRow(row: number): void {
  const { rows, mask } = current.peek();
  if (mask[row]) selectRows(rows.filter((other) => other !== row));
  else addRows([row]);
}

export function clearSelection(): void {
  current.value = nothing;
}
