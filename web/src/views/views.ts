/** Every folder here with a `view.ts` is a view. */
import type { ComponentType } from 'preact';
import type { Result } from '../state/project.ts';
import { lazy } from '../ui/lazy.tsx';

export const groups = { clusters: 'Clusters', data: 'Data', check: 'Check', learn: 'Learn' };

type Group = keyof typeof groups;

export interface ViewProps {
  result: Result;
}

export interface ViewDescriptor {
  /** The view's address is `#/id`. */
  id: string;
  title: string;
  group: Group;
  /** Lower comes first within the group. */
  order: number;
  /** Whether the view has a tab for this result. Its address opens it regardless, so it should explain itself. */
  applies?(result: Result): boolean;
  /** The view brings its own data, so the controls for the user's table are put away. */
  standalone?: boolean;
  load(): Promise<ComponentType<ViewProps>>;
}

const found = import.meta.glob<ViewDescriptor>('./*/view.ts', { eager: true, import: 'view' });

export const views = Object.values(found)
  .map((view) => ({ ...view, Content: lazy(view.load) }))
  .sort((a, b) => a.order - b.order);

export type View = (typeof views)[number];

/** An unknown address shows the overview. */
export const findView = (id: string): View =>
  views.find((view) => view.id === id) ?? views.filter((view) => view.group === 'clusters')[0];
