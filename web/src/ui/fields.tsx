import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useState } from 'preact/hooks';

interface Labelled {
  label: string;
  /** A line of explanation under the control. */
  hint?: ComponentChildren;
  /** Keeps the label for screen readers alone. */
  hideLabel?: boolean;
}

interface Control<Value> extends Labelled {
  value: Value;
  onChange(value: NoInfer<Value>): void;
  disabled?: boolean;
}

export interface Option<Name extends string> {
  name: Name;
  title: string;
  group?: string;
  disabled?: boolean;
}

interface FieldProps extends Labelled {
  /** Spread the argument onto the control. */
  children(link: { id: string; 'aria-describedby'?: string }): ComponentChildren;
}

export function Field({ label, hint, hideLabel, children }: FieldProps) {
  const id = useId();
  return (
    <div class="field">
      <label for={id} class={hideLabel ? 'visually-hidden' : undefined}>
        {label}
      </label>
      {children({ id, 'aria-describedby': hint ? `${id}-hint` : undefined })}
      {hint && (
        <p id={`${id}-hint`} class="hint">
          {hint}
        </p>
      )}
    </div>
  );
}

type ChoiceProps<Name extends string> = Control<Name> & { options: readonly Option<Name>[] };

export function SelectField<Name extends string>({ value, onChange, disabled, options, ...field }: ChoiceProps<Name>) {
  const groups = [...new Set(options.map(({ group }) => group))];
  const optionsOf = (group?: string) =>
    options
      .filter((option) => option.group === group)
      .map((option) => (
        <option key={option.name} value={option.name} disabled={option.disabled}>
          {option.title}
        </option>
      ));
  return (
    <Field {...field}>
      {(link) => (
        <select
          {...link}
          value={value}
          disabled={disabled}
          onChange={(event) => onChange(event.currentTarget.value as Name)}
        >
          {groups.map((group) =>
            group ? (
              <optgroup key={group} label={group}>
                {optionsOf(group)}
              </optgroup>
            ) : (
              optionsOf()
            ),
          )}
        </select>
      )}
    </Field>
  );
}

/** A few choices side by side. */
export function Segmented<Name extends string>({ label, value, onChange, disabled, options }: ChoiceProps<Name>) {
  const group = useId();
  return (
    <fieldset class="segmented" aria-label={label} disabled={disabled}>
      {options.map(({ name, title, disabled }) => (
        <label key={name}>
          <input
            type="radio"
            name={group}
            checked={name === value}
            disabled={disabled}
            onChange={() => onChange(name)}
          />
          {title}
        </label>
      ))}
    </fieldset>
  );
}

interface NumberProps extends Omit<Control<number>, keyof Labelled> {
  min?: number;
  max?: number;
  whole?: boolean;
}

/** Reports a number once it is entered. One that is out of range gets the browser's own message. */
export function NumberInput({ value, onChange, whole, ...rest }: NumberProps) {
  const [draft, setDraft] = useState<string | null>(null);
  useLayoutEffect(() => setDraft(null), [value]);
  return (
    <input
      {...rest}
      type="number"
      required
      step={whole ? 1 : 'any'}
      value={draft ?? value}
      onInput={({ currentTarget }) => setDraft(currentTarget.value)}
      onChange={({ currentTarget }) => {
        if (!currentTarget.reportValidity()) return;
        setDraft(null);
        onChange(currentTarget.valueAsNumber);
      }}
      onBlur={({ currentTarget }) => currentTarget.matches(':focus') || setDraft(null)}
    />
  );
}

export function NumberField({ label, hint, hideLabel, ...input }: NumberProps & Labelled) {
  return (
    <Field label={label} hint={hint} hideLabel={hideLabel}>
      {(link) => <NumberInput {...link} {...input} />}
    </Field>
  );
}

export function Checkbox({ label, value, onChange, disabled }: Control<boolean>) {
  return (
    <label class="checkbox">
      <input
        type="checkbox"
        checked={value}
        disabled={disabled}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      {label}
    </label>
  );
}
