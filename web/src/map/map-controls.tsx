import { NumberField, Segmented, SelectField } from '../ui/fields.tsx';
import { chooseMap, type MapChoice, type MapKind, PERPLEXITY } from './map-choice.ts';

const TITLES: Record<MapKind, string> = { columns: 'Columns', pca: 'PCA', mds: 'MDS', tsne: 't-SNE' };

export function KindControl({ choice, shown }: { choice: MapChoice; shown: MapChoice['kind'] }) {
  const kinds = Object.keys(TITLES) as MapKind[];
  return (
    <Segmented<MapChoice['kind']>
      label="Kind of map"
      value={shown}
      options={kinds.map((name) => ({ name, title: TITLES[name], disabled: !choice.offered[name] }))}
      onChange={(kind) => kind !== 'auto' && chooseMap({ kind })}
    />
  );
}

/** What the chosen kind of map lets the user set. */
export function MapOptions({ choice: { kind, columns, across, up, perplexity } }: { choice: MapChoice }) {
  if (kind === 'tsne') {
    return (
      <div class="map-options">
        <NumberField
          label="Perplexity"
          hint="About how many neighbours each row attends to."
          value={perplexity}
          min={PERPLEXITY.min}
          max={PERPLEXITY.max}
          onChange={(value) => chooseMap({ perplexity: value })}
        />
      </div>
    );
  }
  if (kind !== 'columns' || columns.length < 2) return null;
  const options = columns.map(({ name }) => ({ name, title: name }));
  return (
    <div class="map-options">
      <SelectField
        label="Across"
        value={across.name}
        options={options}
        onChange={(name) => chooseMap({ across: name })}
      />
      <SelectField label="Up" value={up.name} options={options} onChange={(name) => chooseMap({ up: name })} />
    </div>
  );
}
