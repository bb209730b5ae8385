/** A workbook's XML parts, each unpacked piece by piece when it is asked for. */
import { Inflate, strFromU8, type UnzipFileInfo, unzipSync } from 'fflate';
import { Refusal } from '../../../errors.ts';
import { LIMITS } from '../../limits.ts';
import { PIECE } from '../bytes.ts';

export interface Part extends UnzipFileInfo {
  packed: Uint8Array;
}

/** The zip format's local file header. */
const HEADER = { signature: 0x04034b50, nameLengthAt: 26, extraLengthAt: 28, length: 30 };

/**
 * An archive's entries, by their paths in lower case. fflate lists them but does not say where they lie, and its own
 * stream gives them only in the file's order, where a sheet comes before the strings that it needs.
 */
export function partsOf(bytes: Uint8Array): Map<string, Part> {
  const listed = new Map<string, UnzipFileInfo>();
  unzipSync(bytes, { filter: (entry) => !listed.set(entry.name, entry) });
  const parts = new Map<string, Part>();
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  for (let at = 0; at + HEADER.length < bytes.length; at++) {
    if (view.getUint32(at, true) !== HEADER.signature) continue;
    const nameEnd = at + HEADER.length + view.getUint16(at + HEADER.nameLengthAt, true);
    const start = nameEnd + view.getUint16(at + HEADER.extraLengthAt, true);
    const entry = listed.get(strFromU8(bytes.subarray(at + HEADER.length, nameEnd)));
    const end = start + (entry?.size ?? 0);
    if (entry)
      parts.set(entry.name.replaceAll('\\', '/').toLowerCase(), { ...entry, packed: bytes.subarray(start, end) });
    at = end - 1;
  }
  return parts;
}

export function checkUnpacked(size: number): void {
  if (size > LIMITS.bytes) {
    throw new Refusal('The workbook unpacks to more than the limit of 500 MB. Save the sheet that you need as CSV.');
  }
}

/** Hands over a part's text in pieces, each with the number of bytes that it unpacked to. */
export function unpack({ packed, compression, originalSize }: Part, take: (text: string, bytes: number) => void): void {
  const decoder = new TextDecoder();
  let size = 0;
  const pass = (piece: Uint8Array) => {
    size += piece.length;
    if (size > originalSize) {
      throw new Refusal('The workbook unpacks past the size that it states. Save it again, as .xlsx or CSV.');
    }
    take(decoder.decode(piece, { stream: true }), piece.length);
  };
  const stream = compression === 0 ? { push: pass } : new Inflate(pass);
  for (let from = 0; from < packed.length; from += PIECE) {
    stream.push(packed.subarray(from, from + PIECE), from + PIECE >= packed.length);
  }
}
