/** Charts take their colours from the theme, and paper is light. */
import { setTheme, theme } from '../../ui/theme.ts';

export function lightenForPrint(): void {
  if (theme.peek() === 'light') return;
  setTheme('light');
  addEventListener('afterprint', () => setTheme('dark'), { once: true });
}

const nextFrame = () => new Promise(requestAnimationFrame);

/** The browser's own print command leaves no time for every chart to be drawn again. This does. */
export async function printInLight(): Promise<void> {
  lightenForPrint();
  await nextFrame();
  await nextFrame();
  setTimeout(print);
}
