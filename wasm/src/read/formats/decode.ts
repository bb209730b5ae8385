import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import iconv from 'iconv-lite';
import { ReadRefusal } from '../read-refusal.ts';
import { quoted } from '../wording.ts';
import { type Bytes, piecesOf, sliceOf } from './bytes.ts';
import { detectEncoding } from './chardetng.ts';
import type { Text } from './text.ts';

/** The file as text, in the encoding named or else the one that the libraries find. */
export async function decode(bytes: Bytes, named: string | undefined): Promise<Text> {
  const encoding = (named ?? getBOMEncoding(await sliceOf(bytes, 0, 3)) ?? (await detectEncoding(bytes))).toLowerCase();
  if (!iconv.encodingExists(encoding)) {
    throw new ReadRefusal(
      `There is no encoding ${quoted(encoding)}. Name one such as utf-8 or windows-1252.`,
      'encoding',
    );
  }
  return {
    encoding,
    async *pieces() {
      const decoder = iconv.getDecoder(encoding);
      for await (const { piece, fraction } of piecesOf(bytes)) yield { text: decoder.write(piece), fraction };
      yield { text: decoder.end() ?? '', fraction: 1 };
    },
  };
}
