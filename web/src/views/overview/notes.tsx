import type { Note } from 'medoidlab';
import { changeSettings } from '../../state/settings.ts';
import { Button } from '../../ui/button.tsx';
import { Disclosure } from '../../ui/card.tsx';
import { plural } from '../../ui/format.ts';
import { Notice } from '../../ui/notice.tsx';
import type { ViewProps } from '../views.ts';

const MOST_UNFOLDED = 2;

const isSquashed = ({ code }: Note) => code === 'squashed-column';

/** What the engine says about the result. Advice stands apart from mere facts, which fold away when they are many. */
export function Notes({ result }: ViewProps) {
  const notes = [...result.clustering.notes, ...result.scores.notes];
  const advice = notes.filter(isSquashed);
  const facts = notes.filter((note) => !isSquashed(note));
  const lines = (list: Note[]) => list.map(({ text }) => <p key={text}>{text}</p>);
  const useRanks = (
    <Button small onClick={() => changeSettings({ scale: 'rank', distance: 'gower' })}>
      Use ranks with Gower
    </Button>
  );
  return (
    <>
      {advice.length > 0 && (
        <Notice tone="warning" action={useRanks}>
          {lines(advice)}
        </Notice>
      )}
      {facts.length > 0 && (
        <Notice>
          {facts.length > MOST_UNFOLDED ? (
            <Disclosure summary={`${plural(facts.length, 'note')} on this result`}>{lines(facts)}</Disclosure>
          ) : (
            lines(facts)
          )}
        </Notice>
      )}
    </>
  );
}
