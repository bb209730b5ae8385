import type { Catalogue, Choice } from 'medoidlab';
import type { Result } from '../state/project.ts';
import { changeSettings } from '../state/settings.ts';
import { project } from '../state/store.ts';
import { Disclosure } from '../ui/card.tsx';
import { SelectField } from '../ui/fields.tsx';
import { FineControls } from './fine-controls.tsx';
import { MethodField } from './method-field.tsx';

export function MethodControls({ result, catalogue }: { result: Result; catalogue: Catalogue }) {
  const { settings } = project.value;
  const used = result.clustering.settings;
  const method = catalogue.methods.find(({ name }) => name === (settings.method ?? 'auto')) ?? catalogue.methods[0];
  const onColumns = !result.table.matrix;

  return (
    <div class="control-group">
      <Disclosure summary="Method, distance and scaling">
        <MethodField label="Method" hint={method.summary} />
        {onColumns && (
          <>
            <DefaultedField
              label="Distance"
              choices={catalogue.distances}
              given={settings.distance}
              used={used.distance}
              onChange={(distance) => changeSettings({ distance })}
            />
            <DefaultedField
              label="Scaling"
              choices={catalogue.scales}
              given={settings.scale}
              used={used.scale}
              onChange={(scale) => changeSettings({ scale })}
            />
          </>
        )}
        <FineControls result={result} method={method} />
      </Disclosure>
    </div>
  );
}

interface DefaultedProps<Name extends string> {
  label: string;
  choices: Choice<Name>[];
  given: Name | undefined;
  used: Name;
  onChange(name: Name | undefined): void;
}

/** A choice that can be left to the engine, and then shows what the engine chose. */
function DefaultedField<Name extends string>({ label, choices, given, used, onChange }: DefaultedProps<Name>) {
  const current = choices.find(({ name }) => name === (given ?? used));
  const title = given ? 'Default' : `Default: ${current?.title}`;
  return (
    <SelectField<Name | ''>
      label={label}
      hint={current?.summary}
      value={given ?? ''}
      options={[{ name: '', title }, ...choices]}
      onChange={(name) => onChange(name || undefined)}
    />
  );
}
