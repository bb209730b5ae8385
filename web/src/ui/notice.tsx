import type { ComponentChildren } from 'preact';
import { Button } from './button.tsx';
import { Icon } from './icon.tsx';

const icons = { info: 'info', good: 'check', warning: 'warning', danger: 'warning' } as const;

type Tone = keyof typeof icons;

interface NoticeProps {
  /** Screen readers announce `danger` at once. */
  tone?: Tone;
  action?: ComponentChildren;
  onDismiss?(): void;
  children: ComponentChildren;
}

export function Notice({ tone = 'info', action, onDismiss, children }: NoticeProps) {
  return (
    <div class="notice" data-tone={tone} role={tone === 'danger' ? 'alert' : undefined}>
      <Icon name={icons[tone]} />
      <div class="notice-body">
        <div>{children}</div>
        {action}
      </div>
      {onDismiss && <Button variant="quiet" small icon="close" label="Dismiss" onClick={onDismiss} />}
    </div>
  );
}
