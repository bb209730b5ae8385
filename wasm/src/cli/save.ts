/** `--out` and `--model`. */
import { randomUUID } from 'node:crypto';
import { access, constants, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { Refusal } from '../errors.ts';
import { exportTable, type RowResults } from '../export/index.ts';
import type { Hooks } from '../hooks.ts';
import type { Model } from '../model/model.ts';
import { modelText } from '../saved/compose.ts';
import type { Input } from './input.ts';

const REASONS: Record<string, string> = {
  ENOENT: 'its folder does not exist',
  ENOTDIR: 'its folder does not exist',
  EACCES: 'you are not allowed to write there',
  EROFS: 'you are not allowed to write there',
  EBUSY: 'another program has it open',
  ENOSPC: 'the disk is full',
};

function cannotWrite(path: string, error: unknown): unknown {
  const { code, message } = error as NodeJS.ErrnoException;
  return code ? new Refusal(`Cannot write ${path}: ${REASONS[code] ?? message}.`) : error;
}

const factsOf = (path: string) => stat(path, { bigint: true }).catch(() => null);

/** Equal for two names of one file, links included. */
async function identity(path: string): Promise<string> {
  const facts = await factsOf(path === '-' ? '/dev/stdin' : path);
  return facts ? `${facts.dev}:${facts.ino}` : resolve(path);
}

/** Call this before the work: it refuses outputs that cannot be written, or would replace an input or each other. */
export async function checkOutputs(inputs: string[], { out, model }: { out?: string; model?: string }): Promise<void> {
  if (out !== undefined && /\.(xls|xlsm|xlsb|ods|numbers)$/i.test(out)) {
    throw new Refusal(`Cannot write ${out} in that format. End its name with .csv or .xlsx.`);
  }
  const taken = new Map<string, string>();
  for (const path of inputs) taken.set(await identity(path), 'an input');
  for (const path of [out, model].filter((given) => given !== undefined)) {
    if (path === '' || path === '-') throw new Refusal('An output needs a file name, such as clusters.csv.');
    const key = await identity(path);
    if (taken.has(key)) throw new Refusal(`Writing ${path} would overwrite ${taken.get(key)}. Choose another name.`);
    taken.set(key, 'the other output');
    const facts = await factsOf(path);
    if (facts?.isDirectory()) throw new Refusal(`Cannot write ${path}: it is a folder.`);
    await access(facts ? path : dirname(path), constants.W_OK).catch((error: unknown) => {
      throw cannotWrite(path, error);
    });
  }
}

/** A file that is already there is replaced only by a complete one, and keeps its permissions. */
async function save(path: string, content: Blob): Promise<void> {
  const facts = await factsOf(path);
  const target = facts?.isFile() ? await realpath(path) : path;
  const draft = facts?.isFile() ? `${target}.${randomUUID()}` : target;
  try {
    await writeFile(draft, content.stream(), { mode: facts ? Number(facts.mode) : undefined });
    if (draft !== target) await rename(draft, target);
  } catch (error) {
    if (draft !== target) await rm(draft, { force: true });
    throw cannotWrite(path, error);
  }
}

/** Writes the input's table with these results added: a workbook if `path` ends in .xlsx, otherwise CSV. */
export async function saveTable(path: string, input: Input, results: RowResults, hooks?: Hooks): Promise<void> {
  const { table, source, readOptions } = input;
  const format = /\.xlsx$/i.test(path) ? 'xlsx' : 'csv';
  await save(path, await exportTable(table, { ...results, source, readOptions, format }, hooks));
}

export const saveModel = (path: string, model: Model): Promise<void> => save(path, new Blob([modelText(model)]));
