import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { theme } from '../ui/theme.ts';
import type { Layer } from './marks.tsx';
import { painter } from './raster.ts';

/** A finer screen would cost more pixels than the eye could use. */
const GREATEST_DENSITY = 3;

interface RasterLayerProps extends Layer {
  width: number;
  height: number;
  opacity: number;
}

/** A canvas as big as the chart. A great many points fill it over several frames, so the page stays responsive. */
export function RasterLayer({ width, height, opacity, ...layer }: RasterLayerProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const density = Math.min(devicePixelRatio, GREATEST_DENSITY);
  const image = useMemo(
    () => new ImageData(Math.round(width * density), Math.round(height * density)),
    [width, height, density],
  );

  useLayoutEffect(() => {
    const paintSlice = painter(layer, image, density);
    let request = 0;
    const paint = () => {
      if (paintSlice()) request = requestAnimationFrame(paint);
      canvas.current?.getContext('2d')?.putImageData(image, 0, 0);
    };
    paint();
    return () => cancelAnimationFrame(request);
  }, [layer.points, layer.rows, layer.frame, layer.radius, image, theme.value]);

  return <canvas ref={canvas} width={image.width} height={image.height} style={{ opacity }} />;
}
