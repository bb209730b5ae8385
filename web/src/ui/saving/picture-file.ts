import { Refusal } from 'medoidlab/errors';
import { type Subject, snapshot } from './snapshot.ts';

/** Sharp enough to print. */
const DENSITY = 3;

/** Phones draw nothing on a larger canvas. */
const MOST_PIXELS = 16_000_000;

/** A cell may hold these, and XML may not. */
const NOT_XML = /(?![\t\n\r])[\p{Cc}\ufffe\uffff]/gu;

async function rasterise(svg: Blob, width: number, height: number): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(svg);
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const density = Math.min(DENSITY, Math.sqrt(MOST_PIXELS / (width * height)));
  const canvas = new OffscreenCanvas(Math.floor(width * density), Math.floor(height * density));
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob({ type: 'image/png' });
}

export async function pictureFile(subject: Subject, format: 'svg' | 'png'): Promise<Blob> {
  const picture = snapshot(subject);
  if (!picture) throw new Refusal('The chart is not drawn yet. Wait for it, then try again.');
  const text = new XMLSerializer().serializeToString(picture.svg).replace(NOT_XML, ' ');
  const svg = new Blob([text], { type: 'image/svg+xml' });
  return format === 'svg' ? svg : rasterise(svg, picture.width, picture.height);
}
