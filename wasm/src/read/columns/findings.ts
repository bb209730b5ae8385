import type { ColumnEdit } from '../../table/edit.ts';
import type { Control, Guess } from '../reading.ts';
import { quotedList } from '../wording.ts';

type About = (keyof ColumnEdit)[];

/** Collects guesses about columns, so that one sentence covers all the columns that it is true of. */
export class Findings {
  readonly #single: Guess[] = [];
  readonly #shared = new Map<string, { level: Guess['level']; columns: string[]; control?: Control; about?: About }>();

  add(level: Guess['level'], text: string, control?: Control): void {
    this.#single.push({ level, text, ...(control && { control }) });
  }

  /** `sentence` has a `§` where the columns are to be listed. `changedBy` is an option's control, or the edits that overrule it. */
  addColumn(level: Guess['level'], sentence: string, column: string, changedBy?: Control | About): void {
    const control = Array.isArray(changedBy) ? { about: changedBy } : { control: changedBy };
    const finding = this.#shared.get(sentence) ?? { level, columns: [] as string[], ...control };
    finding.columns.push(column);
    this.#shared.set(sentence, finding);
  }

  guesses(): Guess[] {
    const shared = Array.from(this.#shared, ([sentence, { level, columns, control, about }]): Guess => {
      const at = sentence.lastIndexOf('§');
      const text = sentence.slice(0, at) + quotedList(columns) + sentence.slice(at + 1);
      return { level, text, control: control ?? { kind: 'columns', columns, ...(about && { about }) } };
    });
    return [...shared, ...this.#single];
  }
}
