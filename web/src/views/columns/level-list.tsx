import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button } from '../../ui/button.tsx';
import { plural } from '../../ui/format.ts';

interface LevelListProps {
  levels: string[];
  counts: Map<string, number>;
  onChange(levels: string[]): void;
}

/** Levels that are put in order by dragging, with a mouse or a finger, or by their buttons. */
export function LevelList({ levels, counts, onChange }: LevelListProps) {
  const list = useRef<HTMLOListElement>(null);
  const pressed = useRef<HTMLElement | null>(null);
  const [dragged, setDragged] = useState<string | null>(null);
  const [announcement, setAnnouncement] = useState('');
  // Moving an element in the page takes the focus from it.
  useLayoutEffect(() => pressed.current?.focus(), [levels]);

  function move(level: string, to: number) {
    if (to < 0 || to >= levels.length || levels[to] === level) return;
    onChange(levels.filter((other) => other !== level).toSpliced(to, 0, level));
    setAnnouncement(`${level} is now ${to + 1} of ${levels.length}.`);
  }

  function startDrag(event: PointerEvent, level: string) {
    const target = event.target as Element;
    // A finger elsewhere than on the grip scrolls the list.
    if (target.closest('button') || (event.pointerType === 'touch' && !target.closest('.level-grip'))) return;
    pressed.current = null;
    list.current?.setPointerCapture(event.pointerId);
    setDragged(level);
  }

  function drag({ clientY }: PointerEvent) {
    if (dragged === null) return;
    const above = Array.from(list.current?.children ?? []).filter(
      (item) => item.getBoundingClientRect().bottom < clientY,
    );
    move(dragged, Math.min(above.length, levels.length - 1));
  }

  const stepButton = (level: string, to: number, direction: 'up' | 'down') => (
    <Button
      small
      variant="quiet"
      icon={direction}
      label={`Move ${level} ${direction}`}
      aria-disabled={to < 0 || to >= levels.length}
      onClick={({ currentTarget }) => {
        pressed.current = currentTarget;
        move(level, to);
      }}
    />
  );

  return (
    <>
      <ol
        ref={list}
        class="plain-list level-list"
        onPointerMove={drag}
        onPointerUp={() => setDragged(null)}
        onPointerCancel={() => setDragged(null)}
      >
        {levels.map((level, index) => (
          <li
            key={level}
            class={level === dragged ? 'dragged' : undefined}
            onPointerDown={(event) => startDrag(event, level)}
          >
            <span class="level-grip" />
            <span class="level-name">{level}</span>
            <span class="hint">{plural(counts.get(level) ?? 0, 'row')}</span>
            {stepButton(level, index - 1, 'up')}
            {stepButton(level, index + 1, 'down')}
          </li>
        ))}
      </ol>
      <p class="visually-hidden" role="status">
        {announcement}
      </p>
    </>
  );
}
