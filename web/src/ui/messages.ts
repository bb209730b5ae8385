/** Questions and passing remarks. `Overlays` shows them. */
import { signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';

export interface Question {
  title: string;
  body: ComponentChildren;
  /** The words on the button that agrees. */
  yes: string;
}

const REMARK_MS = 4000;

export const question = signal<(Question & { answer(agreed: boolean): void }) | null>(null);
export const remark = signal('');

export function ask(asked: Question): Promise<boolean> {
  question.peek()?.answer(false);
  return new Promise((resolve) => {
    const answer = (agreed: boolean) => {
      question.value = null;
      resolve(agreed);
    };
    question.value = { ...asked, answer };
  });
}

let fading: number | undefined;

export function say(text: string): void {
  remark.value = text;
  clearTimeout(fading);
  fading = window.setTimeout(() => {
    remark.value = '';
  }, REMARK_MS);
}
