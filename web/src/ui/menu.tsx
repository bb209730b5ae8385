import type { ComponentChildren } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Button, type ButtonProps } from './button.tsx';
import type { IconName } from './icon.tsx';

export interface MenuItem {
  title: string;
  icon?: IconName;
  onSelect(): void;
}

interface MenuProps extends Pick<ButtonProps, 'variant' | 'small' | 'icon' | 'label'> {
  items: MenuItem[];
  children?: ComponentChildren;
}

/** A button that opens a short list of actions. */
export function Menu({ items, ...button }: MenuProps) {
  const [open, setOpen] = useState(false);
  const root = useRef<HTMLDivElement>(null);
  const close = () => {
    setOpen(false);
    root.current?.querySelector('button')?.focus();
  };

  useEffect(() => {
    if (!open) return;
    const listening = new AbortController();
    const closeIfOutside = ({ target }: Event) => root.current?.contains(target as Node) || setOpen(false);
    addEventListener('pointerdown', closeIfOutside, listening);
    addEventListener('focusin', closeIfOutside, listening);
    addEventListener('keydown', ({ key }) => key === 'Escape' && close(), listening);
    return () => listening.abort();
  }, [open]);

  return (
    <div class="menu" ref={root}>
      <Button {...button} aria-expanded={open} onClick={() => setOpen(!open)} />
      {open && (
        <div class="menu-items">
          {items.map(({ title, icon, onSelect }) => (
            <Button
              key={title}
              variant="quiet"
              icon={icon}
              onClick={() => {
                close();
                onSelect();
              }}
            >
              {title}
            </Button>
          ))}
        </div>
      )}
    </div>
  );
}
