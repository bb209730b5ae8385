import { blockKm } from './block-km.ts';
import { gower } from './gower.ts';
import type { Lesson } from './lesson.ts';
import { linkages } from './linkages.ts';
import { localOptimum } from './local-optimum.ts';
import { outlier } from './outlier.ts';
import { pam } from './pam.ts';
import { sampling } from './sampling.ts';
import { scaling } from './scaling.ts';

/** In the order of a course. */
export const lessons: Lesson[] = [outlier, pam, scaling, blockKm, localOptimum, sampling, gower, linkages];
