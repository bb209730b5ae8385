import sniffEncoding from 'html-encoding-sniffer';
import iconv from 'iconv-lite';
import { ReadRefusal } from '../read-refusal.ts';
import { quoted } from '../wording.ts';
import { type Bytes, piecesOf, sliceOf } from './bytes.ts';
import { detectEncoding } from './chardetng.ts';
import type { Text } from './text.ts';

/** The encoding that a browser would find. Three bytes hold a byte-order mark, but nothing that could pass for HTML. */
const encodingOf = async (bytes: Bytes): Promise<string> =>
  sniffEncoding(await sliceOf(bytes, 0, 3), { defaultEncoding: await detectEncoding(bytes) });

export async function decode(bytes: Bytes, named: string | undefined): Promise<Text> {
  const encoding = (named ?? (await encodingOf(bytes))).toLowerCase();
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
