import { Notice } from '../ui/notice.tsx';
import type { ViewProps } from '../views/views.ts';

/** At the top of the overview: what the user must know about how the file was read. */
export function ReadingNotice({ result }: ViewProps) {
  const questions = result.reading.guesses.filter(({ level }) => level === 'question');
  return questions.map(({ text }) => (
    <Notice key={text} tone="warning">
      {text}
    </Notice>
  ));
}
