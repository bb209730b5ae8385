import { signal } from '@preact/signals';
import type { CompareSettings, Distance, Scale } from 'medoidlab';
import { COMPARE_DEFAULTS, MOST_SEEDS } from 'medoidlab/compare/defaults';
import { array, integer, maxLength, maxValue, minValue, number, object, pipe, string } from 'valibot';
import { catalogue, distanceTitle } from '../../state/catalogue.ts';
import type { Result } from '../../state/project.ts';
import { viewState } from '../../state/view-state.ts';
import { Disclosure } from '../../ui/card.tsx';
import { Checkbox, NumberField, SelectField } from '../../ui/fields.tsx';

const schema = object({
  scales: pipe(array(string()), maxLength(100)),
  /** Empty for the default. */
  distance: string(),
  seeds: pipe(number(), integer(), minValue(1), maxValue(MOST_SEEDS)),
});

const options = viewState('compare', schema, {
  scales: COMPARE_DEFAULTS.scales,
  distance: '',
  seeds: COMPARE_DEFAULTS.seeds,
});

/** Not saved with the project, so that a stranger's link cannot start hours of work. */
const patience = signal(COMPARE_DEFAULTS.patience);

const PATIENCES = [
  { name: String(COMPARE_DEFAULTS.patience), title: `${COMPARE_DEFAULTS.patience} seconds` },
  { name: '60', title: '1 minute' },
  { name: '600', title: '10 minutes' },
  { name: '3600', title: '1 hour' },
];

const defaultDistance = ({ recipe }: Result) => recipe.settings.distance ?? COMPARE_DEFAULTS.distance;

function chosenScales(): Scale[] {
  const scales = catalogue.value.scales.map(({ name }) => name).filter((name) => options.value.scales.includes(name));
  return scales.length > 0 ? scales : COMPARE_DEFAULTS.scales;
}

/** The view's own options, and from the controls all but the method and the scaling. */
export function compareSettings(result: Result): CompareSettings & { distance: Distance } {
  const { factor, missing, medoids, seed } = result.recipe.settings;
  const named = catalogue.value.distances.find(({ name }) => name === options.value.distance);
  const own = { scales: chosenScales(), seeds: options.value.seeds, patience: patience.value };
  const distance = named?.name ?? defaultDistance(result);
  return { k: result.clustering.settings.k, factor, missing, medoids, seed, distance, ...own };
}

export function Options({ result }: { result: Result }) {
  const { scales, distances } = catalogue.value;
  const chosen = chosenScales();
  const change = (part: Partial<typeof options.value>) => {
    options.value = { ...options.value, ...part };
  };
  return (
    <Disclosure summary="Scalings, distance, seeds and patience">
      {!result.table.matrix && (
        <fieldset class="row compare-scalings" aria-label="Scalings to compare">
          {scales.map(({ name, title }) => (
            <Checkbox
              key={name}
              label={title}
              value={chosen.includes(name)}
              disabled={chosen.length === 1 && chosen[0] === name}
              onChange={(on) => change({ scales: on ? [...chosen, name] : chosen.filter((other) => other !== name) })}
            />
          ))}
        </fieldset>
      )}
      <div class="grid compare-fields">
        {!result.table.matrix && (
          <SelectField
            label="Distance for every method"
            hint="Euclidean, as in the paper, unless you name another."
            value={options.value.distance}
            options={[{ name: '', title: `Default: ${distanceTitle(defaultDistance(result))}` }, ...distances]}
            onChange={(distance) => change({ distance })}
          />
        )}
        <NumberField
          label="Seeds"
          hint="How many times each random method runs."
          value={options.value.seeds}
          min={1}
          max={MOST_SEEDS}
          whole
          onChange={(seeds) => change({ seeds })}
        />
        <SelectField
          label="Patience"
          hint="A run that would take longer is left out."
          value={String(patience.value)}
          options={PATIENCES}
          onChange={(seconds) => {
            patience.value = Number(seconds);
          }}
        />
      </div>
    </Disclosure>
  );
}
