/** What a user does in the player, and reads there. */
import { expect } from '@playwright/test';
import { lineChecks } from '../../support/calculator.js';
import { card, settled } from './actions.js';

export const slideTitle = (page) => page.locator('.slide-text h2');
export const slideText = (page) => page.locator('.slide-text p');
export const place = (page) => page.locator('.transport .place');

async function arrivedAt(page, step) {
  await expect(place(page)).toContainText(`Step ${step} of`);
  await settled(page);
}

export async function scrubTo(page, step) {
  await page.getByRole('slider', { name: 'Step' }).fill(String(step));
  await arrivedAt(page, step);
}

export const stepCount = async (page) => Number(await page.getByRole('slider', { name: 'Step' }).getAttribute('max'));

/** Calls `visit` at the step on show, and at each step that Next leads to. */
export async function eachStep(page, visit) {
  const [first, count] = [Number(await page.getByRole('slider', { name: 'Step' }).inputValue()), await stepCount(page)];
  for (let step = first; step <= count; step++) {
    await arrivedAt(page, step);
    await visit(await slideTitle(page).textContent());
    if (step < count) await page.getByRole('button', { name: 'Next', exact: true }).click();
  }
}

function cellOf(text) {
  if (text === '–') return Number.NaN;
  return /^−?\d[\d,]*(\.\d+)?$/.test(text) ? Number(text.replace('−', '-').replaceAll(',', '')) : text || null;
}

/** A table as it is shown, with its rounded numbers. */
export async function shownTable(page, title) {
  const [header, ...lines] = await card(page, title)
    .locator('table')
    .evaluate((table) => Array.from(table.rows, ({ cells }) => Array.from(cells, (cell) => cell.textContent.trim())));
  return { title, header, rows: lines.map((cells) => cells.map(cellOf)) };
}

/** As `shownTable`, once each line is seen to follow from its other numbers. */
export async function checkedTable(page, title) {
  const table = await shownTable(page, title);
  expect(new Set(lineChecks(table)), `${title}\n${table.rows.join('\n')}`).toEqual(new Set([true]));
  return table;
}
