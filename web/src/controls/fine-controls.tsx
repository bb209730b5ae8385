import type { Method } from 'medoidlab';
import type { Result } from '../state/project.ts';
import { changeSettings } from '../state/settings.ts';
import { changeRecipe, project } from '../state/store.ts';
import { Button } from '../ui/button.tsx';
import { Disclosure } from '../ui/card.tsx';
import { NumberField, SelectField } from '../ui/fields.tsx';

const missingOptions = [
  { name: 'keep', title: 'Keep them' },
  { name: 'drop', title: 'Leave them out' },
] as const;

const medoidOptions = [
  { name: 'fullest', title: 'Rows with few gaps' },
  { name: 'any', title: 'Any row' },
] as const;

/** The settings that most users never need. Each shows only where it has an effect. */
export function FineControls({ result, method }: { result: Result; method: Method }) {
  const wanted = project.value.settings;
  const used = result.clustering.settings;
  const onColumns = !result.table.matrix;
  return (
    <Disclosure summary="More options">
      {method.parameters.map(({ name, title, summary, initial, min, max, whole }) => (
        <NumberField
          key={`${method.name} ${name}`}
          label={title}
          hint={summary}
          value={wanted.parameters?.[name] ?? initial}
          min={min}
          max={max}
          whole={whole}
          onChange={(value) => changeSettings({ parameters: { ...wanted.parameters, [name]: value } })}
        />
      ))}
      {method.random && (
        <NumberField
          label="Seed"
          hint="The same seed repeats the same random choices."
          value={wanted.seed ?? used.seed}
          min={0}
          max={2 ** 31 - 1}
          whole
          onChange={(seed) => changeSettings({ seed })}
        />
      )}
      {onColumns && (wanted.scale === 'minmax' || wanted.scale === 'rank') && (
        <NumberField
          label="Factor"
          hint="Scaled values run from 0 to this. The Block-KM paper uses 1 and 5."
          value={wanted.factor ?? used.factor}
          onChange={(factor) => changeSettings({ factor })}
        />
      )}
      {onColumns && (
        <SelectField
          label="Rows with missing cells"
          hint="Rows that are kept are compared on the columns that both have."
          value={wanted.missing ?? 'keep'}
          options={missingOptions}
          onChange={(missing) => changeSettings({ missing })}
        />
      )}
      {onColumns && method.family === 'medoids' && (
        <SelectField
          label="Allowed medoids"
          hint="A row with many gaps looks close to everything, so it makes a poor medoid. R allows any row."
          value={wanted.medoids ?? 'fullest'}
          options={medoidOptions}
          onChange={(medoids) => changeSettings({ medoids })}
        />
      )}
      <Button small icon="reset" onClick={() => changeRecipe({ settings: { k: used.k } })}>
        Back to the defaults
      </Button>
    </Disclosure>
  );
}
