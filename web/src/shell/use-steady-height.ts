import { useSignalEffect } from '@preact/signals';
import { useRef } from 'preact/hooks';
import { activity } from '../state/store.ts';

const REFILL_MS = 1500;

/** A view is briefly empty while it works out a new result. Holding its height keeps the reader's place on the page. */
export function useSteadyHeight() {
  const element = useRef<HTMLDivElement>(null);
  useSignalEffect(() => {
    const working = activity.value !== null;
    const view = element.current;
    if (!view) return;
    if (working) {
      view.style.minHeight = `${view.offsetHeight}px`;
      return;
    }
    const timer = setTimeout(() => view.style.removeProperty('min-height'), REFILL_MS);
    return () => clearTimeout(timer);
  });
  return element;
}
