/** Lance and Williams' updates, in words and in TeX: how far a newly joined cluster is from a third. */
import { bracketed, root } from './figures.ts';

/** The two parts' distances to the third cluster and to each other, and the sizes of all three. */
type Terms = Record<'a' | 'b' | 'between' | 'sizeA' | 'sizeB' | 'sizeC', string>;

function ward({ a, b, between, sizeA, sizeB, sizeC }: Terms, power = ''): string {
  const parts = `(${sizeA} + ${sizeC}) \\times ${a}${power} + (${sizeB} + ${sizeC}) \\times ${b}${power}`;
  return `${bracketed(`${parts} - ${sizeC} \\times ${between}${power}`)} \\div (${sizeA} + ${sizeB} + ${sizeC})`;
}

function centroid({ a, b, between, sizeA, sizeB }: Terms): string {
  const parts = `${sizeA} \\times ${a}^2 + ${sizeB} \\times ${b}^2`;
  const shift = `\\dfrac{${sizeA} \\times ${sizeB}}{${sizeA} + ${sizeB}} \\times ${between}^2`;
  return root(`${bracketed(`${parts} - ${shift}`)} \\div (${sizeA} + ${sizeB})`);
}

const BY_THREE_SIZES = 'weighs the old distances by the sizes of all three clusters';

export const linkageRules: Record<string, [words: string, formula: (terms: Terms) => string]> = {
  single: ['is the smaller of the two old distances', ({ a, b }) => `\\min(${a}, ${b})`],
  complete: ['is the larger of the two old distances', ({ a, b }) => `\\max(${a}, ${b})`],
  mcquitty: ['is the plain mean of the two old distances', ({ a, b }) => `\\dfrac{${a} + ${b}}{2}`],
  average: [
    'is the mean of the two old distances, weighted by size',
    ({ a, b, sizeA, sizeB }) => `\\dfrac{${sizeA} \\times ${a} + ${sizeB} \\times ${b}}{${sizeA} + ${sizeB}}`,
  ],
  centroid: ['runs between their means', centroid],
  ward: [BY_THREE_SIZES, (terms) => root(ward(terms, '^2'))],
  'ward-d': [BY_THREE_SIZES, ward],
};
