export type Bytes = Uint8Array | Blob;

export const sizeOf = (bytes: Bytes): number => (bytes instanceof Blob ? bytes.size : bytes.length);

export const isZip = (head: Uint8Array): boolean => head[0] === 0x50 && head[1] === 0x4b && head[2] < 8;

export async function sliceOf(bytes: Bytes, from: number, to: number): Promise<Uint8Array> {
  return bytes instanceof Blob ? new Uint8Array(await bytes.slice(from, to).arrayBuffer()) : bytes.subarray(from, to);
}

/** Small enough that a piece's cells die young, which keeps the garbage collector's work low. */
export const PIECE = 1 << 14;
const FETCHED_AT_ONCE = 64 * PIECE;

export async function* piecesOf(bytes: Bytes): AsyncGenerator<{ piece: Uint8Array; fraction: number }> {
  const size = sizeOf(bytes);
  for (let from = 0; from < size; from += FETCHED_AT_ONCE) {
    const fetched = await sliceOf(bytes, from, from + FETCHED_AT_ONCE);
    for (let at = 0; at < fetched.length; at += PIECE) {
      yield { piece: fetched.subarray(at, at + PIECE), fraction: Math.min(1, (from + at + PIECE) / size) };
    }
  }
}
