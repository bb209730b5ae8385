/** What lessons are made from. Every figure and every right answer in a lesson comes from a run of the engine. */
import type { Settings, StepKind, Table } from 'medoidlab';
import type { RemoteLab } from '../engine/tasks.ts';
import { loadExample } from '../examples/examples.ts';
import { matchClusters } from '../teaching/match-clusters.ts';
import { type Run, traceRun } from '../teaching/run.ts';
import type { Dot } from '../teaching/shapes.ts';
import type { Picture, Plane, Question, Slide } from '../teaching/slide.ts';
import { tell } from '../teaching/tell.ts';

export interface Lesson {
  /** Its address is `#/lessons/id`. */
  id: string;
  title: string;
  summary: string;
  /** The bundled examples that it uses, for their credits. */
  examples?: string[];
  build(lab: RemoteLab): Promise<Slide[]>;
}

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** A traced run on points, unscaled. A few points are named A, B, C. */
export async function runOn(lab: RemoteLab, dots: Dot[], settings: Settings): Promise<Run> {
  const columns = { x: dots.map(([x]) => x), y: dots.map(([, y]) => y) };
  const table = await (dots.length <= LETTERS.length
    ? lab.tableFromColumns(
        { name: [...LETTERS.slice(0, dots.length)], ...columns },
        { columns: { name: { role: 'id' } } },
      )
    : lab.tableFromColumns(columns));
  return traceRun(lab, table, { scale: 'none', distance: 'euclidean', ...settings });
}

/** Points from one list of coordinates: x, y, x, y. */
export const dots = (...coordinates: number[]): Dot[] =>
  Array.from({ length: coordinates.length / 2 }, (_, index) => [coordinates[2 * index], coordinates[2 * index + 1]]);

export const exampleTable = async (lab: RemoteLab, id: string): Promise<Table> =>
  (await lab.readTable(await loadExample(id))).table;

/** Where the steps of one kind lie in the trace. */
export const stepsOf = ({ steps }: Run, kind: StepKind): number[] =>
  [...steps.keys()].filter((at) => steps[at].kind === kind);

/** A step as the player tells it, for a lesson to take parts of. */
export async function told(lab: RemoteLab, run: Run, at: number) {
  const { working = [], panels, ...slide } = await tell(lab, run, { kind: run.steps[at].kind, at, count: 1 });
  // A caption is fine print, and a lesson says the same in its own words.
  return {
    ...slide,
    panels,
    picture: panels[0] as Picture,
    tables: working.map((table) => ({ ...table, caption: '' })),
  };
}

/** The options come with whether the result bears each out. */
export function predict(ask: string, options: Record<string, boolean>, because: string): Question {
  return { ask, options: Object.keys(options), answer: Object.values(options).indexOf(true), because };
}

/** The picture in the colours of another, as far as their clusters agree. */
export function colouredLike(picture: Picture, reference: ArrayLike<number>): Picture {
  const labels = Array.from(picture.labels ?? []);
  const numbers = matchClusters(labels, reference, Math.max(...labels) + 1);
  return {
    ...picture,
    labels: labels.map((label) => numbers[label]),
    hubs: picture.hubs?.map((hub) => ({ ...hub, cluster: numbers[hub.cluster] })),
  };
}

/** The rows coloured by their true class. */
export function truthPicture(table: Table, plane: Plane, title: string) {
  const { values, levels = [] } = table.columns.filter(({ role }) => role === 'truth')[0];
  return { kind: 'picture', title, plane, labels: Int32Array.from(values), legend: levels } satisfies Picture;
}

/** A method's cost from each of the seeds 1, 2, 3 and so on. */
export async function costsBySeed(lab: RemoteLab, table: Table, settings: Settings, count: number): Promise<number[]> {
  const costs = [];
  for (let seed = 1; seed <= count; seed++) costs.push((await lab.cluster(table, { ...settings, seed })).cost);
  return costs;
}
