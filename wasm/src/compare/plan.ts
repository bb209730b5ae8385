import type { Method } from '../cluster/catalogue.ts';
import type { Note } from '../cluster/clustering.ts';
import type { Scale, Settings } from '../cluster/settings.ts';
import { Refusal } from '../errors.ts';
import type { Hooks } from '../hooks.ts';
import { listed } from '../read/wording.ts';
import type { Table } from '../table/table.ts';
import type { Calls } from './calls.ts';
import type { CompareSettings, Comparison } from './comparison.ts';
import { COMPARE_DEFAULTS, MOST_SEEDS } from './defaults.ts';
import { type Effort, estimateEffort } from './effort.ts';

export interface PlannedCell {
  method: Method;
  scale: Scale;
  settings: Settings;
  /** The estimate for one run. */
  seconds: number;
  /** None if even one run would take too long. */
  seeds: number;
}

interface Plan extends Pick<Comparison, 'distance' | 'scales' | 'sameAs' | 'notes'> {
  methods: Method[];
  cells: PlannedCell[];
  effort: Effort;
}

function chosenMethods(all: Method[], { methods: names, parameters = {} }: CompareSettings): Method[] {
  const methods = [...new Set(names ?? all.map(({ name }) => name))].map((name) => {
    const method = all.find((entry) => entry.name === name);
    if (!method) throw new Refusal(`There is no method called "${name}".`);
    return method;
  });
  const known = methods.flatMap((method) => method.parameters.map(({ name }) => name));
  const unknown = Object.keys(parameters).find((name) => !known.includes(name));
  if (unknown !== undefined) throw new Refusal(`None of these methods has a parameter called "${unknown}".`);
  return methods;
}

/** The quickest run there is. It refuses what no method could take, and shows what the engine makes of a scaling. */
function tryScaling(calls: Calls, table: Table, settings: Settings, hooks: Hooks) {
  const parameters = { samples: 1, 'sample-size': settings.k };
  const {
    fit,
    notes,
    sizes,
    settings: used,
  } = calls.cluster(table, { ...settings, method: 'clara', parameters }, hooks);
  return {
    scale: fit?.columns.some(({ kind }) => kind === 'quantity') ? used.scale : 'none',
    rows: sizes.reduce((sum, size) => sum + size),
    notes: notes.filter(({ code }) => code !== 'sampled'),
  };
}

function sameScalingNotes(table: Table, sameAs: Plan['sameAs']): Note[] {
  const merged = Object.entries(sameAs).filter(([asked, used]) => asked !== used);
  if (merged.length === 0) return [];
  const [, used] = merged[0];
  const text =
    used === 'none'
      ? `Scaling changes nothing ${table.matrix ? 'in a distance matrix' : 'where every column is taken as a category'}, so each method ran under one.`
      : `Gower's distance cancels every scaling but rank, so ${used} stands for ${listed(merged.map(([asked]) => asked))} too.`;
  return [{ code: 'same-scaling', text }];
}

/** What to run, in the grid's order. */
export function planComparison(calls: Calls, table: Table, given: CompareSettings, hooks: Hooks): Plan {
  const { k, factor, missing, medoids, seed, parameters = {} } = given;
  const { distance = COMPARE_DEFAULTS.distance, seeds = COMPARE_DEFAULTS.seeds } = given;
  const { scales: asked = COMPARE_DEFAULTS.scales, patience = COMPARE_DEFAULTS.patience } = given;
  const methods = chosenMethods(calls.catalogue().methods, given);
  if (methods.length === 0 || asked.length === 0) throw new Refusal('Choose at least one method and one scaling.');
  if (!Number.isInteger(seeds) || seeds < 1 || seeds > MOST_SEEDS) {
    throw new Refusal(`The number of seeds must be a whole number from 1 to ${MOST_SEEDS}.`);
  }
  if (!(patience > 0)) throw new Refusal('The patience must be a number of seconds above 0.');

  const common = { k, distance, factor, missing, medoids, seed };
  const trials = asked.map((scale) => tryScaling(calls, table, { ...common, scale }, hooks));
  const sameAs = Object.fromEntries(asked.map((scale, index) => [scale, trials[index].scale]));
  const scales = [...new Set(trials.map(({ scale }) => scale))];
  const effort = estimateEffort(table, trials[0].rows, k, distance);

  const cells = methods.flatMap((method) => {
    const own = Object.entries(parameters).filter(([name]) => method.parameters.some((entry) => entry.name === name));
    const settings = { ...common, method: method.name, parameters: Object.fromEntries(own) };
    const seconds = effort.clustering(method.name);
    const affordable = Math.max(1, Math.floor(patience / (seconds + effort.scoring)));
    const runs = seconds > patience ? 0 : Math.min(method.random ? seeds : 1, affordable);
    return scales.map((scale) => ({ method, scale, settings: { ...settings, scale }, seconds, seeds: runs }));
  });

  const notes = [...trials.flatMap((trial) => trial.notes), ...sameScalingNotes(table, sameAs)];
  if (cells.some((cell) => cell.method.random && cell.seeds > 0 && cell.seeds < seeds)) {
    notes.push({ code: 'fewer-seeds', text: `To save time, some random methods get fewer than ${seeds} seeds.` });
  }
  return { distance: table.matrix ? null : distance, methods, scales, sameAs, notes, cells, effort };
}
