import type { RefObject } from 'preact';

interface FigureActionsProps {
  title: string;
  /** The element that holds the chart's SVG or canvas. */
  content: RefObject<HTMLElement | null>;
  toSvg?(): SVGSVGElement;
}

/** Beside the title of every chart. */
export function FigureActions(_props: FigureActionsProps) {
  return null;
}
