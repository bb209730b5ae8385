import { useRef } from 'preact/hooks';
import { Button, type ButtonProps } from './button.tsx';

interface FileButtonProps extends Pick<ButtonProps, 'variant' | 'small'> {
  onFile(file: File): void;
  children: string;
}

export function FileButton({ onFile, ...button }: FileButtonProps) {
  const picker = useRef<HTMLInputElement>(null);
  const choose = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    if (input.files?.[0]) onFile(input.files[0]);
    // Otherwise the same file, saved again, could not be chosen twice running.
    input.value = '';
  };
  return (
    <>
      <Button {...button} icon="folder" onClick={() => picker.current?.click()} />
      <input ref={picker} type="file" hidden aria-label={button.children} onChange={choose} />
    </>
  );
}
