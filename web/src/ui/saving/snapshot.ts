/** A figure as it is laid out on the page, redrawn as one SVG that needs no style sheet. */
import { token } from '../theme.ts';

export interface Subject {
  title: string;
  content: HTMLElement;
  /** The whole of a chart that the page draws partly on canvas. */
  toSvg?(): SVGSVGElement;
}

interface Part {
  box: DOMRect;
  drawing: SVGElement;
}

const MARGIN = 20;
const TITLE_HEIGHT = 32;

/** Anything narrower is a mark in a legend, not the chart. */
const CHART_WIDTH = 100;

const NOT_PICTURED =
  'a, label, select, input, fieldset, .button, .field, .progress, .visually-hidden, .hint:not(figcaption)';

const INHERITED = [
  ...['color', 'fill', 'fill-opacity', 'paint-order', 'text-anchor', 'dominant-baseline', 'shape-rendering'],
  ...['stroke', 'stroke-width', 'stroke-opacity', 'stroke-dasharray', 'stroke-linecap', 'stroke-linejoin'],
  ...['font-family', 'font-size', 'font-weight', 'font-style', 'visibility'],
];

function element(name: string, attributes: Record<string, string | number>, text = ''): SVGElement {
  const made = document.createElementNS('http://www.w3.org/2000/svg', name);
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, String(value));
  made.textContent = text;
  return made;
}

const placeOf = ({ x, y, width, height }: DOMRect) => ({ x, y, width, height });

/** Writes onto the copy each computed style that it would not inherit. */
function copyStyles(from: Element, to: Element, inherited: string[] = []): void {
  const style = getComputedStyle(from);
  const values = INHERITED.map((name) => style.getPropertyValue(name));
  for (const name of ['class', 'style', ...INHERITED]) to.removeAttribute(name);
  for (const [index, name] of INHERITED.entries()) {
    if (values[index] !== inherited[index]) to.setAttribute(name, values[index]);
  }
  if (style.opacity !== '1') to.setAttribute('opacity', style.opacity);
  if (style.display === 'none') to.setAttribute('display', 'none');
  if ((from as SVGElement).style.transform) to.setAttribute('transform', style.transform);
  const copies = [...to.children];
  for (const [index, child] of [...from.children].entries()) copyStyles(child, copies[index], values);
  if (from.localName === 'style') to.remove();
}

function styledCopy(svg: SVGSVGElement): SVGSVGElement {
  const copy = svg.cloneNode(true) as SVGSVGElement;
  copyStyles(svg, copy);
  copy.setAttribute('overflow', getComputedStyle(svg).overflow);
  return copy;
}

/** One part for each line, since SVG does not wrap. */
function textParts(node: Text, parent: Element): Part[] {
  const { color, fontSize, fontWeight } = getComputedStyle(parent);
  const lines: { box: DOMRect; words: string[] }[] = [];
  const range = document.createRange();
  for (const { 0: word, index } of node.data.matchAll(/\S+/g)) {
    range.setStart(node, index);
    range.setEnd(node, index + word.length);
    const [box] = range.getClientRects();
    const line = lines.at(-1);
    if (line && box?.y === line.box.y) {
      line.words.push(word);
      line.box.width = box.right - line.box.x;
    } else if (box) {
      lines.push({ box: DOMRect.fromRect(box), words: [word] });
    }
  }
  return lines.map(({ box, words }) => {
    const look = { fill: color, 'font-size': fontSize, 'font-weight': fontWeight };
    return { box, drawing: element('text', { x: box.x, y: box.y + 0.8 * box.height, ...look }, words.join(' ')) };
  });
}

function partsOf({ content, toSvg }: Subject): Part[] {
  let whole = toSvg?.();
  function graphic(node: SVGSVGElement | HTMLCanvasElement, box: DOMRect): SVGElement | undefined {
    if (toSvg && box.width > CHART_WIDTH) {
      const once = whole;
      whole = undefined;
      return once;
    }
    return node instanceof SVGSVGElement ? styledCopy(node) : element('image', { href: node.toDataURL() });
  }
  function visit(node: Node, parent: Element): Part[] {
    if (node instanceof Text) return textParts(node, parent);
    if (!(node instanceof Element) || node.matches(NOT_PICTURED) || node.getClientRects().length === 0) return [];
    const box = node.getBoundingClientRect();
    if (node instanceof SVGSVGElement || node instanceof HTMLCanvasElement) {
      const drawing = graphic(node, box);
      for (const [name, value] of Object.entries(placeOf(box))) drawing?.setAttribute(name, String(value));
      return drawing ? [{ box, drawing }] : [];
    }
    const fill = getComputedStyle(node).backgroundColor;
    const backdrop = fill === 'rgba(0, 0, 0, 0)' ? [] : [{ box, drawing: element('rect', { ...placeOf(box), fill }) }];
    return [...backdrop, ...[...node.childNodes].flatMap((child) => visit(child, node))];
  }
  return visit(content, content);
}

/** Null while there is nothing to see. */
export function snapshot(subject: Subject): { svg: SVGElement; width: number; height: number } | null {
  const parts = partsOf(subject);
  if (parts.length === 0) return null;
  const edge = (pick: typeof Math.min, side: 'left' | 'right' | 'top' | 'bottom') =>
    parts.reduce((found, { box }) => pick(found, box[side]), parts[0].box[side]);
  const [left, top] = [edge(Math.min, 'left'), edge(Math.min, 'top')];
  const width = Math.ceil(edge(Math.max, 'right') - left) + 2 * MARGIN;
  const height = Math.ceil(edge(Math.max, 'bottom') - top) + 2 * MARGIN + TITLE_HEIGHT;

  const body = element('g', { transform: `translate(${MARGIN - left} ${MARGIN + TITLE_HEIGHT - top})` });
  for (const { drawing } of parts) body.append(drawing);
  const svg = element('svg', { width, height, viewBox: `0 0 ${width} ${height}`, 'font-family': token('font') });
  const heading = { x: MARGIN, y: MARGIN + 14, fill: token('ink'), 'font-size': 17, 'font-weight': 600 };
  svg.append(element('rect', { width, height, fill: token('surface') }), element('text', heading, subject.title), body);
  return { svg, width, height };
}
