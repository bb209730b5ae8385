import { barY, dot, groupX, type PlotOptions, ruleY } from '@observablehq/plot';
import { useEngine } from '../../engine/use-engine.ts';
import { Card } from '../../ui/card.tsx';
import { clusterScales } from '../../ui/cluster-style.ts';
import { DataTable, fixedColumn, type TableColumn } from '../../ui/data-table.tsx';
import { Figure } from '../../ui/figure.tsx';
import { PlotChart } from '../../ui/plot.tsx';
import { JobStatus } from '../../ui/progress.tsx';
import { token } from '../../ui/theme.ts';
import { GENERATOR_TEXT, KINDS, simulateSets } from './generator.ts';
import { USUAL_ITERATIONS } from './published.ts';
import { ITERATION_LIMIT } from './sets.ts';
import { type Experiment, GROUP_COUNTS, runExperiment, SETS_EACH } from './simulation.ts';

const EXAMPLE_GROUPS = 7;
const FIRST_HISTOGRAM = 4;
const ITERATIONS = Array.from({ length: ITERATION_LIMIT.iterations }, (_, index) => index + 1);

function commonest({ iterations }: Experiment): number {
  const counts = ITERATIONS.map((count) => iterations.filter((other) => other === count).length);
  return ITERATIONS[counts.indexOf(Math.max(...counts))];
}

const columns: TableColumn<Experiment>[] = [
  { title: 'Data', value: ({ groups, kind }) => `${groups} groups, ${kind}` },
  fixedColumn('Mean ARI', ({ ari }) => ari.mean),
  fixedColumn('Standard deviation', ({ ari }) => ari.deviation),
  fixedColumn('Mean ARI of PAM', ({ pamAri }) => pamAri.mean),
  { title: 'Commonest iterations', value: commonest },
];

function exampleChart(width: number): PlotOptions {
  const [{ columns, truth }] = simulateSets('numeric', EXAMPLE_GROUPS, 1);
  return {
    height: Math.min(340, 0.7 * width),
    ...clusterScales(EXAMPLE_GROUPS),
    x: { label: null, nice: true },
    y: { label: null, nice: true },
    marks: [dot(truth, { x: columns.x, y: columns.y, fill: truth, symbol: truth, r: 3 })],
  };
}

function histogram(experiments: Experiment[]): PlotOptions {
  const runs = experiments.flatMap(({ kind, iterations }) => iterations.map((count) => ({ kind, count })));
  return {
    height: 320,
    marginBottom: 38,
    marginLeft: 32,
    marginRight: 28,
    x: { domain: ITERATIONS, label: 'Iterations', tickSize: 0 },
    y: { label: null, grid: true, ticks: 3, tickSize: 0, nice: true },
    fy: { domain: KINDS, label: null, axis: 'right', tickRotate: 90, tickPadding: 18, padding: 0.2 },
    marks: [
      barY(runs, groupX({ y: 'count' }, { x: 'count', fy: 'kind', fill: token('accent') })),
      ruleY([0], { stroke: token('line-strong') }),
    ],
  };
}

function useExperiments() {
  return useEngine<Experiment[]>(
    async (lab, hooks, show) => {
      const planned = GROUP_COUNTS.flatMap((groups) => KINDS.map((kind) => ({ kind, groups })));
      const done: Experiment[] = [];
      for (const { kind, groups } of planned) {
        hooks.onProgress?.({
          stage: `Clustering ${kind} sets of ${groups} groups`,
          fraction: done.length / planned.length,
        });
        done.push(await runExperiment(lab, kind, groups));
        show([...done]);
      }
      return done;
    },
    [],
    { lane: 'background', remember: 'paper-simulation' },
  );
}

export function SimulationPart() {
  const job = useExperiments();
  const experiments = job.value ?? [];
  return (
    <>
      <JobStatus job={job} label="Simulating" />
      <DataTable
        title="Table 4: ARI on simulated data"
        caption={`Block-KM on ${SETS_EACH} sets of each sort. The paper reports a high mean, with a deviation under 0.1, on data of its own. Where PAM does better on the same sets, the groups are there, and Block-KM has stopped in a local optimum.`}
        columns={columns}
        rows={experiments}
      />
      <div class="grid">
        {GROUP_COUNTS.map((groups, index) => {
          const own = experiments.filter((experiment) => experiment.groups === groups);
          return (
            own.length > 0 && (
              <Figure
                key={groups}
                title={`Figure ${FIRST_HISTOGRAM + index}: iterations, ${groups} groups`}
                caption={`The count of sets. The paper's commonest is ${USUAL_ITERATIONS[groups]}.`}
              >
                <PlotChart label={`Histograms of the iterations for ${groups} groups`} options={() => histogram(own)} />
              </Figure>
            )
          );
        })}
      </div>
      <div class="grid paper-pair">
        <Card
          title="Our generator"
          caption="The paper does not give its own, so these figures cannot be expected to match."
        >
          <p>{GENERATOR_TEXT}</p>
          <p>
            Numeric sets are clustered unscaled with the Euclidean distance, and categorical ones by simple matching.
            Mixed sets have their numbers scaled from 0 to 5, and add the mismatches to the Euclidean distance. Block-KM
            stops at {ITERATION_LIMIT.iterations} iterations, as in the paper. The seeds are fixed.
          </p>
        </Card>
        <Figure title="Figure 3: a simulated set" caption={`The first numeric set of ${EXAMPLE_GROUPS} groups.`}>
          <PlotChart label={`${EXAMPLE_GROUPS} round groups of points`} options={exampleChart} />
        </Figure>
      </div>
    </>
  );
}
