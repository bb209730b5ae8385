import { signal } from '@preact/signals';
import type { ComponentType } from 'preact';
import { Notice } from './notice.tsx';

/** A component whose code is fetched when it is first shown. */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  const loaded = signal<ComponentType<Props> | 'failed' | null>(null);
  let requested = false;
  const settle = (outcome: ComponentType<Props> | 'failed') => {
    loaded.value = outcome;
  };
  return (props) => {
    if (!requested) load().then(settle, () => settle('failed'));
    requested = true;
    const Loaded = loaded.value;
    if (Loaded === 'failed') {
      return <Notice tone="danger">This part of the page did not load. Check your connection, then reload.</Notice>;
    }
    return Loaded ? <Loaded {...props} /> : <div aria-busy="true" />;
  };
}
