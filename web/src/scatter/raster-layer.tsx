import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { theme } from '../ui/theme.ts';
import type { Layer } from './marks.tsx';
import { painter } from './raster.ts';

/** A finer screen would cost more pixels than the eye could use. */
const GREATEST_DENSITY = 3;
/** While the view keeps moving, only the first slice is painted. */
const GESTURE_PAUSE_MS = 80;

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
    let timer: number | undefined;
    const paint = (pause: number) => {
      if (paintSlice()) timer = window.setTimeout(() => paint(0), pause);
      canvas.current?.getContext('2d')?.putImageData(image, 0, 0);
    };
    paint(GESTURE_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [layer.points, layer.rows, layer.frame, layer.radius, image, theme.value]);

  return <canvas ref={canvas} width={image.width} height={image.height} style={{ opacity }} />;
}
