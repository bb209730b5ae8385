import type { RefObject } from 'preact';
import { Menu } from '../menu.tsx';
import { saveFile, slug } from './save.ts';

interface FigureActionsProps {
  title: string;
  /** The element that holds the chart's SVG or canvas. */
  content: RefObject<HTMLElement | null>;
  toSvg?(): SVGSVGElement;
}

/** Beside the title of every chart. */
export function FigureActions({ title, content, toSvg }: FigureActionsProps) {
  const save = (format: 'svg' | 'png') =>
    saveFile(`${slug(title)}.${format}`, async () => {
      const { pictureFile } = await import('./picture-file.ts');
      return pictureFile({ title, content: content.current as HTMLElement, toSvg }, format);
    });
  return (
    <Menu
      variant="quiet"
      small
      icon="download"
      label={`Download: ${title}`}
      items={[
        { title: 'Download as SVG', icon: 'download', onSelect: () => save('svg') },
        { title: 'Download as PNG', icon: 'download', onSelect: () => save('png') },
      ]}
    />
  );
}
