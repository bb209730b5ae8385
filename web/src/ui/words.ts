import { formatCount } from './format.ts';

export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

const conjunction = new Intl.ListFormat('en-GB');

/** "a, b and c", or the first few "and 12 more". */
export const inWords = (names: string[]): string =>
  conjunction.format(names.length > 7 ? [...names.slice(0, 5), `${formatCount(names.length - 5)} more`] : names);
