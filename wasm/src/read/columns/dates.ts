/** Whether a column is dates, and in which order. */
import { EXCEL_EPOCH, MS_A_DAY } from '../../table/cell-text.ts';
import { dateIn } from '../../table/date-cell.ts';
import { textAt } from '../../table/packed-text.ts';
import type { Column, DateOrder } from '../../table/table.ts';
import { dateOrderControl, ORDER_WORDS } from '../read-controls.ts';
import { spread } from './collect.ts';
import { accountForGaps, type Census, type Draft, isWorthTrying, type Setting, State, takeCensus } from './draft.ts';
import { namesDates } from './name-hints.ts';

const ORDERS = ['dmy', 'mdy', 'ymd'] as const;

export interface DateSurvey extends Census {
  /** By entry, under each order. */
  values: Record<DateOrder, Float64Array>;
  /** The orders that read most rows; all three where the order makes no difference. */
  orders: DateOrder[];
  orderMatters: boolean;
  clock: boolean;
  /** Whether any cell is one of Excel's day numbers. */
  serial: boolean;
}

/** Excel's day numbers from 20000 to 59999 are the years 1954 to 2064. */
const SERIAL = /^\s*[2-5]\d{4}(?:[.,]\d+)?\s*$/;

function serialDate(text: string) {
  const days = Number(text.replace(',', '.')) + EXCEL_EPOCH;
  return SERIAL.test(text) ? { dmy: days, mdy: days, ymd: days, clock: false } : undefined;
}

/** Seconds or milliseconds since 1970, in the years 2001 to 2033. */
function unixDate(text: string) {
  const days = Number(text.trim().padEnd(13, '0')) / MS_A_DAY;
  return /^\s*1\d{9}(?:\d{3})?\s*$/.test(text) ? { dmy: days, mdy: days, ymd: days, clock: false } : undefined;
}

/** The column as dates, if that is what it holds or `forced` says so. */
export function surveyDates(draft: Draft, setting: Setting, forced: boolean): DateSurvey | undefined {
  const { cells, counts } = draft;
  const isNamed = forced || namesDates(draft.ownName);
  const read = (text: string) => dateIn(text) ?? (isNamed ? (serialDate(text) ?? unixDate(text)) : undefined);
  if (!forced && !isWorthTrying(draft, setting, read)) return undefined;
  const blank = () => new Float64Array(counts.length).fill(Number.NaN);
  const values = { dmy: blank(), mdy: blank(), ymd: blank() };
  const rowsRead = { dmy: 0, mdy: 0, ymd: 0 };
  let orderMatters = false;
  let clocks = 0;
  let bare = 0;
  let serial = false;
  const census = takeCensus(draft, setting, (entry) => {
    const text = textAt(cells.entries, entry);
    const date = read(text);
    if (!date) return false;
    for (const order of ORDERS) {
      values[order][entry] = date[order];
      if (!Number.isNaN(date[order])) rowsRead[order] += counts[entry];
    }
    orderMatters ||= date.dmy !== date.mdy || (date.ymd !== date.dmy && setting.options.dateOrder === 'ymd');
    serial ||= isNamed && SERIAL.test(text);
    if (date.clock) clocks += counts[entry];
    if (text.length === 8 && /^\d+$/.test(text)) bare += counts[entry];
    return true;
  });
  const { readable, unreadable } = census;
  // Any eight digits may be a date by chance, but not a whole column of them.
  const isChance = bare > 0 && !isNamed && (unreadable > 0 || readable < 5);
  if (!forced && (readable === 0 || isChance || unreadable > readable / (serial ? 10 : isNamed ? 1 : 2)))
    return undefined;
  const most = Math.max(...Object.values(rowsRead));
  return {
    ...census,
    values,
    orders: ORDERS.filter((order) => rowsRead[order] === most),
    orderMatters,
    serial,
    clock: clocks > readable / 2,
  };
}

/** The order that a column's own cells prove. Years first with two digits is too rare to cast doubt on another. */
export function provenOrder({ orders, orderMatters }: DateSurvey): DateOrder | undefined {
  const usual = orders.filter((order) => order !== 'ymd');
  return orderMatters && usual.length < 2 ? (usual[0] ?? 'ymd') : undefined;
}

function settleOrder(
  { name, expected }: Draft,
  found: DateSurvey,
  neighbours: Set<DateOrder>,
  { options, findings }: Setting,
) {
  if (!found.orderMatters) return undefined;
  const borrowed = neighbours.size === 1 ? [...neighbours][0] : undefined;
  const possible = (order: DateOrder | undefined) => (order && found.orders.includes(order) ? order : undefined);
  const known =
    possible(options.dateOrder) ?? possible(expected?.dateOrder) ?? provenOrder(found) ?? possible(borrowed);
  const order = known ?? found.orders[0];
  const reading = `Dates are read as ${ORDER_WORDS[order]} in §.`;
  const sentence = known
    ? reading
    : `Day and month cannot be told apart: is 01/02 in February or in January? ${reading}`;
  findings.addColumn(known ? 'plain' : 'question', sentence, name, dateOrderControl(order));
  return order;
}

export function dateColumn(draft: Draft, found: DateSurvey, neighbours: Set<DateOrder>, setting: Setting): Column {
  const dateOrder = settleOrder(draft, found, neighbours, setting);
  const values = found.values[dateOrder ?? 'dmy'];
  for (let entry = 0; entry < values.length; entry++) {
    if (found.states[entry] !== State.value || !Number.isNaN(values[entry])) continue;
    found.states[entry] = State.unreadable;
    found.unreadable += draft.counts[entry];
  }
  if (found.serial) setting.findings.addColumn('notice', "Numbers are read as Excel's day numbers in §.", draft.name);
  accountForGaps(draft, found, setting, 'date');
  const style = { ...(dateOrder && { dateOrder }), ...(found.clock && { clock: true }) };
  return { name: draft.name, type: 'date', role: 'feature', values: spread(draft.cells, values), ...style };
}
