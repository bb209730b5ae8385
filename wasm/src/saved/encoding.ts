/**
 * A project spells its columns and levels as its file was decoded when it was saved. A release with another detector
 * may have decoded it differently, and then the project is given that encoding.
 */
import { isZip } from '../read/formats/bytes.ts';
import { wordsBeyondAscii } from '../read/formats/encoding-guess.ts';
import type { ReadOptions } from '../read/reading.ts';
import type { SavedProject } from './project.ts';

/** All that earlier releases could guess. */
const GUESSED = [
  ...['utf-8', 'windows-1252', 'windows-1250', 'windows-1251', 'windows-1253', 'windows-1254'],
  ...['windows-1255', 'windows-1256', 'windows-1257', 'windows-1258', 'windows-874', 'iso-8859-2', 'iso-8859-4'],
  ...['iso-8859-5', 'iso-8859-6', 'iso-8859-7', 'iso-8859-8', 'iso-8859-13', 'koi8-u', 'ibm866', 'gbk', 'big5'],
  ...['shift_jis', 'euc-jp', 'euc-kr'],
];

/** Earlier releases went by a file's first two bytes, which the detector can overrule. */
const MARKED = new Map([
  ['255,254', 'utf-16le'],
  ['254,255', 'utf-16be'],
]);

const CHARACTERS_SEARCHED = 2 ** 20;

type Work = Pick<SavedProject, 'source' | 'readOptions' | 'edits'>;

function savedWords({ readOptions: { missing = [], notMissing = [] }, edits: { columns = {} } }: Work): string[] {
  const edited = Object.entries(columns).map(([name, { levels = [] }]) => [name, levels]);
  return wordsBeyondAscii([edited, missing, notMissing].flat(3).join(' '));
}

const decoded = async (bytes: Uint8Array, options: ReadOptions) =>
  (await import('../read/formats/decode.ts')).decode(bytes, options);

async function wordsFound(words: string[], bytes: Uint8Array, options: ReadOptions): Promise<number> {
  let start = '';
  for await (const { text } of (await decoded(bytes, options)).pieces()) {
    start += text;
    if (start.length >= CHARACTERS_SEARCHED) break;
  }
  // Names and levels have plain spaces where the file may have fixed ones.
  const inFile = new Set(wordsBeyondAscii(start.replaceAll('\u00a0', ' ')));
  return words.filter((word) => inFile.has(word)).length;
}

export async function savedReadOptions(work: Work): Promise<Work['readOptions']> {
  const { source, readOptions } = work;
  if (source.kind !== 'file' || readOptions.encoding !== undefined || isZip(source.bytes)) return readOptions;
  const marked = MARKED.get(source.bytes.subarray(0, 2).join());
  if (marked) {
    const guessed = await decoded(source.bytes, readOptions).catch(() => undefined);
    return /^utf-(?:16|32)/.test(guessed?.encoding ?? '') ? readOptions : { ...readOptions, encoding: marked };
  }
  const words = savedWords(work);
  if (words.length === 0) return readOptions;

  let best = { options: readOptions, found: await wordsFound(words, source.bytes, readOptions).catch(() => 0) };
  for (const encoding of GUESSED) {
    if (best.found === words.length) break;
    const options = { ...readOptions, encoding };
    const found = await wordsFound(words, source.bytes, options);
    if (found > best.found) best = { options, found };
  }
  return best.options;
}
