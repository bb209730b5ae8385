import { createReadStream, openAsBlob } from 'node:fs';
import { access, constants, stat } from 'node:fs/promises';
import { Refusal } from '../errors.ts';
import { checkBytes } from '../read/limits.ts';

const REASONS: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'you are not allowed to read it',
};

/** A pipe can be read only once, and the reader goes over a file more than once. */
async function collect(stream: AsyncIterable<Buffer<ArrayBuffer>>): Promise<Blob> {
  const parts: Buffer<ArrayBuffer>[] = [];
  let size = 0;
  for await (const part of stream) {
    size += part.length;
    checkBytes(size);
    parts.push(part);
  }
  return new Blob(parts);
}

/** A file, or standard input for `-`. A file on disk is not loaded until it is read. */
export async function openFile(file: string): Promise<Blob> {
  try {
    if (file === '-') return await collect(process.stdin);
    await access(file, constants.R_OK);
    const facts = await stat(file);
    checkBytes(facts.size);
    return facts.isFile() ? await openAsBlob(file) : await collect(createReadStream(file));
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (!code) throw error;
    throw new Refusal(`Cannot read ${file}: ${REASONS[code] ?? message}.`);
  }
}
