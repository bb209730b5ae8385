import { catalogue, titleOf } from '../../state/catalogue.ts';

export const methodTitle = (name: string): string => titleOf(catalogue.value.methods, name);
export const scaleTitle = (name: string): string => titleOf(catalogue.value.scales, name);
