import { signal } from '@preact/signals';
import type { Model } from 'medoidlab';

/** A model from a file, which takes the place of the shown result's. */
export const openedModel = signal<{ name: string; model: Model } | null>(null);

/** The rows to assign: a file, or pasted cells. */
export const newRows = signal<{ name: string; source: File | string } | null>(null);
