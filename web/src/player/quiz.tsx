import { useId, useState } from 'preact/hooks';
import type { Question } from '../teaching/slide.ts';
import { Button } from '../ui/button.tsx';

/** Asks for a prediction. A wrong one gets the reason, as a right one does. */
export function Quiz({ question: { ask, options, answer, because } }: { question: Question }) {
  const [chosen, choose] = useState<number | null>(null);
  const heading = useId();
  const tone = (option: number) => {
    if (chosen === null) return undefined;
    return option === answer ? 'good' : option === chosen ? 'danger' : undefined;
  };
  return (
    <fieldset class="quiz" aria-labelledby={heading}>
      <p id={heading}>
        <strong>What happens next?</strong> {ask}
      </p>
      <div class="row">
        {options.map((option, index) => (
          <Button
            key={option}
            data-tone={tone(index)}
            icon={tone(index) && (index === answer ? 'check' : 'close')}
            onClick={() => choose(chosen ?? index)}
          >
            {option}
          </Button>
        ))}
      </div>
      <p role="status">
        {chosen !== null && (
          <>
            <strong>{chosen === answer ? 'Yes.' : 'Not quite.'}</strong> {because}
          </>
        )}
      </p>
    </fieldset>
  );
}
