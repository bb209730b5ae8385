/** Unpacks a workbook piece by piece under the limits, before the library that holds it whole is let at it. */
import { strFromU8, Unzip, UnzipInflate, unzipSync } from 'fflate';
import { Refusal } from '../../errors.ts';
import type { Hooks } from '../../hooks.ts';
import { report } from '../grid.ts';
import { checkCells, LIMITS } from '../limits.ts';
import { refuseArchive } from './other-formats.ts';
import { sheetMeter } from './xlsx-meter.ts';

const isRead = (name: string): boolean => /\.(?:xml|rels)$/.test(name);

/** The size that each part says it unpacks to. */
function statedSizes(bytes: Uint8Array): Map<string, number> {
  const sizes = new Map<string, number>();
  unzipSync(bytes, {
    filter: ({ name, originalSize }) => {
      if (sizes.has(name)) throw new Error(`${name} occurs twice`);
      sizes.set(name, originalSize);
      return false;
    },
  });
  return sizes;
}

/** Deflate unpacks to about a thousand times its size at most, so a piece stays under 20 MB. */
const PIECE = 1 << 14;

/** The workbook's XML parts, by path. */
export function unpackWorkbook(bytes: Uint8Array, name: string | undefined, hooks: Hooks): Map<string, Uint8Array> {
  const stated = statedSizes(bytes);
  const names = [...stated.keys()];
  if (!names.some((entry) => /(?:^|\/)workbook\d*\.xml$/.test(entry))) refuseArchive(names, name);
  if (names.filter(isRead).reduce((sum, entry) => sum + (stated.get(entry) ?? 0), 0) > LIMITS.bytes) {
    throw new Refusal('The workbook unpacks to more than the limit of 500 MB. Save the sheet that you need as CSV.');
  }

  const parts = new Map<string, Uint8Array>();
  let cells = 0;
  let failure: unknown;
  const unzip = new Unzip((file) => {
    if (!isRead(file.name) || !stated.has(file.name) || parts.has(file.name)) return;
    const part = new Uint8Array(stated.get(file.name) ?? 0);
    const measure = sheetMeter();
    let size = 0;
    parts.set(file.name, part);
    file.ondata = (error, data) => {
      // fflate catches what is thrown here and calls again with it, so it is kept for the loop below.
      failure ??= error ?? undefined;
      if (failure) return;
      if (size + data.length > part.length) {
        throw new Refusal('The workbook unpacks past the size that it states. Save it again, as .xlsx or CSV.');
      }
      part.set(data, size);
      size += data.length;
      cells += measure(strFromU8(data));
      checkCells(cells);
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  for (let from = 0; from < bytes.length; from += PIECE) {
    report(hooks, 'Unpacking the workbook', from / bytes.length);
    unzip.push(bytes.subarray(from, from + PIECE), from + PIECE >= bytes.length);
    if (failure) throw failure;
  }
  return parts;
}
