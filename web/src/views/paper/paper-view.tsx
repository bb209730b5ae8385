import './paper.css';
import { showView, viewTopic } from '../../state/address.ts';
import { View } from '../../ui/card.tsx';
import { Segmented } from '../../ui/fields.tsx';
import { EmptyPart } from './empty-part.tsx';
import { RealSetsPart } from './real-sets-part.tsx';
import { ScalingPart } from './scaling-part.tsx';
import { SimulationPart } from './simulation-part.tsx';

/** A part's address is `#/paper/name`. */
const parts = [
  { name: 'real', title: 'Eight real sets', Content: RealSetsPart },
  { name: 'scaling', title: 'Does scaling help?', Content: ScalingPart },
  { name: 'simulation', title: 'Simulated sets', Content: SimulationPart },
  { name: 'empty', title: 'Empty clusters', Content: EmptyPart },
];

export function PaperView() {
  const { name, Content } = parts.find((part) => part.name === viewTopic.value) ?? parts[0];
  return (
    <View
      class="paper"
      title="The paper, recomputed"
      lead="The experiments of “Block-based k-medoids partitioning method with standardized data to improve clustering accuracy” (Kariyam and others, 2022), run again in your browser. Only the paper's own figures are stored."
    >
      <div>
        <Segmented label="Experiment" value={name} options={parts} onChange={(part) => showView(`paper/${part}`)} />
      </div>
      <Content />
    </View>
  );
}
