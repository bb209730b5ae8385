import type { ComponentChildren } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { mode } from '../state/mode.ts';
import { Button } from '../ui/button.tsx';
import { formatCount } from '../ui/format.ts';

/** A long run plays faster, down to a pace at which the picture can still be followed. */
const pauseFor = (count: number) => Math.max(350, Math.min(2500, 40_000 / count));

/** The step that an address such as `steps/12` names, from 0. */
export const stepIn = (text: string | undefined, count: number): number =>
  Math.max(0, Math.min(count, Math.trunc(Number(text)) || 1) - 1);

interface TransportProps {
  index: number;
  count: number;
  go(index: number): void;
  /** Offers a play button, which waits at each step until this is true. */
  ready?: boolean;
  children?: ComponentChildren;
}

/** Arrow keys step, unless a control has a use for them. A presenter's clicker sends Page Up and Page Down. */
function useStepKeys({ index, count, go }: TransportProps) {
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent) => {
      const busy = 'input:not([type="range"]), select, textarea, dialog, .table-scroll, [role="menu"]';
      if (event.altKey || event.ctrlKey || event.metaKey || (event.target as Element).closest(busy)) return;
      const presenting = mode.peek() === 'presenter' && {
        PageUp: index - 1,
        PageDown: index + 1,
        Home: 0,
        End: count - 1,
      };
      const targets: Record<string, number> = { ArrowLeft: index - 1, ArrowRight: index + 1, ...presenting };
      if (!(event.key in targets)) return;
      event.preventDefault();
      go(targets[event.key]);
    };
    addEventListener('keydown', listen);
    return () => removeEventListener('keydown', listen);
  });
}

export function Transport({ index, count, go, ready, children }: TransportProps) {
  const [playing, setPlaying] = useState(false);
  const last = count - 1;
  const jump = (target: number) => {
    setPlaying(false);
    go(Math.max(0, Math.min(last, target)));
  };
  useStepKeys({ index, count, go: jump });
  useEffect(() => {
    if (index === last) setPlaying(false);
    if (!playing || !ready || index === last) return;
    const timer = setTimeout(() => go(index + 1), pauseFor(count));
    return () => clearTimeout(timer);
  }, [playing, ready, index, count]);
  const toggle = () => {
    setPlaying(!playing);
    if (!playing) go(index === last ? 0 : index + 1);
  };

  const place = `Step ${formatCount(index + 1)} of ${formatCount(count)}`;
  return (
    <div class="transport">
      <div class="row">
        <Button icon="left" aria-disabled={index === 0} onClick={() => jump(index - 1)}>
          Back
        </Button>
        <Button
          variant="primary"
          icon="right"
          class="next"
          aria-disabled={index === last}
          onClick={() => jump(index + 1)}
        >
          Next
        </Button>
        {ready !== undefined && (
          <Button icon={playing ? 'pause' : 'play'} label={playing ? 'Pause' : 'Play'} onClick={toggle} />
        )}
      </div>
      <input
        type="range"
        aria-label="Step"
        aria-valuetext={place}
        min={1}
        max={count}
        value={index + 1}
        onInput={({ currentTarget }) => jump(currentTarget.valueAsNumber - 1)}
      />
      <span class="place">{place}</span>
      {children}
    </div>
  );
}
