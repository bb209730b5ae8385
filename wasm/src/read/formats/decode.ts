import iconv from 'iconv-lite';
import createModule from '#detector';
import { ReadRefusal } from '../read-refusal.ts';
import type { ReadOptions } from '../reading.ts';
import { quoted } from '../wording.ts';
import { type Bytes, piecesOf } from './bytes.ts';
import { notText } from './other-formats.ts';
import type { Text } from './text.ts';

/** The detector gives the narrowest name that fits its sample, and the rest of the file may need more. */
const WIDER: Record<string, string> = {
  'us-ascii': 'utf-8',
  'iso-8859-1': 'windows-1252',
  'iso-8859-9': 'windows-1254',
  'iso-8859-11': 'windows-874',
  gb2312: 'gbk',
};

let loaded: Awaited<ReturnType<typeof createModule>> | undefined;

async function detectEncoding(bytes: Bytes): Promise<string> {
  loaded ??= await createModule();
  const detector = new loaded.Detector();
  try {
    for await (const { piece } of piecesOf(bytes)) if (detector.feed(piece)) break;
    const name = detector.guess().toLowerCase();
    return WIDER[name] ?? name;
  } finally {
    detector.delete();
  }
}

export async function decode(bytes: Bytes, { encoding: named, name }: ReadOptions): Promise<Text> {
  const encoding = named?.toLowerCase() ?? (await detectEncoding(bytes));
  if (!iconv.encodingExists(encoding)) {
    if (named === undefined) throw notText(name);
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
