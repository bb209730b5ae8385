import { BoundLine } from '../../bound/bound-line.tsx';
import { Card } from '../../ui/card.tsx';
import { formatNumber } from '../../ui/format.ts';
import type { ViewProps } from '../views.ts';

export function ScoreCard({ result }: ViewProps) {
  return (
    <Card title="How good is it?">
      <dl class="scores">
        <div class="score">
          <dt>Cost</dt>
          <dd class="score-value">{formatNumber(result.clustering.cost)}</dd>
          <dd class="hint">
            <p>The total distance from each row to its medoid. Lower is tighter.</p>
            <BoundLine result={result} />
          </dd>
        </div>
      </dl>
    </Card>
  );
}
