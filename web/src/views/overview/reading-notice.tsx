import { standingGuesses } from 'medoidlab/read/standing-guesses';
import { GuessControl } from '../../columns/guess-control.tsx';
import { addressOf, showView } from '../../state/address.ts';
import { plural } from '../../ui/format.ts';
import { Notice } from '../../ui/notice.tsx';
import type { ViewProps } from '../views.ts';

const MOST_SHOWN = 3;

/** At the top of the overview: what the user must know about how their file was read. */
export function ReadingNotice({ result: { reading, recipe } }: ViewProps) {
  if (recipe.source.kind === 'example') return null;
  const guesses = standingGuesses(reading, recipe.edits).filter(({ level }) => level !== 'plain');
  const questions = guesses.filter(({ level }) => level === 'question').slice(0, MOST_SHOWN);
  const notices = guesses.filter(({ level }) => level === 'notice').slice(0, MOST_SHOWN);
  const more = guesses.length - questions.length - notices.length;
  return (
    <>
      {questions.map((guess) => (
        <Notice
          key={guess.text}
          tone="warning"
          action={<GuessControl guess={guess} onShowColumns={() => showView('columns')} />}
        >
          {guess.text}
        </Notice>
      ))}
      {notices.length + more > 0 && (
        <Notice action={<a href={addressOf('columns')}>How this file was read</a>}>
          {notices.map(({ text }) => (
            <p key={text}>{text}</p>
          ))}
          {more > 0 && (
            <p>
              There {more === 1 ? 'is' : 'are'} {plural(more, 'more note')}.
            </p>
          )}
        </Notice>
      )}
    </>
  );
}
