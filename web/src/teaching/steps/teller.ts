import type { RemoteLab } from '../../engine/tasks.ts';
import type { Run } from '../run.ts';
import type { Scene } from '../scenes.ts';
import type { Slide } from '../slide.ts';

/** Makes the slide for one kind of scene. */
export type Teller = (lab: RemoteLab, run: Run, scene: Scene) => Slide | Promise<Slide>;
