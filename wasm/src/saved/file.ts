/** A saved file is the JSON, then a zero byte and the table's own file if it has one. The whole may be gzipped. */
import { Refusal } from '../errors.ts';
import type { Model } from '../model/model.ts';
import { LIMITS } from '../read/limits.ts';
import { projectText } from './compose.ts';
import { type Carrier, damaged, parseDocument, type SavedDocument } from './document.ts';
import type { SavedProject } from './project.ts';

export type Saved = { kind: 'project'; project: SavedProject } | { kind: 'model'; model: Model };

export const MEGABYTE = 2 ** 20;

/** The most that the JSON, and everything together, may unpack to. */
export interface Allowance {
  json: number;
  total: number;
}

const PACKED: Allowance = { json: 64 * MEGABYTE, total: 64 * MEGABYTE + LIMITS.bytes };
const PLAIN: Allowance = { json: LIMITS.bytes, total: PACKED.total };

/** Gzip can grow a thousandfold, and a browser unpacks all that it is given at once, so it gets a little at a time. */
const SIP = 16_384;

/** The same bytes are a project file and, in base64, a link. */
export function packProject(project: SavedProject): Promise<Blob> {
  const data = project.source.kind === 'file' ? ['\0', project.source.bytes as BlobPart] : [];
  const plain = new Blob([projectText(project), ...data]);
  return new Response(plain.stream().pipeThrough(new CompressionStream('gzip'))).blob();
}

async function* gunzip(packed: Uint8Array<ArrayBuffer>, carrier: Carrier): AsyncGenerator<Uint8Array> {
  let at = 0;
  const sips = new ReadableStream<BufferSource>({
    pull(controller) {
      if (at >= packed.length) controller.close();
      else controller.enqueue(packed.subarray(at, at + SIP));
      at += SIP;
    },
  });
  const reader = sips.pipeThrough(new DecompressionStream('gzip')).getReader();
  try {
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) yield piece.value;
  } catch {
    throw damaged(carrier);
  } finally {
    await reader.cancel().catch(() => {});
  }
}

const statedSize = (saved: SavedDocument) =>
  saved.kind === 'project' && saved.source.kind === 'file' ? saved.source.size : 0;

/** Puts a document together with the bytes that it says it has. */
export function withBytes(saved: SavedDocument, bytes: Uint8Array, carrier: Carrier): Saved {
  if (bytes.length !== statedSize(saved)) throw damaged(carrier);
  if (saved.kind === 'model') {
    const { kind, ...model } = saved;
    return { kind, model };
  }
  const { kind, source, ...work } = saved;
  return {
    kind,
    project: { ...work, source: source.kind === 'file' ? { kind: 'file', name: source.name, bytes } : source },
  };
}

export async function unpack(file: Uint8Array<ArrayBuffer>, carrier: Carrier, allowed?: Allowance): Promise<Saved> {
  const zipped = file[0] === 0x1f && file[1] === 0x8b;
  const { json: mostJson, total } = allowed ?? (zipped ? PACKED : PLAIN);
  const tooLarge = (limit: number) =>
    new Refusal(`The ${carrier} unpacks to more than the limit of ${limit / MEGABYTE} MB, so it was not opened.`);

  const decoder = new TextDecoder();
  let json = '';
  let jsonSize = 0;
  let saved: SavedDocument | undefined;
  let bytes = new Uint8Array();
  let filled = 0;
  for await (let piece of zipped ? gunzip(file, carrier) : [file]) {
    if (!saved) {
      const end = piece.indexOf(0);
      const part = end < 0 ? piece : piece.subarray(0, end);
      jsonSize += part.length;
      if (jsonSize > mostJson) throw tooLarge(mostJson);
      json += decoder.decode(part, { stream: true });
      if (end < 0) continue;
      saved = parseDocument(json, carrier);
      if (jsonSize + statedSize(saved) > total) throw tooLarge(total);
      bytes = new Uint8Array(statedSize(saved));
      piece = piece.subarray(end + 1);
    }
    if (filled + piece.length > bytes.length) throw damaged(carrier, 'it unpacks past its stated size');
    bytes.set(piece, filled);
    filled += piece.length;
  }
  return withBytes(saved ?? parseDocument(json, carrier), bytes.subarray(0, filled), carrier);
}

export async function unpackFile(file: Blob | Uint8Array | string): Promise<Saved> {
  const blob = new Blob([file as BlobPart]);
  if (blob.size > PLAIN.total) throw new Refusal('The file is too large to be a Medoid Lab project or model.');
  return unpack(new Uint8Array(await blob.arrayBuffer()), 'file');
}

/** As `openSaved`, for a file that must hold a model. */
export async function openModel(file: Blob | Uint8Array | string): Promise<Model> {
  const saved = await unpackFile(file);
  if (saved.kind === 'model') return saved.model;
  throw new Refusal('The file is a project, not a model. Open it in the page, and save its model from "New rows".');
}
