/** The reasons that go with the figures. */
import type { ChoiceOfK, Structure, Verdict } from './choice.ts';

/** A silhouette this near the best is as good for most purposes. */
const CLOSE = 0.02;
/** Kaufman and Rousseeuw find no substantial structure up to here. */
const LOW = 0.25;

export function withReason(choice: Omit<ChoiceOfK, 'reason'>): ChoiceOfK {
  const { best, elbow, table } = choice;
  const top = table.find(({ k }) => k === best) ?? table[0];
  const [next] = table.filter((row) => row !== top).sort((a, b) => b.silhouette - a.silhouette);
  if (!next)
    return { ...choice, reason: `Only k = ${best} was tried. Its silhouette is ${top.silhouette.toFixed(3)}.` };

  const last = table[table.length - 1].k;
  const hasRoom = top.cost > 0 && !choice.notes.some(({ code }) => code === 'few-rows');
  const rival = `k = ${next.k} (${next.silhouette.toFixed(3)})`;
  const sentences = [
    `k = ${best} has the highest silhouette (${top.silhouette.toFixed(3)}) from ${table[0].k} to ${last}.`,
    top.silhouette - next.silhouette < CLOSE ? `${rival} is nearly as good.` : `Next comes ${rival}.`,
    elbow !== null && `The cost curve bends at k = ${elbow}${elbow === best ? ' too' : ''}.`,
    top.silhouette <= LOW && 'A silhouette this low means that the clusters overlap heavily.',
    best === last && hasRoom && 'No larger k was tried, and one may score higher.',
    top.cost === 0 && 'At that k each cluster is just a set of identical rows, so a smaller k may say more.',
  ];
  return { ...choice, reason: sentences.filter(Boolean).join(' ') };
}

const TITLES: Record<Structure, string> = {
  clear: 'Clear structure',
  weak: 'Weak structure',
  none: 'No clear structure',
};

type Figures = Omit<Verdict, 'title' | 'text'>;

function evidence({ k, silhouette, shuffled, smooth }: Figures): string {
  const cloud = `${smooth.mean.toFixed(2)} for one smooth cloud of the same spread`;
  const copies = shuffled ? `${shuffled.mean.toFixed(2)} with each column shuffled and ${cloud}` : cloud;
  return `With ${k} clusters the silhouette is ${silhouette.toFixed(2)}, against ${copies}.`;
}

function meaning({ structure, shuffled, smooth }: Figures): string {
  if (structure === 'weak') return 'That is more than chance, but not by much: the groups blend into one another.';
  if (structure === 'clear') {
    return shuffled?.structure === 'none'
      ? 'Shuffling changes little because the groups show as gaps within single columns, which shuffling keeps.'
      : 'That is far more than a table without groups gives.';
  }
  return shuffled && shuffled.structure !== 'none' && smooth.structure === 'none'
    ? 'The columns go together, but one cloud explains that about as well: the clusters may be slices of it, not separate groups.'
    : 'A table without groups can do about as well, so these clusters may be no more than a way to divide the rows.';
}

export function withVerdictText(figures: Figures): Verdict {
  return { ...figures, title: TITLES[figures.structure], text: `${evidence(figures)} ${meaning(figures)}` };
}

/** Hennig's reading of a cluster's mean Jaccard similarity. */
export function stabilityWord(jaccard: number | null): string {
  if (jaccard === null) return 'Too small to test';
  if (jaccard >= 0.85) return 'Highly stable';
  if (jaccard >= 0.75) return 'Stable';
  return jaccard >= 0.6 ? 'Doubtful' : 'Unstable';
}
