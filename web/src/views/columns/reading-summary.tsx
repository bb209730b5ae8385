import type { Guess } from 'medoidlab';
import { standingGuesses } from 'medoidlab/read/standing-guesses';
import { useState } from 'preact/hooks';
import { changeReadOptions, readAgain } from '../../columns/changes.ts';
import { GuessControl } from '../../columns/guess-control.tsx';
import { SpellingsField } from '../../columns/option-fields.tsx';
import type { Result } from '../../state/project.ts';
import { Button } from '../../ui/button.tsx';
import { Card } from '../../ui/card.tsx';
import { formatCount } from '../../ui/format.ts';
import { Icon } from '../../ui/icon.tsx';

const MARKS = {
  question: { icon: 'warning', tone: 'warning' },
  notice: { icon: 'info', tone: 'info' },
  plain: { icon: 'check', tone: undefined },
} as const;

const SHOWN_AT_ONCE = 30;

/** An option that occurs once is its guess's key, so that its control keeps the focus while the text changes. */
function keyOf({ text, control }: Guess): string {
  const isSingle =
    control?.kind === 'count' || (control?.kind === 'choice' && !/decimal|dateOrder/.test(control.option));
  return isSingle ? control.option : text;
}

interface SummaryProps {
  result: Result;
  onShowColumns(names: string[]): void;
}

/** Every guess and everything set aside, each with its control. */
export function ReadingSummary({ result: { reading, recipe, table }, onShowColumns }: SummaryProps) {
  const [shown, setShown] = useState(SHOWN_AT_ONCE);
  const guesses = standingGuesses(reading, recipe.edits);
  const { encoding, ...choices } = recipe.readOptions;
  const reset = Object.values(choices).some((choice) => choice !== undefined) && (
    <Button small icon="reset" onClick={() => readAgain(encoding ? { encoding } : {})}>
      Guess again
    </Button>
  );
  return (
    <Card title="How this file was read" caption="Every guess, and everything that was set aside." actions={reset}>
      <ul class="plain-list guesses">
        {guesses.slice(0, shown).map((guess) => (
          <li key={keyOf(guess)} data-tone={MARKS[guess.level].tone}>
            <Icon name={MARKS[guess.level].icon} />
            <p>{guess.text}</p>
            <div class="guess-control">
              <GuessControl guess={guess} onShowColumns={onShowColumns} />
            </div>
          </li>
        ))}
      </ul>
      {guesses.length > shown && (
        <div>
          <Button small onClick={() => setShown(shown + 10 * SHOWN_AT_ONCE)}>
            Show more ({formatCount(guesses.length - shown)})
          </Button>
        </div>
      )}
      {!table.matrix && (
        <div class="grid spellings">
          {(['missing', 'notMissing'] as const).map((option) => (
            <SpellingsField
              key={option}
              option={option}
              value={recipe.readOptions[option]}
              onChange={(spellings) => changeReadOptions({ [option]: spellings })}
            />
          ))}
        </div>
      )}
    </Card>
  );
}
