import './sketch.css';
import { PresentButton } from '../../player/presenter.tsx';
import { catalogue } from '../../state/catalogue.ts';
import { blobs, outlier, rings } from '../../teaching/shapes.ts';
import { Button } from '../../ui/button.tsx';
import { View } from '../../ui/card.tsx';
import { NumberField, Segmented, SelectField } from '../../ui/fields.tsx';
import { Figure } from '../../ui/figure.tsx';
import { formatFixed, plural } from '../../ui/format.ts';
import { Notice } from '../../ui/notice.tsx';
import { OpenAsTable } from './open-as-table.tsx';
import { Pad } from './pad.tsx';
import { changeSketch, MOST_CLUSTERS, MOST_POINTS, type Sketch, sketch } from './sketch.ts';
import { carryOver, useClusters } from './use-clusters.ts';
import { type Drawing, tools, useDrawing } from './use-drawing.ts';

const BLOB_POINTS = 120;

function Toolbar({ drawing }: { drawing: Drawing }) {
  const { tool, points, commit } = drawing;
  const { k } = sketch.value;
  return (
    <div class="sketch-tools">
      <Segmented
        label="Tool"
        value={tool.value}
        options={tools}
        onChange={(name) => {
          tool.value = name;
        }}
      />
      <div class="row">
        <Button onClick={() => commit(blobs(Math.random, k, BLOB_POINTS))}>Blobs</Button>
        <Button onClick={() => commit(rings(Math.random))}>Rings</Button>
        <Button icon="plus" onClick={() => commit([...points, outlier(Math.random, points)])}>
          Outlier
        </Button>
        <Button icon="undo" label="Take back" disabled={!drawing.canUndo} onClick={drawing.undo} />
        <Button icon="trash" label="Clear the sketch" disabled={points.length === 0} onClick={() => commit([])} />
      </div>
      <NumberField
        label="Clusters"
        value={k}
        min={1}
        max={MOST_CLUSTERS}
        whole
        onChange={(count) => changeSketch({ k: count })}
      />
      <PresentButton />
    </div>
  );
}

function verdict(count: number, k: number, ari: number | null | undefined): string {
  const points = `${plural(count, 'point')}${count === MOST_POINTS ? ', which is all that the pad holds' : ''}.`;
  if (count <= k) return `${points} Add ${k + 1 - count} more to see ${plural(k, 'cluster')}.`;
  if (typeof ari !== 'number') return points;
  return `${points} The two methods ${ari === 1 ? 'agree on every point' : `differ: their adjusted Rand index is ${formatFixed(ari, 2)}`}.`;
}

export function SketchView() {
  const drawing = useDrawing();
  const { points } = drawing;
  const { k, methods } = sketch.value;
  const { clusters, busy } = useClusters({ points, k, methods });
  const offered = catalogue.value.methods;

  const side = (name: string, index: number) => {
    const method = offered.find((candidate) => candidate.name === name) ?? offered[0];
    const found = clusters?.sides[index];
    const labels = clusters ? carryOver(clusters, index, points) : [];
    const choose = (chosen: string) => changeSketch({ methods: methods.with(index, chosen) as Sketch['methods'] });
    const label = index === 0 ? 'First method' : 'Second method';
    return (
      <Figure
        key={index}
        title={method.title}
        actions={<SelectField hideLabel label={label} value={name} options={offered} onChange={choose} />}
      >
        <Pad drawing={drawing} method={method} side={{ labels, middles: found?.middles ?? [] }} />
        {found?.error && <Notice tone="warning">{found.error}</Notice>}
      </Figure>
    );
  };
  return (
    <View title="Sketch pad" actions={<OpenAsTable disabled={points.length <= k} />}>
      <div class="card sketch">
        <Toolbar drawing={drawing} />
        <div class="grid" aria-busy={busy}>
          {methods.map(side)}
        </div>
        <div class="sketch-foot">
          <p role="status">{verdict(points.length, k, clusters?.ari)}</p>
          <p class="hint">Draw on either side. By keyboard, the arrows move the cursor and Enter uses the tool.</p>
        </div>
      </div>
    </View>
  );
}
