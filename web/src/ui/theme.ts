import { computed, signal } from '@preact/signals';

type Theme = 'light' | 'dark';

const STORAGE_KEY = 'medoidlab-theme';

const darkQuery = matchMedia('(prefers-color-scheme: dark)');
const systemTheme = (): Theme => (darkQuery.matches ? 'dark' : 'light');
const current = signal<Theme>('light');

/** Follows the system unless the user has picked the other one. */
export const theme = computed(() => current.value);

export function setTheme(next: Theme): void {
  // The attribute goes first, so that whoever hears of the change reads the new tokens.
  document.documentElement.dataset.theme = next;
  current.value = next;
}

/** Browsers that block storage throw at the mere mention of it. */
function storage(): Storage | undefined {
  try {
    return localStorage;
  } catch {
    return undefined;
  }
}

export function pickTheme(next: Theme): void {
  setTheme(next);
  if (next === systemTheme()) storage()?.removeItem(STORAGE_KEY);
  else storage()?.setItem(STORAGE_KEY, next);
}

function applyPreference(): void {
  const picked = storage()?.getItem(STORAGE_KEY);
  setTheme(picked === 'light' || picked === 'dark' ? picked : systemTheme());
}

darkQuery.addEventListener('change', applyPreference);
applyPreference();

const resolved = new Map<string, string>();

/** The value of a token such as `ink`, for a canvas or a chart. A component that calls this follows the theme. */
export function token(name: string): string {
  const key = `${current.value} ${name}`;
  const value = resolved.get(key) || getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
  resolved.set(key, value);
  return value;
}
