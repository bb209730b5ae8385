/** The paragraph that a paper or an assignment needs, and its references. */
import type { Catalogue, Distance, Scale } from 'medoidlab';
import type { Result } from '../../state/project.ts';
import { formatCount, formatFixed, formatNumber, plural } from '../../ui/format.ts';
import { total } from '../../ui/total.ts';

const GOWER = 'Gower (1971). A general coefficient of similarity and some of its properties. Biometrics 27, 857–874.';
const SILHOUETTE =
  'Rousseeuw (1987). Silhouettes: a graphical aid to the interpretation and validation of cluster analysis. ' +
  'Journal of Computational and Applied Mathematics 20, 53–65.';
const RAND = 'Hubert and Arabie (1985). Comparing partitions. Journal of Classification 2, 193–218.';

const SCALED: Record<Scale, string> = {
  none: 'left unscaled',
  z: 'standardised to mean 0 and standard deviation 1',
  sd: 'divided by their standard deviation',
  range: 'divided by their range',
  max: 'divided by their maximum',
  mean: 'divided by their mean',
  minmax: 'scaled by their minimum and maximum to run from 0 to',
  rank: 'replaced by their ranks, scaled to run from 0 to',
  robust: 'centred on their median and divided by their interquartile range',
};

const MEASURED: Record<Distance, string> = {
  gower: "Gower's distance",
  euclidean: 'Euclidean distance',
  manhattan: 'Manhattan distance',
  chebyshev: 'Chebyshev distance',
  canberra: 'Canberra distance',
  matching: 'the share of columns in which they differ',
};

type Cite = (reference: string) => string;

function dataSentences({ table, clustering: { fit, settings, sizes } }: Result, cite: Cite): (string | false)[] {
  const rows = total(sizes);
  const which = rows < table.rows ? `${formatCount(rows)} of ${plural(table.rows, 'row')}` : plural(rows, 'row');
  if (!fit) return [`We clustered ${which} from a matrix of their distances.`];

  const { scale, factor, distance, missing } = settings;
  const names = new Set(fit.columns.map(({ name }) => name));
  const used = table.columns.filter(({ name }) => names.has(name));
  const types = [...new Set(used.map(({ type }) => type))].map(
    (type) => `${formatCount(used.filter((column) => column.type === type).length)} ${type}`,
  );
  const has = (kind: string) => fit.columns.some((column) => column.kind === kind);
  const top = scale === 'minmax' || scale === 'rank' ? ` ${factor}` : '';
  const mismatches = has('category') && distance !== 'gower' && distance !== 'matching';
  const hasGaps = used.some(({ values }) => values.some(Number.isNaN));
  return [
    `We clustered ${which} on ${plural(used.length, 'column')} (${types.join(', ')}).`,
    has('quantity') && `Numeric and ordinal columns were ${SCALED[scale]}${top}.`,
    `Rows were compared by ${MEASURED[distance]}${distance === 'gower' ? cite(GOWER) : ''}` +
      `${mismatches ? ', plus the number of categories in which they differ' : ''}.`,
    fit.columns.some(({ weight }) => weight !== 1) && 'Columns were weighted as listed.',
    hasGaps &&
      (missing === 'drop'
        ? 'Rows with a missing cell were left out.'
        : 'Where cells were missing, two rows were compared on the columns that both have.'),
  ];
}

function methodSentences({ clustering, choice }: Result, { methods }: Catalogue, cite: Cite): (string | false)[] {
  const { method: name, k, seed, parameters, start } = clustering.settings;
  const method = methods.find((entry) => entry.name === name);
  if (!method) return [];
  const details = [
    ...method.parameters.map(({ name, title }) => `${title.toLowerCase()}: ${parameters[name]}`),
    ...(start ? [`starting from rows ${start.map((row) => row + 1).join(', ')}`] : []),
    ...(method.random ? [`seed ${seed}`] : []),
  ];
  const title = name === 'auto' ? 'k-medoids, started by Block-KM and improved by swaps' : method.title;
  return [
    `The method was ${title}${cite(method.citation)}${details.length > 0 ? ` (${details.join('; ')})` : ''}, ` +
      'as implemented in Medoid Lab.',
    choice
      ? `The number of clusters, ${k}, had the best mean silhouette of k = 2 to ${choice.table.at(-1)?.k}.`
      : `The number of clusters was set to ${k}.`,
  ];
}

function scoreSentences({ clustering, scores }: Result, cite: Cite): (string | false)[] {
  const { silhouette, silhouettes, ari, confusion } = scores;
  const cost =
    clustering.settings.method === 'kmeans'
      ? 'sum of squared distances to the centres'
      : 'total distance from the rows to their medoids';
  const estimate = silhouettes?.sample ? `, estimated from a sample of ${plural(silhouettes.sample, 'row')}` : '';
  return [
    `The ${cost} was ${formatNumber(clustering.cost)}.`,
    silhouette !== null && `The mean silhouette${cite(SILHOUETTE)} was ${formatFixed(silhouette)}${estimate}.`,
    ari !== null &&
      `Against the column “${confusion?.column}”, which was not clustered on, the adjusted Rand index${cite(RAND)} ` +
        `was ${formatFixed(ari)}.`,
  ];
}

export function methodsText(result: Result, catalogue: Catalogue): { paragraph: string; references: string[] } {
  const references: string[] = [];
  const cite: Cite = (reference) => ` [${references.push(reference)}]`;
  const sentences = [
    ...dataSentences(result, cite),
    ...methodSentences(result, catalogue, cite),
    ...scoreSentences(result, cite),
  ];
  return { paragraph: sentences.filter(Boolean).join(' '), references };
}
