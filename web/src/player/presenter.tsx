import './presenter.css';
import { useEffect, useRef } from 'preact/hooks';
import { mode } from '../state/mode.ts';
import { Button } from '../ui/button.tsx';

/** Large type and nothing but the view. Escape, or leaving the view, ends it. */
export function PresentButton() {
  const presenting = mode.value === 'presenter';
  const before = useRef(mode.peek());

  useEffect(() => {
    if (!presenting) return;
    const listening = new AbortController();
    const end = () => {
      mode.value = before.current;
    };
    const { signal } = listening;
    addEventListener('keydown', ({ key }) => key === 'Escape' && !document.querySelector('dialog') && end(), {
      signal,
    });
    // In full screen the browser keeps Escape for itself.
    document.addEventListener('fullscreenchange', () => document.fullscreenElement || end(), { signal });
    return () => {
      listening.abort();
      end();
      if (document.fullscreenElement) document.exitFullscreen();
    };
  }, [presenting]);

  const toggle = () => {
    if (!presenting) before.current = mode.peek();
    mode.value = presenting ? before.current : 'presenter';
    // Where full screen is not allowed, the window will do.
    if (!presenting && document.fullscreenEnabled) document.documentElement.requestFullscreen().catch(() => {});
  };
  return (
    <Button
      variant={presenting ? 'quiet' : undefined}
      icon={presenting ? 'close' : 'expand'}
      label={presenting ? 'Stop presenting' : undefined}
      onClick={toggle}
    >
      {!presenting && 'Present'}
    </Button>
  );
}
