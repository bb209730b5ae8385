import { useState } from 'preact/hooks';
import { Button, type ButtonProps } from './button.tsx';

/** Resolves to whether the browser allowed it. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** Reports in its own label, since a dialog hides the page's remarks. */
export function CopyButton({ text, children, ...button }: ButtonProps & { text: string }) {
  const [last, setLast] = useState<{ text: string; copied: boolean }>();
  const outcome = last?.text === text ? last : undefined;
  const copy = async () => setLast({ text, copied: await copyText(text) });
  return (
    <Button {...button} icon={outcome?.copied ? 'check' : 'copy'} aria-live="polite" onClick={copy}>
      {outcome ? (outcome.copied ? 'Copied' : 'Not allowed: select it and copy') : children}
    </Button>
  );
}
