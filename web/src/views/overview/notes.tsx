import type { Note } from 'medoidlab';
import type { Result } from '../../state/project.ts';
import { changeSettings } from '../../state/settings.ts';
import { Button } from '../../ui/button.tsx';
import { Disclosure } from '../../ui/card.tsx';
import { plural } from '../../ui/format.ts';
import { Notice } from '../../ui/notice.tsx';
import type { ViewProps } from '../views.ts';

const MOST_UNFOLDED = 2;

const isSquashed = ({ code }: Note) => code === 'squashed-column';
const isSampled = ({ code }: Note) => code === 'sampled';

const notesOn = ({ clustering, scores }: Result) => [...clustering.notes, ...scores.notes];
const lines = (notes: Note[]) => notes.map(({ text }) => <p key={text}>{text}</p>);

/** Beside the scores: what was estimated from a sample. */
export function SampleNotes({ result }: ViewProps) {
  const notes = notesOn(result).filter(isSampled);
  return notes.length > 0 ? <div class="stack hint sample-notes">{lines(notes)}</div> : null;
}

/** The engine's other notes. Advice stands apart from mere facts, which fold away when they are many. */
export function Notes({ result }: ViewProps) {
  const notes = notesOn(result).filter((note) => !isSampled(note));
  const advice = notes.filter(isSquashed);
  const facts = notes.filter((note) => !isSquashed(note));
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
