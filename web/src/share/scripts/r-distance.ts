/** R code that scales the table `x` into `s`, and measures it into `d`. */
import type { Clustering, Fit, FittedColumn, Scale } from 'medoidlab';
import { rVector } from './r-data.ts';
import { lines } from './script.ts';

const SCALINGS: Record<Scale, string> = {
  none: 'v',
  z: '(v - mean(v)) / sd(v)',
  sd: 'v / sd(v)',
  range: 'v / diff(range(v))',
  max: 'v / max(v)',
  mean: 'v / mean(v)',
  minmax: '(v - min(v)) / diff(range(v))',
  rank: '(rank(v) - min(rank(v))) / diff(range(rank(v)))',
  robust: '(v - median(v)) / IQR(v)',
};

const TERMS = {
  euclidean: '(a - b)^2',
  manhattan: 'abs(a - b)',
  chebyshev: 'abs(a - b)',
  canberra: 'ifelse(a == b, 0, abs(a - b) / (abs(a) + abs(b)))',
};

const positions = ({ columns }: Fit, kind: FittedColumn['kind']) =>
  columns.flatMap((column, index) => (column.kind === kind ? [index + 1] : []));

export function rScaling({ settings: { scale, factor }, notes }: Clustering, fit: Fit): string {
  const quantities = positions(fit, 'quantity');
  if (quantities.length === 0) return 's <- x';
  const start = ['# Numbers and ordered levels are scaled.', 's <- x', `quantities <- ${rVector(quantities)}`];
  if (notes.some(({ code }) => code === 'zero-divisor')) {
    const fitted = (part: 'offset' | 'divisor') => rVector(quantities.map((at) => fit.columns[at - 1][part]));
    return lines(
      start,
      '# Where the scaling would divide by zero, the range takes its place.',
      `offsets <- ${fitted('offset')}`,
      `divisors <- ${fitted('divisor')}`,
      's[quantities] <- Map(function(v, a, b) (as.numeric(v) - a) / b, x[quantities], offsets, divisors)',
    );
  }
  const times = factor !== 1 && (scale === 'minmax' || scale === 'rank') ? `${factor} * ` : '';
  return lines(
    start,
    `rescale <- function(v) ${times}${SCALINGS[scale]}`,
    's[quantities] <- lapply(x[quantities], function(v) replace(as.numeric(v), !is.na(v), rescale(as.numeric(na.omit(v)))))',
  );
}

function daisy(fit: Fit): string {
  const presences = positions(fit, 'presence');
  const asymmetric = presences.length > 0;
  return lines(
    fit.distance === 'matching' && 's[] <- lapply(s, function(v) factor(match(v, unique(na.omit(v)))))',
    asymmetric && `presences <- ${rVector(presences)}`,
    asymmetric && 's[presences] <- lapply(s[presences], function(v) as.integer(v) - 1)',
    `d <- daisy(s, "gower", weights = weights, ${asymmetric ? 'type = list(asymm = presences), ' : ''}warnType = FALSE)`,
    asymmetric && 'd[is.na(d)] <- 0  # Rows that share only absences',
  );
}

/** For what `dist` lacks: weights, categories, and its own reading of Canberra's 0/0. */
function byColumn(fit: Fit, distance: keyof typeof TERMS): string {
  const [quantities, categories] = [positions(fit, 'quantity'), positions(fit, 'category')];
  const term = `function(a, b) ${TERMS[distance]}`;
  const total = distance === 'chebyshev' ? `largest(quantities, ${term})` : `total(quantities, ${term})`;
  const parts = [
    quantities.length > 0 && (distance === 'euclidean' ? `sqrt(${total})` : total),
    categories.length > 0 && `total(${rVector(categories)}, function(a, b) a != b)`,
  ];
  return lines(
    '# Each pair of rows is compared on the columns that both have, and the sum is scaled up to all of them.',
    'terms <- function(j, term) weights[j] * outer(as.numeric(s[[j]]), as.numeric(s[[j]]), term)',
    distance === 'chebyshev' &&
      'largest <- function(js, term) Reduce(function(so_far, j) pmax(terms(j, term), so_far, na.rm = TRUE), js, 0)',
    'total <- function(js, term) {',
    '  sums <- shared <- 0',
    '  for (j in js) {',
    '    each <- terms(j, term)',
    '    sums <- sums + ifelse(is.na(each), 0, each)',
    '    shared <- shared + weights[j] * !is.na(each)',
    '  }',
    '  ifelse(shared > 0, sums * sum(weights[js]) / shared, 0)',
    '}',
    `d <- as.dist(${parts.filter(Boolean).join(' + ')})`,
  );
}

export function rDistance(fit: Fit): string {
  const { distance, columns, gapDistance } = fit;
  const isPlain = distance !== 'canberra' && columns.every(({ kind, weight }) => kind === 'quantity' && weight === 1);
  const weights = `weights <- ${rVector(columns.map(({ weight }) => weight))}`;
  let measure = `d <- dist(s, "${distance === 'chebyshev' ? 'maximum' : distance}")`;
  if (distance === 'gower' || distance === 'matching') measure = lines(weights, daisy(fit));
  else if (!isPlain) measure = lines(weights, byColumn(fit, distance));
  return lines(
    measure,
    gapDistance > 0 && `d[as.dist(tcrossprod(!is.na(s))) == 0] <- ${gapDistance}  # Rows that share no column`,
  );
}
