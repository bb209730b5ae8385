/** What a workbook's sheets have in common: their tabs, strings, styles and date system. */
import type { Hooks } from '../../../hooks.ts';
import { TextPacker } from '../../../table/packed-text.ts';
import type { PackedText } from '../../../table/table.ts';
import { report } from '../../grid.ts';
import { refuseArchive } from '../other-formats.ts';
import { checkUnpacked, partsOf } from './archive.ts';
import { EPOCHS, type Shown, stylesListener } from './number-formats.ts';
import { type Listener, readXml, withoutEntities, withoutEscapes } from './xml.ts';

export interface Tab {
  name: string;
  hidden: boolean;
  path: string;
}

export interface Workbook {
  /** Those that hold cells, and not a chart. */
  tabs: Tab[];
  strings: PackedText;
  styles: Shown[];
  epoch: number;
  /** Goes over a part, with progress. */
  read(path: string, listener: Listener): void;
}

type Read = Workbook['read'];

/** The parts that the main one points at, by their ids. */
function linksOf(main: string, read: Read): Map<string | undefined, { type: string; path: string }> {
  const links = new Map();
  read(main.replace(/[^/]+$/, '_rels/$&.rels'), {
    open(tag, attributes) {
      const { Id, Type = '', Target } = attributes();
      if (tag !== 'Relationship' || !/\/(?:worksheet|styles|sharedStrings)$/.test(Type)) return;
      const path = decodeURI(new URL(withoutEntities(Target), `file:///${main}`).pathname.slice(1));
      links.set(Id, { type: Type.split('/').at(-1), path: path.toLowerCase() });
    },
  });
  return links;
}

function sharedStrings(path: string | undefined, read: Read): PackedText {
  const packer = new TextPacker();
  const latest: string[] = [];
  const advance = () => packer.add(latest.splice(0));
  if (path) read(path, { close: (tag, text) => tag === 'si' && latest.push(withoutEscapes(text)), advance });
  advance();
  return packer.finish();
}

export function openWorkbook(bytes: Uint8Array, name: string | undefined, hooks: Hooks): Workbook {
  const parts = partsOf(bytes);
  const main =
    [...parts.keys()].find((path) => /^(?:\w+\/)?workbook\d*\.xml$/.test(path)) ??
    refuseArchive([...parts.keys()], name);
  for (const path of parts.keys()) if (!/\.(?:xml|rels)$/.test(path)) parts.delete(path);
  const size = [...parts.values()].reduce((sum, part) => sum + part.originalSize, 0);
  checkUnpacked(size);

  let unpacked = 0;
  const read: Read = (path, listener) => {
    const part = parts.get(path);
    if (!part) throw new Error(`${path} is missing`);
    // No part is read twice, however many tabs point at it, so the work stays within the stated size.
    parts.delete(path);
    const advance = (count: number) => {
      listener.advance?.(count);
      unpacked += count;
      report(hooks, 'Reading the workbook', unpacked / size);
    };
    readXml(part, { ...listener, advance });
  };

  const links = linksOf(main, read);
  const tabs: Tab[] = [];
  let epoch = EPOCHS[1900];
  read(main, {
    open(tag, attributes) {
      const { name: title, state = '', date1904, ...others } = attributes();
      if (tag === 'workbookPr' && (date1904 === '1' || date1904 === 'true')) epoch = EPOCHS[1904];
      const link = links.get(Object.entries(others).find(([key]) => key.endsWith(':id'))?.[1]);
      if (tag !== 'sheet' || link?.type !== 'worksheet') return;
      tabs.push({ name: withoutEscapes(withoutEntities(title)), hidden: /hidden/i.test(state), path: link.path });
    },
  });

  const pathOf = (wanted: string) =>
    [...links.values()].find(({ type, path }) => type === wanted && parts.has(path))?.path;
  const styles: Shown[] = [];
  const stylesPath = pathOf('styles');
  if (stylesPath) read(stylesPath, stylesListener(styles));
  return { tabs, strings: sharedStrings(pathOf('sharedStrings'), read), styles, epoch, read };
}
