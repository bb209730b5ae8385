import './read-options.css';
/** Fields for the reader's options, in the summary and in the dialog that tries a file again. */
import type { ReadChoice } from 'medoidlab';
import { Field, SelectField } from '../ui/fields.tsx';
import { capital } from '../ui/words.ts';

export const OPTION_LABELS = {
  encoding: 'Encoding',
  delimiter: 'Separator',
  sheet: 'Sheet',
  decimal: 'Number style',
  dateOrder: 'Order of dates',
  matrix: 'Kind of table',
  skip: 'Lines above the table',
  header: 'Header rows',
  keepNotes: 'Keep as rows',
  keepTotals: 'Keep as rows',
  keepSpellings: 'Keep apart',
  missing: 'Also read as missing',
  notMissing: 'Never read as missing',
} as const;

type Value = ReadChoice['value'] | undefined;

interface ChoiceProps {
  option: keyof typeof OPTION_LABELS;
  value: Value;
  choices: { value: Value; label: string }[];
  hideLabel?: boolean;
  onChange(value: Value): void;
}

export function ChoiceField({ option, value, choices, hideLabel, onChange }: ChoiceProps) {
  const titleOf = (label: string) => (option === 'sheet' ? label : capital(label));
  return (
    <SelectField
      label={OPTION_LABELS[option]}
      hideLabel={hideLabel}
      value={String(choices.findIndex((choice) => choice.value === value))}
      options={choices.map(({ label }, index) => ({ name: String(index), title: titleOf(label) }))}
      onChange={(index) => onChange(choices[Number(index)].value)}
    />
  );
}

interface SpellingsProps {
  option: 'missing' | 'notMissing';
  value: string[] | undefined;
  onChange(spellings: string[] | undefined): void;
}

export function SpellingsField({ option, value = [], onChange }: SpellingsProps) {
  function report(text: string) {
    const spellings = text
      .split(',')
      .map((spelling) => spelling.trim())
      .filter(Boolean);
    onChange(spellings.length > 0 ? spellings : undefined);
  }
  return (
    <Field label={OPTION_LABELS[option]}>
      {(link) => (
        <input
          {...link}
          key={value.join()}
          defaultValue={value.join(', ')}
          placeholder={option === 'missing' ? 'Such as 99, absent' : 'Such as NA'}
          onChange={({ currentTarget }) => report(currentTarget.value)}
        />
      )}
    </Field>
  );
}
