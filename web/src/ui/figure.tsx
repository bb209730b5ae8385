import { useRef } from 'preact/hooks';
import { Card, type CardProps } from './card.tsx';
import { FigureActions } from './saving/figure-actions.tsx';

interface FigureProps extends CardProps {
  /** For a chart that is drawn on a canvas: the same picture as SVG, for saving. */
  toSvg?(): SVGSVGElement;
}

/** The frame of every chart: a title, a caption and the means to save it. */
export function Figure({ actions, toSvg, children, ...card }: FigureProps) {
  const content = useRef<HTMLElement>(null);
  return (
    <Card
      {...card}
      actions={
        <>
          {actions}
          <FigureActions title={card.title} content={content} toSvg={toSvg} />
        </>
      }
    >
      <figure class="stack" ref={content} aria-label={card.title}>
        {children}
      </figure>
    </Card>
  );
}
