import type { ComponentProps } from 'preact';
import { Icon, type IconName } from './icon.tsx';

export interface ButtonProps extends Omit<ComponentProps<'button'>, 'icon' | 'class' | 'label'> {
  variant?: 'primary' | 'quiet';
  small?: boolean;
  icon?: IconName;
  /** Names a button that shows only its icon. */
  label?: string;
  class?: string;
}

export function Button({ variant, small, icon, label, class: extra, children, ...rest }: ButtonProps) {
  const classes = ['button', variant, small && 'small', !children && 'icon-only', extra].filter(Boolean).join(' ');
  return (
    <button type="button" class={classes} aria-label={label} title={label} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}
