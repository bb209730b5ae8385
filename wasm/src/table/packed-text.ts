import type { PackedText } from './table.ts';

export function packTexts(texts: readonly string[]): PackedText {
  const ends = new Uint32Array(texts.length);
  let end = 0;
  for (let index = 0; index < texts.length; index++) {
    end += texts[index].length;
    ends[index] = end;
  }
  return { text: texts.join(''), ends };
}

export function joinPacked(parts: readonly PackedText[]): PackedText {
  const ends = new Uint32Array(parts.reduce((count, part) => count + part.ends.length, 0));
  let index = 0;
  let offset = 0;
  for (const part of parts) {
    for (let at = 0; at < part.ends.length; at++) ends[index++] = offset + part.ends[at];
    offset += part.text.length;
  }
  return { text: parts.map((part) => part.text).join(''), ends };
}

const TEXTS_AT_ONCE = 16_384;

/** Packs `count` texts while holding only a few thousand as strings. */
export function packEach(count: number, textOf: (index: number) => string): PackedText {
  const parts: PackedText[] = [];
  for (let from = 0; from < count; from += TEXTS_AT_ONCE) {
    const length = Math.min(TEXTS_AT_ONCE, count - from);
    parts.push(packTexts(Array.from({ length }, (_, index) => textOf(from + index))));
  }
  return joinPacked(parts);
}

export const startOf = (packed: PackedText, index: number): number => (index === 0 ? 0 : packed.ends[index - 1]);

export const textAt = (packed: PackedText, index: number): string =>
  packed.text.slice(startOf(packed, index), packed.ends[index]);
