import type { PackedText } from './table.ts';

const TEXTS_AT_ONCE = 16_384;

/** Packs texts as they come, so that only the latest few are held as strings. */
export class TextPacker {
  readonly #parts: string[] = [];
  #ends: Uint32Array;
  #count = 0;

  constructor(expected = 16) {
    this.#ends = new Uint32Array(expected);
  }

  add(texts: readonly string[]): void {
    const count = this.#count;
    if (count + texts.length > this.#ends.length) {
      const grown = new Uint32Array(Math.max(256, 2 * (count + texts.length)));
      grown.set(this.#ends);
      this.#ends = grown;
    }
    const ends = this.#ends;
    let end = count > 0 ? ends[count - 1] : 0;
    for (let index = 0; index < texts.length; index++) {
      end += texts[index].length;
      ends[count + index] = end;
    }
    this.#count += texts.length;
    this.#parts.push(texts.join(''));
  }

  addEach(count: number, textOf: (index: number) => string): void {
    for (let from = 0; from < count; from += TEXTS_AT_ONCE) {
      const texts = new Array<string>(Math.min(TEXTS_AT_ONCE, count - from));
      for (let index = 0; index < texts.length; index++) texts[index] = textOf(from + index);
      this.add(texts);
    }
  }

  finish(): PackedText {
    return { text: this.#parts.splice(0).join(''), ends: this.#ends.subarray(0, this.#count) };
  }
}

export function packEach(count: number, textOf: (index: number) => string): PackedText {
  const packer = new TextPacker(count);
  packer.addEach(count, textOf);
  return packer.finish();
}

export const packTexts = (texts: readonly string[]): PackedText => packEach(texts.length, (index) => texts[index]);

export const startOf = (packed: PackedText, index: number): number => (index === 0 ? 0 : packed.ends[index - 1]);

export const textAt = (packed: PackedText, index: number): string =>
  packed.text.slice(startOf(packed, index), packed.ends[index]);
