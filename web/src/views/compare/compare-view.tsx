import './compare.css';
import type { CompareSettings, Comparison, Table } from 'medoidlab';
import { string } from 'valibot';
import { useEngine, type ViewTask } from '../../engine/use-engine.ts';
import { distanceTitle } from '../../state/catalogue.ts';
import { viewState } from '../../state/view-state.ts';
import { View } from '../../ui/card.tsx';
import { Segmented } from '../../ui/fields.tsx';
import { plural } from '../../ui/format.ts';
import { Notice } from '../../ui/notice.tsx';
import { JobStatus } from '../../ui/progress.tsx';
import type { ViewProps } from '../views.ts';
import { AgreementMap } from './agreement-map.tsx';
import { Grid } from './grid.tsx';
import { MeasurePlot } from './measure-plot.tsx';
import { measuresFor } from './measures.ts';
import { compareSettings, Options } from './options.tsx';
import { RunTable } from './run-table.tsx';

/** On a small table cells arrive faster than the charts can be drawn. */
const REDRAW_MS = 400;

const shownMeasure = viewState('compare-measure', string(), '');

const compareTask =
  (table: Table, settings: CompareSettings): ViewTask<Comparison> =>
  async (lab, hooks, show) => {
    let latest: Comparison | undefined;
    const timer = setInterval(() => {
      if (latest) show(latest);
      latest = undefined;
    }, REDRAW_MS);
    const onUpdate = (comparison: Comparison) => {
      latest = comparison;
    };
    return lab.compare(table, settings, { ...hooks, onUpdate }).finally(() => clearInterval(timer));
  };

function Results({ comparison, hasTruth }: { comparison: Comparison; hasTruth: boolean }) {
  const measures = measuresFor(hasTruth);
  const measure = measures.find(({ name }) => name === shownMeasure.value) ?? measures[0];
  const show = (name: string) => {
    shownMeasure.value = name;
  };
  return (
    <>
      <div class="row compare-measure">
        <Segmented label="Measure" value={measure.name} options={measures} onChange={show} />
        <p class="hint">
          {measure.meaning} {!hasTruth && 'With a truth column you would also see accuracy, ARI, purity and F.'}
        </p>
      </div>
      <div class="grid compare-pair">
        <Grid comparison={comparison} measure={measure} />
        <MeasurePlot comparison={comparison} measure={measure} />
      </div>
      {comparison.notes.length > 0 && (
        <Notice>
          {comparison.notes.map(({ text }) => (
            <p key={text}>{text}</p>
          ))}
        </Notice>
      )}
      <RunTable comparison={comparison} measures={measures} />
      <AgreementMap comparison={comparison} />
    </>
  );
}

export function CompareView({ result }: ViewProps) {
  const { table, scores } = result;
  const settings = compareSettings(result);
  const job = useEngine(settings.k < 2 ? null : compareTask(table, settings), [table, JSON.stringify(settings)], {
    lane: 'background',
    remember: 'compare',
  });
  const how = table.matrix
    ? 'in your distance matrix'
    : `under each scaling, with the ${distanceTitle(settings.distance)} distance`;
  return (
    <View
      class="compare"
      title="Compare methods"
      lead={`Every method looks for ${plural(settings.k, 'cluster')} ${how}.`}
    >
      {settings.k < 2 ? (
        <Notice>Every method finds the same one cluster. Choose a k of 2 or more.</Notice>
      ) : (
        <Options result={result} />
      )}
      <JobStatus job={job} label="Comparing" />
      {job.value && <Results comparison={job.value} hasTruth={scores.confusion !== null} />}
    </View>
  );
}
