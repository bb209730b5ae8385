import { methodTitle, scaleTitle } from '../../state/catalogue.ts';
import { DataTable, fixedColumn, type TableColumn } from '../../ui/data-table.tsx';
import { Figure } from '../../ui/figure.tsx';
import { formatAccuracy, formatFixed, formatPercent, plural } from '../../ui/format.ts';
import { JobStatus } from '../../ui/progress.tsx';
import { ScalingPlot } from '../compare/scaling-plot.tsx';
import { OwnCopies } from './own-copies.tsx';
import { GAINS, MEAN_GAIN } from './published.ts';
import {
  accuracies,
  gainOf,
  meanAccuracies,
  overallAccuracies,
  type SetStudy,
  STUDIED_METHODS,
  STUDIED_SCALES,
  STUDIED_SETS,
  studySet,
} from './scaling-study.ts';
import { useSets } from './use-sets.ts';

const FIRST_FIGURE = 7;

interface Line<Value = number | null> {
  name: string;
  /** One accuracy for each scaling. */
  values: Value[];
}

const accuracyColumns = (title: string): TableColumn<Line>[] => [
  { title, value: ({ name }) => name },
  ...STUDIED_SCALES.map((scale, index) => ({
    title: scaleTitle(scale),
    value: ({ values }: Line) => values[index],
    render: ({ values }: Line) => formatAccuracy(values[index]),
  })),
];

function AccuracyFigure({ title, caption, lines }: { title: string; caption: string; lines: Line[] }) {
  const points = lines.flatMap(({ name, values }) =>
    values.flatMap((value, scaling) => (value === null ? [] : { row: name, scaling, value })),
  );
  return (
    <Figure title={title} caption={caption}>
      <ScalingPlot
        label="Accuracy under each scaling. The last table has the figures."
        rows={[...new Set(points.map(({ row }) => row))]}
        scalings={STUDIED_SCALES.map(scaleTitle)}
        points={points}
        format={(share) => formatAccuracy(share).replace('.0%', '%')}
        domain={[0.3, 1]}
      />
    </Figure>
  );
}

const linesOf = (study: SetStudy): Line[] =>
  STUDIED_METHODS.map((method) => ({ name: methodTitle(method), values: accuracies(study, method) }));

const under = (heading: string, lines: Line[]): Line[] =>
  lines.map(({ name, values }) => ({ name: `${heading}: ${name}`, values }));

function SetFigure({ study }: { study: SetStudy }) {
  const { id, title, settings } = study.set;
  const lines = linesOf(study);
  const absent = lines.filter(({ values }) => values.includes(null)).map(({ name }) => name);
  return (
    <AccuracyFigure
      title={`Figure ${FIRST_FIGURE + STUDIED_SETS.indexOf(id)}: ${title}`}
      caption={`Ranks and min–max run from 0 to ${settings.factor ?? 1}. ${absent.length > 0 ? `Cannot run here: ${absent.join(', ')}.` : ''}`}
      lines={lines}
    />
  );
}

type GainLine = Line<number> & { paper?: number };

function Gains({ lines, count }: { lines: GainLine[]; count: number }) {
  const gain = ({ values }: GainLine) => gainOf(values);
  const { share, points } = gain(lines[lines.length - 1]);
  return (
    <DataTable<GainLine>
      title="The gain from standardising"
      caption={`The paper finds a mean gain of ${formatPercent(MEAN_GAIN, 2)} on five sets. On ${plural(count, 'set')} we find ${formatPercent(share, 2)} of the unscaled accuracy, which is ${formatFixed(100 * points, 2)} points. The paper does not say which of the two it gives. The accuracies are means over the methods that run under every scaling.`}
      rows={lines}
      marked={(_, index) => index === lines.length - 1}
      columns={[
        ...accuracyColumns('Data set'),
        fixedColumn('Gain in points', (line) => 100 * gain(line).points, 2),
        {
          title: 'Gain, ours',
          value: (line) => gain(line).share,
          render: (line) => formatPercent(gain(line).share, 2),
        },
        { title: 'Gain, paper', value: ({ paper }) => paper ?? null, render: ({ paper }) => formatPercent(paper, 2) },
      ]}
    />
  );
}

function Study({ studies }: { studies: SetStudy[] }) {
  const bySet = studies.map((study) => ({
    name: study.set.title,
    values: meanAccuracies([study]),
    paper: GAINS[study.set.id],
  }));
  const byMethod = STUDIED_METHODS.map((method) => ({
    name: methodTitle(method),
    values: meanAccuracies(studies, [method]),
  }));
  const overall = { name: 'Mean', values: overallAccuracies(studies), paper: MEAN_GAIN };
  return (
    <>
      <Gains lines={[...bySet, overall]} count={studies.length} />
      <OwnCopies wanted={STUDIED_SETS} />
      <div class="grid paper-pair">
        {studies.map((study) => (
          <SetFigure key={study.set.id} study={study} />
        ))}
        <AccuracyFigure title="Figure 12: mean by data set" caption="Over the methods." lines={bySet} />
        <AccuracyFigure
          title="Figure 13: mean by method"
          caption="Over the sets that a method can take, so k-means and SFKM rest on fewer."
          lines={byMethod}
        />
      </div>
      <DataTable
        title="Every accuracy"
        caption="With the Euclidean distance for numbers, plus 1 for each category that differs."
        columns={accuracyColumns('Data set and method')}
        rows={[...studies.flatMap((study) => under(study.set.title, linesOf(study))), ...under('Mean', byMethod)]}
        sortable
      />
    </>
  );
}

export function ScalingPart() {
  const job = useSets('scaling', STUDIED_SETS, studySet);
  return (
    <>
      <JobStatus job={job} label="Trying each method and scaling" />
      {job.value && <Study studies={job.value} />}
    </>
  );
}
