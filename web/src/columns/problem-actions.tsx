import { useState } from 'preact/hooks';
import type { Problem } from '../state/store.ts';
import { Button } from '../ui/button.tsx';
import { lazy } from '../ui/lazy.tsx';

const RetryDialog = lazy(async () => (await import('./retry-dialog.tsx')).RetryDialog);

/** In the message about a file that was not opened: ways to try it again. */
export function ProblemActions({ attempt }: Pick<Problem, 'attempt' | 'option'>) {
  const [isOpen, setOpen] = useState(false);
  if (attempt?.source.kind !== 'file' || attempt.source.bytes.length === 0) return null;
  return (
    <>
      <Button small onClick={() => setOpen(true)}>
        Read it another way
      </Button>
      {isOpen && <RetryDialog attempt={attempt} onClose={() => setOpen(false)} />}
    </>
  );
}
