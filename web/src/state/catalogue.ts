import { signal } from '@preact/signals';
import type { Catalogue, Choice } from 'medoidlab';
import type { RemoteLab } from '../engine/tasks.ts';

/** The methods, scalings and distances on offer. It is filled before the first result is shown. */
export const catalogue = signal<Catalogue>({ methods: [], scales: [], distances: [], maxK: 0 });

export async function loadCatalogue(lab: RemoteLab): Promise<void> {
  if (catalogue.peek().methods.length === 0) catalogue.value = await lab.catalogue();
}

const titleOf = (choices: Choice[], name: string): string =>
  choices.find((choice) => choice.name === name)?.title ?? name;

export const methodTitle = (name: string): string => titleOf(catalogue.value.methods, name);
export const scaleTitle = (name: string): string => titleOf(catalogue.value.scales, name);
export const distanceTitle = (name: string): string => titleOf(catalogue.value.distances, name);
