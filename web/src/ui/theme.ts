import { computed, signal } from '@preact/signals';

export type Theme = 'light' | 'dark';

const darkQuery = matchMedia('(prefers-color-scheme: dark)');
const current = signal<Theme>('light');

/** Follows the system until the user picks one. */
export const theme = computed(() => current.value);

export function setTheme(next: Theme): void {
  // The attribute goes first, so that whoever hears of the change reads the new tokens.
  document.documentElement.dataset.theme = next;
  current.value = next;
}

const followSystem = () => setTheme(darkQuery.matches ? 'dark' : 'light');
darkQuery.addEventListener('change', followSystem);
followSystem();

const resolved = new Map<string, string>();

/** The value of a token such as `ink`, for a canvas or a chart. A component that calls this follows the theme. */
export function token(name: string): string {
  const key = `${current.value} ${name}`;
  const value = resolved.get(key) || getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
  resolved.set(key, value);
  return value;
}
