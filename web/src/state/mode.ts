import { signal } from '@preact/signals';

/** `embed` and `presenter` hide the header and the controls. The mode is also on `<html data-mode>`, for styles. */
export const mode = signal<'normal' | 'embed' | 'presenter'>('normal');
