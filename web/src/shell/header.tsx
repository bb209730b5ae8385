import { HeaderActions } from '../share/header-actions.tsx';
import { addressOf } from '../state/address.ts';
import { Button } from '../ui/button.tsx';
import { pickTheme, theme } from '../ui/theme.ts';
import type { View } from '../views/views.ts';
import { Sections } from './navigation.tsx';

export function Header({ current }: { current: View }) {
  const other = theme.value === 'dark' ? 'light' : 'dark';
  return (
    <header class="header">
      <Button class="skip" onClick={() => document.querySelector('main')?.focus()}>
        Skip to the result
      </Button>
      <a class="brand" href={addressOf('')}>
        <Logo />
        Medoid Lab
      </a>
      <Sections current={current} />
      <div class="header-actions">
        <HeaderActions />
        <Button
          variant="quiet"
          icon={other === 'dark' ? 'moon' : 'sun'}
          label={`Switch to the ${other} theme`}
          onClick={() => pickTheme(other)}
        />
      </div>
    </header>
  );
}

function Logo() {
  return (
    <svg viewBox="0 0 32 32" aria-hidden="true">
      <path d="M15 17 6 7m9 10 12-9m-12 9 10 10m-10-10-9 8" stroke="var(--line-strong)" stroke-width="1.5" />
      <circle cx="15" cy="17" r="5.5" fill="var(--accent)" />
      <circle cx="6" cy="7" r="3" fill="var(--cluster-1)" />
      <circle cx="27" cy="8" r="3" fill="var(--cluster-2)" />
      <circle cx="25" cy="27" r="3" fill="var(--cluster-3)" />
      <circle cx="6" cy="25" r="3" fill="var(--cluster-4)" />
    </svg>
  );
}
