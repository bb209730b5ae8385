import type { Method } from 'medoidlab';
import { catalogue } from '../state/catalogue.ts';
import { changeSettings } from '../state/settings.ts';
import { project } from '../state/store.ts';
import { SelectField } from '../ui/fields.tsx';

const families: Record<Method['family'], string> = {
  medoids: 'Around medoids',
  means: 'Around means',
  hierarchy: 'By merging',
};

/** Picks the project's method. */
export function MethodField(props: { label: string; hint?: string; hideLabel?: boolean }) {
  return (
    <SelectField
      {...props}
      value={project.value.settings.method ?? 'auto'}
      options={catalogue.value.methods.map((entry) => ({ ...entry, group: families[entry.family] }))}
      onChange={(name) => changeSettings({ method: name })}
    />
  );
}
