import type { Control, Guess } from '../reading.ts';
import { quotedList } from '../wording.ts';

/** Collects guesses about columns, so that one sentence covers all the columns that it is true of. */
export class Findings {
  readonly #single: Guess[] = [];
  readonly #shared = new Map<string, { level: Guess['level']; columns: string[]; control?: Control }>();

  add(level: Guess['level'], text: string, control?: Control): void {
    this.#single.push({ level, text, ...(control && { control }) });
  }

  /** `sentence` has a `§` where the columns are to be listed. The control is the columns' own unless given. */
  addColumn(level: Guess['level'], sentence: string, column: string, control?: Control): void {
    const finding = this.#shared.get(sentence) ?? { level, columns: [], control };
    finding.columns.push(column);
    this.#shared.set(sentence, finding);
  }

  guesses(): Guess[] {
    const shared = Array.from(this.#shared, ([sentence, { level, columns, control }]): Guess => {
      const at = sentence.lastIndexOf('§');
      const text = sentence.slice(0, at) + quotedList(columns) + sentence.slice(at + 1);
      return { level, text, control: control ?? { kind: 'columns', columns } };
    });
    return [...shared, ...this.#single];
  }
}
