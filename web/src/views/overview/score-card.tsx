import { Card, Disclosure } from '../../ui/card.tsx';
import { formatNumber } from '../../ui/format.ts';
import type { ViewProps } from '../views.ts';
import { BoundLine } from './bound-line.tsx';
import { SampleNotes } from './notes.tsx';
import { Measure, Score } from './score.tsx';

/** On a large screen the map leaves room beside it for every score. */
const ROOMY = matchMedia('(width >= 105rem) and (height >= 56rem)').matches;

export function ScoreCard({ result }: ViewProps) {
  const { clustering, scores } = result;
  const summed =
    clustering.settings.method === 'kmeans'
      ? 'squared distance from each row to its centre'
      : 'distance from each row to its medoid, the most central row of its cluster';
  return (
    <Card title="How good is it?">
      <dl class="scores">
        <Score scores={scores} name="silhouette" />
        <Measure title="Cost" value={formatNumber(clustering.cost)}>
          <p>The total {summed}. Lower is tighter.</p>
          <BoundLine result={result} />
        </Measure>
        {scores.confusion && <Score scores={scores} name="accuracy" />}
      </dl>
      <Disclosure summary="More scores" open={ROOMY || undefined}>
        <dl class="scores">
          <Score scores={scores} name="daviesBouldin" />
          <Score scores={scores} name="calinskiHarabasz" />
        </dl>
      </Disclosure>
      <SampleNotes result={result} />
    </Card>
  );
}
