/** A part's XML as events, with no namespace prefixes and with its text unescaped. */
import { decode, Parser } from 'saxen';
import { type Part, unpack } from './archive.ts';

export type Attributes = Record<string, string | undefined>;

export interface Listener {
  open?(tag: string, attributes: () => Attributes): void;
  /** `text` is all the values and strings (`v` and `t`) since the last cell or shared string began. */
  close?(tag: string, text: string): void;
  /** Follows each piece of the part, with its size in bytes. */
  advance?(bytes: number): void;
}

/** Far past what a spreadsheet writes, and where the parser would start to hoard. */
const MOST = { depth: 100, charactersWithoutTag: 1 << 22 };

/** saxen's own decoder cuts the number of an emoji to 16 bits. */
const entityText = (entity: string): string =>
  entity[1] === '#' ? String.fromCodePoint(Number(`0${entity.slice(2, -1)}`)) : decode(entity);

export const withoutEntities = (xml = ''): string => (xml.includes('&') ? xml.replace(/&#?\w+;/g, entityText) : xml);

/** Excel writes a character that XML forbids or would change as `_x000D_`. */
export const withoutEscapes = (text: string): string =>
  text.includes('_x')
    ? text.replace(/_x([\da-fA-F]{4})_/g, (_, code) => String.fromCharCode(Number(`0x${code}`)))
    : text;

const localName = (tag: string): string => (tag.length > 2 ? tag.slice(tag.indexOf(':') + 1) : tag);

export function readXml(part: Part, listener: Listener): void {
  let [depth, withoutTag, text, isText, isPhonetic] = [0, 0, '', false, false];
  const parser = new Parser()
    .on('openTag', (name, attributes) => {
      const tag = localName(name);
      if (++depth > MOST.depth) throw new Error('The XML is nested too deeply');
      withoutTag = 0;
      isText = tag === 'v' || (tag === 't' && !isPhonetic);
      if (tag === 'c' || tag === 'si' || tag === 'is') text = '';
      else if (tag === 'rPh') isPhonetic = true;
      listener.open?.(tag, attributes);
    })
    .on('text', (xml) => {
      if (isText) text += withoutEntities(xml);
    })
    .on('cdata', (literal) => {
      if (isText) text += literal;
    })
    .on('closeTag', (name) => {
      const tag = localName(name);
      depth--;
      isText = false;
      if (tag === 'rPh') isPhonetic = false;
      listener.close?.(tag, text);
    });

  let rest = '';
  unpack(part, (piece, bytes) => {
    withoutTag += piece.length;
    // saxen misreads a tag that is cut inside an attribute that holds a ">", so it is given whole tags.
    const xml = rest + piece;
    const cut = Math.max(0, xml.lastIndexOf('<'));
    parser.write(xml.slice(0, cut));
    rest = xml.slice(cut);
    if (withoutTag > MOST.charactersWithoutTag) throw new Error('The XML has an endless stretch');
    listener.advance?.(bytes);
  });
  parser.write(rest).end();
}
