import '../overview/overview.css';
import './report.css';
import type { ScoreName } from 'medoidlab';
import { useEffect, useMemo } from 'preact/hooks';
import { ClusterCards } from '../../cards/cluster-cards.tsx';
import { RowMap } from '../../map/row-map.tsx';
import { catalogue } from '../../state/catalogue.ts';
import { sourceName } from '../../state/project.ts';
import { Button } from '../../ui/button.tsx';
import { Card, View } from '../../ui/card.tsx';
import { CopyButton } from '../../ui/copy.tsx';
import { plural } from '../../ui/format.ts';
import { TreeFigure } from '../dendrogram/dendrogram.tsx';
import { AgainstTruth } from '../overview/against-truth.tsx';
import { CostChart } from '../overview/cost-chart.tsx';
import { Score } from '../overview/score.tsx';
import { SilhouettePlot } from '../silhouette/silhouette-plot.tsx';
import type { ViewProps } from '../views.ts';
import { methodsText } from './methods-text.ts';
import { lightenForPrint, printInLight } from './printing.ts';
import { ReportData } from './report-data.tsx';
import { ReportMedoids } from './report-medoids.tsx';

const INTERNAL_SCORES: ScoreName[] = ['silhouette', 'daviesBouldin', 'calinskiHarabasz'];
const TRUTH_SCORES: ScoreName[] = ['accuracy', 'ari', 'purity', 'f', 'nmi'];

const today = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long' });

export function ReportView({ result }: ViewProps) {
  const { recipe, clustering, scores } = result;
  const { paragraph, references } = useMemo(() => methodsText(result, catalogue.peek()), [result]);
  const numbered = references.map((reference, index) => `[${index + 1}] ${reference}`);
  useEffect(() => {
    addEventListener('beforeprint', lightenForPrint);
    return () => removeEventListener('beforeprint', lightenForPrint);
  }, []);
  return (
    <View
      class="report"
      title={`${plural(clustering.sizes.length, 'cluster')} in ${sourceName(recipe.source)}`}
      lead={`A report made with Medoid Lab on ${today.format()}.`}
      actions={
        <Button variant="primary" icon="print" onClick={printInLight}>
          Print or save as PDF
        </Button>
      }
    >
      <ReportData result={result} />
      <Card
        title="Methods"
        actions={
          <CopyButton small text={[paragraph, '', ...numbered].join('\n')}>
            Copy the text
          </CopyButton>
        }
      >
        <p>{paragraph}</p>
        {numbered.map((reference) => (
          <p key={reference} class="hint">
            {reference}
          </p>
        ))}
      </Card>
      <Card title="Scores">
        <dl class="report-scores">
          {[...INTERNAL_SCORES, ...(scores.confusion ? TRUTH_SCORES : [])].map((name) => (
            <Score key={name} scores={scores} name={name} />
          ))}
        </dl>
      </Card>
      <RowMap result={result} />
      {clustering.tree && <TreeFigure result={result} tree={clustering.tree} />}
      <ClusterCards result={result} />
      <ReportMedoids result={result} />
      {scores.silhouettes && <SilhouettePlot result={result} silhouettes={scores.silhouettes} />}
      {scores.confusion && <AgainstTruth scores={scores} confusion={scores.confusion} />}
      {clustering.history.length > 1 && <CostChart clustering={clustering} />}
    </View>
  );
}
