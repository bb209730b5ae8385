import './player.css';
import type { ComponentChildren } from 'preact';
import type { Panel, Picture, Slide } from '../teaching/slide.ts';
import { ClusterLegend } from '../ui/cluster-label.tsx';
import { Figure } from '../ui/figure.tsx';
import { lazy } from '../ui/lazy.tsx';
import { Board } from './board.tsx';
import { Quiz } from './quiz.tsx';
import { WorkingTable } from './working-table.tsx';

const Formula = lazy(async () => (await import('./formula.tsx')).Formula);
const TreeChart = lazy(async () => (await import('../dendrogram/tree-chart.tsx')).TreeChart);
const BarChart = lazy(async () => (await import('./bar-chart.tsx')).BarChart);

interface Picking {
  /** Hears of a click on a row in the picture. */
  onPick?(row: number): void;
}

function PictureView({ picture, onPick }: Picking & { picture: Picture }) {
  const { legend, plane } = picture;
  return (
    <>
      <Board picture={picture} onPick={onPick} />
      {legend && <ClusterLegend k={legend.length} name={(cluster) => legend[cluster]} />}
      {plane.caption && <p class="hint">{plane.caption}</p>}
    </>
  );
}

function PanelView({ panel, onPick }: Picking & { panel: Panel }) {
  if (panel.kind === 'table') return <WorkingTable working={panel} />;
  return (
    <Figure title={panel.title}>
      {panel.kind === 'picture' && <PictureView picture={panel} onPick={onPick} />}
      {panel.kind === 'bars' && <BarChart panel={panel} />}
      {panel.kind === 'tree' && (
        <TreeChart class="board" tree={panel.tree} labels={panel.labels} made={panel.made} rowName={panel.tag} />
      )}
    </Figure>
  );
}

interface SlideViewProps extends Picking {
  slide: Slide;
  /** The slide is an earlier one, kept on show while the next is worked out. */
  stale?: boolean;
  /** Goes along the top, where it stays put from slide to slide. */
  controls: ComponentChildren;
  /** Fine print that holds for every slide. */
  note?: string;
}

export function SlideView({ slide, stale, controls, note, onPick }: SlideViewProps) {
  const { title, text, formulas = [], panels, wide, question, working = [] } = slide;
  return (
    <>
      <div class="card player">
        {controls}
        <div class="slide" data-panels={panels.length} data-wide={wide} aria-busy={stale}>
          <div class="slide-words">
            <div class="slide-text" aria-live="polite">
              <h2>{title}</h2>
              <p>{text}</p>
            </div>
            {formulas.length > 0 && (
              <div class="formulas">
                {formulas.map((tex, index) => (
                  <Formula key={index} tex={tex} />
                ))}
              </div>
            )}
            {question && <Quiz key={question.ask} question={question} />}
          </div>
          <div class="slide-panels">
            {panels.map((panel, index) => (
              <PanelView key={index} panel={panel} onPick={onPick} />
            ))}
          </div>
        </div>
        {note && <p class="hint">{note}</p>}
      </div>
      {working.length > 0 && (
        <div class="slide-working">
          {working.map((table) => (
            <WorkingTable key={table.title} working={table} />
          ))}
        </div>
      )}
    </>
  );
}
