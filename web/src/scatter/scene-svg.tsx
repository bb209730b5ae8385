import { render } from 'preact';
import { type Layer, layerOpacity, Marks } from './marks.tsx';
import { Picture, type Scene } from './picture.tsx';
import { painter } from './raster.ts';

/** Past this many points a file of shapes is too heavy to open, so the points become one image inside it. */
const MOST_SHAPES = 20_000;
const IMAGE_DENSITY = 3;

function layerImage(layer: Layer, { width, height }: Scene) {
  const image = new ImageData(width * IMAGE_DENSITY, height * IMAGE_DENSITY);
  const paintSlice = painter(layer, image, IMAGE_DENSITY);
  while (paintSlice());
  const canvas = Object.assign(document.createElement('canvas'), { width: image.width, height: image.height });
  canvas.getContext('2d')?.putImageData(image, 0, 0);
  return <image href={canvas.toDataURL()} width={width} height={height} />;
}

/** The whole chart as one SVG element that needs nothing else. */
export function sceneSvg(scene: Scene): SVGSVGElement {
  const host = document.createElement('div');
  render(
    <Picture scene={scene}>
      {scene.layers.map((layer, index) => (
        <g key={index} opacity={layerOpacity(scene.layers, index)}>
          {layer.points.x.length > MOST_SHAPES ? layerImage(layer, scene) : <Marks {...layer} />}
        </g>
      ))}
    </Picture>,
    host,
  );
  const svg = host.firstChild?.cloneNode(true) as SVGSVGElement;
  render(null, host);
  return svg;
}
