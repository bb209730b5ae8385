import type { Control, Guess } from 'medoidlab';
import { project } from '../state/store.ts';
import { Button } from '../ui/button.tsx';
import { Checkbox, NumberField } from '../ui/fields.tsx';
import { capital } from '../ui/words.ts';
import { changeReadOptions } from './changes.ts';
import { ChoiceField, OPTION_LABELS } from './option-fields.tsx';

type Kind<Name> = Extract<Control, { kind: Name }>;

const MOST_ANSWERS = 3;

const KEEP_OR_NOT = [
  { value: false, label: 'leave it out' },
  { value: true, label: 'keep it' },
];

/** Buttons rather than a list, so that the answer that was guessed can be given too. */
function Answers({ option, value, choices }: Pick<Kind<'choice'>, 'value' | 'choices'> & { option: string }) {
  return (
    <div class="row">
      {choices.map((choice) => (
        <Button
          key={choice.label}
          small
          aria-pressed={choice.value === value}
          onClick={() => changeReadOptions({ [option]: choice.value })}
        >
          {capital(choice.label)}
        </Button>
      ))}
    </div>
  );
}

function Spellings({
  control: { option, spellings },
  isQuestion,
}: {
  control: Kind<'spellings'>;
  isQuestion: boolean;
}) {
  const { readOptions } = project.value;
  const add = (list: typeof option, added: string[]) =>
    changeReadOptions({ [list]: [...(readOptions[list] ?? []), ...added] });
  const open = spellings.filter(
    (spelling) => !readOptions.missing?.includes(spelling) && !readOptions.notMissing?.includes(spelling),
  );
  return (
    <div class="row">
      {open.map((spelling) => (
        <Button key={spelling} small onClick={() => add(option, [spelling])}>
          {option === 'missing' ? `Read ${spelling} as missing` : `Keep “${spelling}”`}
        </Button>
      ))}
      {isQuestion && (
        <Button small onClick={() => add('notMissing', spellings)}>
          It is a number
        </Button>
      )}
    </div>
  );
}

interface GuessControlProps {
  guess: Guess;
  onShowColumns(names: string[]): void;
}

/** What changes one of the reader's guesses. */
export function GuessControl({ guess: { control, level }, onShowColumns }: GuessControlProps) {
  if (!control) return null;
  if (control.kind === 'columns') {
    return (
      <Button small onClick={() => onShowColumns(control.columns)}>
        {control.columns.length === 1 ? 'Show the column' : 'Show the columns'}
      </Button>
    );
  }
  if (control.kind === 'spellings') return <Spellings control={control} isQuestion={level === 'question'} />;
  const label = OPTION_LABELS[control.option];
  const onChange = (value: unknown) => changeReadOptions({ [control.option]: value });
  if (control.kind === 'switch' && level === 'question') return <Answers {...control} choices={KEEP_OR_NOT} />;
  if (control.kind === 'switch') return <Checkbox label={label} value={control.value} onChange={onChange} />;
  if (control.kind === 'count')
    return <NumberField label={label} value={control.value} min={0} max={100_000} whole onChange={onChange} />;
  if (level === 'question' && control.choices.length <= MOST_ANSWERS) return <Answers {...control} />;
  return (
    <ChoiceField
      option={control.option}
      value={control.value}
      choices={control.choices}
      hideLabel
      onChange={onChange}
    />
  );
}
