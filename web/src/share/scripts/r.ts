import type { Clustering } from 'medoidlab';
import { Refusal } from 'medoidlab/errors';
import { clusteredRows, rData, rString, rVector } from './r-data.ts';
import { rDistance, rScaling } from './r-distance.ts';
import { lines, type Run, type Script } from './script.ts';

/** `pam` and `hclust` take no more. */
const MOST_ROWS = 65_536;

const LINKAGES: Record<string, string> = { ward: 'ward.D2', 'ward-d': 'ward.D' };

/** Code that leaves each row's cluster in `clusters`, and any cost in `cost`. */
type Method = Pick<Script, 'code' | 'remark'>;

const medoidRows = ({ medoids }: Clustering) =>
  `match(${rVector(medoids.map((row) => row + 1))}, as.integer(rownames(x)))`;

/** From `to`, the distance of each row to each cluster. */
const nearest = ({ tieOrder }: Clustering) => [
  `tie_order <- ${rVector(tieOrder.map((cluster) => cluster + 1))}`,
  'clusters <- apply(to[, tie_order, drop = FALSE], 1, function(v) tie_order[which(v <= min(v) * (1 + 1e-12))[1]])',
];

function hierarchy({ settings: { method } }: Clustering): Method {
  const heights = method === 'centroid' ? 'd^2' : 'd';
  return {
    code: lines(`tree <- hclust(${heights}, "${LINKAGES[method] ?? method}")`, 'clusters <- cutree(tree, k)'),
    remark: 'R repeats the run with hclust. Where distances tie, it may merge in another order.',
  };
}

function means(clustering: Clustering): Method {
  const { centres, fit } = clustering;
  const weights = fit?.columns.map(({ weight }) => weight) ?? [];
  return {
    code: lines(
      "# R's random starts are not Medoid Lab's, so kmeans starts from the centres that were found, and settles there.",
      `start <- matrix(nrow = k, byrow = TRUE, ${rVector(centres)})`,
      `weights <- ${rVector(weights)}`,
      'weigh <- function(rows) sweep(as.matrix(rows), 2, sqrt(weights), "*")',
      'fit <- kmeans(weigh(na.omit(s)), if (k > 1) weigh(start) else 1, iter.max = 100, algorithm = "Lloyd")',
      'to <- apply(fit$centers, 1, function(centre) {',
      '  colSums((t(weigh(s)) - centre)^2, na.rm = TRUE) * sum(weights) / colSums(weights * t(!is.na(s)))',
      '})',
      nearest(clustering),
      'cost <- sum(apply(to, 1, min))',
    ),
    remark: 'R draws other random numbers, so its kmeans starts from the centres found here, and confirms them.',
  };
}

function pam(clustering: Clustering, rows: number[]): Method {
  const start = clustering.settings.start?.map((row) => rows.indexOf(row) + 1);
  return {
    code: lines(
      `fit <- pam(d, k, diss = TRUE${start ? `, medoids = ${rVector(start)}` : ''})`,
      'medoids <- fit$id.med',
      'clusters <- fit$clustering',
      'cost <- sum(as.matrix(d)[cbind(seq_along(clusters), medoids[clusters])])',
    ),
    remark: 'R repeats the run with pam. Where distances tie, it may pick another of the equally good choices.',
  };
}

function givenMedoids(clustering: Clustering): Method {
  const reason =
    clustering.settings.method === 'pam'
      ? "R's pam lets rows with many gaps be medoids, which this run did not"
      : 'R cannot repeat this search';
  const remark = `${reason}. The script takes the medoids found here, works out their clusters and cost, and runs pam beside them.`;
  return {
    code: lines(
      `# ${remark.replace('. ', '.\n# ')}`,
      `medoids <- ${medoidRows(clustering)}`,
      'to <- as.matrix(d)[, medoids, drop = FALSE]',
      nearest(clustering),
      'cost <- sum(apply(to, 1, min))',
      'if (k < nrow(x)) cat("Cost of the medoids that pam finds:", nrow(x) * pam(d, k, diss = TRUE)$objective[[2]], "\\n")',
    ),
    remark,
  };
}

/** Whether the rule on gaps keeps any row from being a medoid. */
function barsMedoids({ table, clustering: { settings, fit } }: Run, rows: number[]): boolean {
  const names = new Set(fit?.columns.map(({ name }) => name));
  const columns = table.columns.filter(({ name }) => names.has(name));
  return settings.medoids !== 'any' && columns.some(({ values }) => rows.some((row) => Number.isNaN(values[row])));
}

function methodOf(run: Run, rows: number[]): Method {
  const { clustering } = run;
  const { method, k } = clustering.settings;
  if (clustering.tree) return hierarchy(clustering);
  if (method === 'kmeans') return means(clustering);
  return method === 'pam' && k < rows.length && !barsMedoids(run, rows)
    ? pam(clustering, rows)
    : givenMedoids(clustering);
}

/** R may number the clusters its own way, so each name goes to the cluster of its medoid. */
function sizes({ clustering, names }: Run): string {
  if (!names) return 'print(table(clusters))';
  return lines(
    'cluster_names <- paste("Cluster", 1:k)',
    `cluster_names[clusters[${medoidRows(clustering)}]] <- ${rVector(names.map(rString))}`,
    'print(table(cluster_names[clusters]))',
  );
}

export function rScript(run: Run): Script {
  const { clustering } = run;
  const { fit, settings, tree } = clustering;
  const rows = clusteredRows(run);
  if (rows.length > MOST_ROWS) {
    throw new Refusal('R keeps a distance for every pair of rows, and takes at most 65,536 rows. Use JavaScript.');
  }
  const table = rData(run);
  const method = methodOf(run, rows);
  const code = lines(
    `# Repeats a Medoid Lab run: ${settings.method}, k = ${settings.k}.`,
    'library(cluster)',
    '',
    table.code,
    '',
    fit ? [rScaling(clustering, fit), '', rDistance(fit)] : 'd <- as.dist(as.matrix(x))',
    '',
    `k <- ${settings.k}`,
    method.code,
    '',
    'names(clusters) <- rownames(x)',
    sizes(run),
    !tree && `cat("Cost:", cost, "(Medoid Lab: ${Number(clustering.cost.toPrecision(7))})\\n")`,
    'if (k > 1 && k < nrow(x)) cat("Mean silhouette:", mean(silhouette(clusters, d)[, "sil_width"]), "\\n")',
    '',
  );
  return { name: `${run.stem}.R`, code, remark: method.remark, data: table.data };
}
