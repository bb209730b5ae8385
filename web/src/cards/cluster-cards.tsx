import './cards.css';
import { useState } from 'preact/hooks';
import { useProfile, useVerdict } from '../explain/jobs.ts';
import { VerdictNotice } from '../explain/parts.tsx';
import { addressOf } from '../state/address.ts';
import type { Result } from '../state/project.ts';
import { Button } from '../ui/button.tsx';
import { formatCount } from '../ui/format.ts';
import { JobStatus } from '../ui/progress.tsx';
import { ClusterCard } from './cluster-card.tsx';

const FIRST_CARDS = 12;
/** Past this k the verdict is too much work to start unasked. */
const MOST_JUDGED = 30;

/** For each number of cards that may fit across, as few as need no more rows: four make two pairs, not three and one. */
const evenRows = (cards: number) =>
  Object.fromEntries([2, 3, 4, 5].map((fit) => [`--of-${fit}`, Math.ceil(cards / Math.ceil(cards / fit))]));

/** On the overview, under the map: what each cluster is, and a warning if they are not real. */
export function ClusterCards({ result }: { result: Result }) {
  const k = result.clustering.sizes.length;
  const [showsAll, setShowsAll] = useState(false);
  const profile = useProfile(result);
  const verdict = useVerdict(result, k <= MOST_JUDGED ? k : 0).value;
  const shown = showsAll ? k : Math.min(k, FIRST_CARDS);
  return (
    <>
      {verdict?.structure === 'none' && (
        <VerdictNotice verdict={verdict} action={<a href={addressOf('choose-k')}>Compare other values of k</a>} />
      )}
      <section class="stack cluster-cards-frame" aria-label="What the clusters are">
        <h2 class="visually-hidden">What the clusters are</h2>
        <JobStatus job={profile} label="Describing the clusters" />
        <ul class="plain-list cluster-cards" style={evenRows(shown)}>
          {Array.from({ length: shown }, (_, cluster) => (
            <ClusterCard key={cluster} result={result} cluster={cluster} profile={profile.value} />
          ))}
        </ul>
        {shown < k && (
          <div>
            <Button onClick={() => setShowsAll(true)}>Show all {formatCount(k)} clusters</Button>
          </div>
        )}
      </section>
    </>
  );
}
