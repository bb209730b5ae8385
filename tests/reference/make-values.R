# Makes small tables and writes them, with what R finds in them, to values/. From the project's root:
#
#   Rscript tests/reference/make-values.R
#
# It needs the cluster package. tests/package/reference.test.js holds the library to these values.
library(cluster)

rows <- 48
k <- 3
linkages <- c(
  single = "single", complete = "complete", average = "average", mcquitty = "mcquitty",
  centroid = "centroid", ward = "ward.D2", "ward-d" = "ward.D"
)

# A named list is an object, a list without names is an array, and so is a vector in I().
json <- function(x) {
  if (is.list(x) && !is.null(names(x))) {
    return(paste0("{\n", paste0('"', names(x), '": ', vapply(x, json, ""), collapse = ",\n"), "\n}"))
  }
  if (is.list(x)) return(paste0("[", paste(vapply(x, json, ""), collapse = ", "), "]"))
  text <- if (is.character(x)) paste0('"', x, '"') else if (is.logical(x)) tolower(x) else sprintf("%.12g", x)
  text[is.na(x)] <- "null"
  if (inherits(x, "AsIs")) paste0("[", paste(text, collapse = ","), "]") else text
}

group <- rep(1:4, length.out = rows)
measure <- function(unit) round(unit * (runif(4, 0, 5)[group] + rnorm(rows)), 5)
category <- function(levels, ...) {
  typical <- rep(seq_along(levels), length.out = 4)[group]
  factor(levels[ifelse(runif(rows) < 0.4, sample(length(levels), rows, TRUE), typical)], levels, ...)
}

# The first column stays whole, so that every pair of rows shares one.
with_gaps <- function(frame) {
  for (column in names(frame)[-1]) frame[runif(rows) < 0.15, column] <- NA
  frame
}

describe_column <- function(values, name) {
  if (!is.factor(values)) return(list(name = name, type = "numeric", values = I(values)))
  type <- if (is.ordered(values)) "ordinal" else if (nlevels(values) == 2) "binary" else "nominal"
  list(name = name, type = type, levels = I(levels(values)), values = I(as.integer(values) - 1))
}

# Rows count from 0, as in the library.
describe_pam <- function(distances, ...) {
  fit <- pam(distances, k, ...)
  list(
    medoids = I(sort(fit$id.med) - 1), labels = I(unname(fit$clustering)), cost = rows * fit$objective[["swap"]],
    silhouettes = I(silhouette(fit$clustering, distances)[, "sil_width"])
  )
}

describe_tree <- function(linkage, distances) {
  power <- if (linkage == "centroid") 2 else 1
  tree <- hclust(distances^power, linkage)
  list(heights = I(tree$height^(1 / power)), labels = I(unname(cutree(tree, k))))
}

# `columns` changes columns by name; `trees` names the linkages to record.
case <- function(name, distances, settings, columns = NULL, trees = NULL) {
  Filter(length, list(
    name = name, settings = settings, columns = columns,
    fromFirstRows = I(as.vector(as.matrix(distances)[, 1:3])), total = sum(distances),
    pam = describe_pam(distances), pamFromFirstRows = describe_pam(distances, medoids = 1:k)[c("medoids", "cost")],
    trees = lapply(linkages[trees], describe_tree, distances)
  ))
}

numeric_cases <- function(frame) {
  plain <- function(distance, method = distance) {
    case(distance, dist(frame, method), list(scale = "none", distance = distance))
  }
  list(
    case("gower", daisy(frame, "gower"), list(distance = "gower")),
    case("z and euclidean", dist(scale(frame)), list(scale = "z", distance = "euclidean"), trees = names(linkages)),
    plain("manhattan"), plain("chebyshev", "maximum"), plain("canberra")
  )
}

mixed_cases <- function(frame) {
  gower <- list(distance = "gower")
  weights <- c(2, 0.5, 1, 3, 1.5, 0.25)
  weighted <- setNames(lapply(weights, function(weight) list(weight = weight)), names(frame))
  categories <- frame[c("colour", "member", "allergy")]
  mismatches <- ncol(categories) * daisy(categories, "gower")
  mismatches[is.na(mismatches)] <- 0
  quantities <- dist(scale(data.matrix(frame[c("age", "income", "rating")])))
  list(
    case("gower", daisy(frame, "gower"), gower, trees = names(linkages)),
    case("weighted gower", daisy(frame, "gower", weights = weights), gower, weighted),
    case(
      "gower with an asymmetric binary", daisy(frame, "gower", type = list(asymm = "allergy")), gower,
      list(allergy = list(asymmetric = TRUE))
    ),
    case("euclidean and mismatches", quantities + mismatches, list(scale = "z", distance = "euclidean"))
  )
}

# k-means is fitted to the complete rows, after scaling on all of them.
describe_kmeans <- function(frame) {
  complete <- which(complete.cases(frame))
  points <- scale(frame)[complete, ]
  describe <- function(fit) list(labels = I(unname(fit$cluster)), cost = fit$tot.withinss)
  list(
    rows = I(complete - 1), best = describe(kmeans(points, k, nstart = 200)),
    fromFirstRows = describe(kmeans(points, points[1:k, ], iter.max = 100, algorithm = "Lloyd"))
  )
}

write_values <- function(name, frame, cases, kmeans = NULL) {
  values <- list(
    madeWith = paste0(R.version.string, ", cluster ", packageVersion("cluster")), rows = rows, k = k,
    columns = unname(Map(describe_column, frame, names(frame))), cases = cases, kmeans = kmeans
  )
  writeLines(json(Filter(length, values)), file.path("tests/reference/values", paste0(name, ".json")))
}

set.seed(1)
numeric <- data.frame(a = measure(1), b = measure(3), c = measure(0.5), d = measure(2))
mixed <- data.frame(
  age = measure(10), income = measure(1000),
  rating = category(c("poor", "fair", "good", "fine"), ordered = TRUE), colour = category(c("blue", "green", "red")),
  member = category(c("no", "yes")), allergy = category(c("0", "1"))
)
numeric_gaps <- with_gaps(numeric)
mixed_gaps <- with_gaps(mixed)
ties <- data.frame(a = sample(6, rows, TRUE), b = sample(6, rows, TRUE), c = sample(3, rows, TRUE))

write_values("numeric", numeric, numeric_cases(numeric), describe_kmeans(numeric))
write_values("numeric-gaps", numeric_gaps, numeric_cases(numeric_gaps), describe_kmeans(numeric_gaps))
write_values("mixed", mixed, mixed_cases(mixed))
write_values("mixed-gaps", mixed_gaps, mixed_cases(mixed_gaps))
write_values("ties", ties, list(
  case("manhattan", dist(ties, "manhattan"), list(scale = "none", distance = "manhattan"), trees = c("complete", "mcquitty"))
))
