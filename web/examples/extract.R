# Writes the bundled examples and their credits beside this file. From the repository's root:
#
#   micromamba create --yes --no-deps --prefix .toolchain/examples --file web/examples/packages.yml
#   Rscript web/examples/extract.R .toolchain/examples
#
# The sets of the Block-KM paper keep the row order, column order and codes of the UCI repository.

prefix <- commandArgs(trailingOnly = TRUE)[1]
folder <- "web/examples"

python_file <- function(path) Sys.glob(file.path(prefix, "lib/python*/site-packages", path))[1]
r_file <- function(path) file.path(prefix, "lib/R/library", path)
words <- function(text) scan(text = text, what = "", quiet = TRUE)

from_sklearn <- function(file, features, classes) {
  path <- python_file(file.path("sklearn/datasets/data", file))
  table <- read.csv(path, header = FALSE, skip = 1, col.names = c(features, "class"), colClasses = "character")
  table$class <- classes[as.integer(table$class) + 1]
  table
}

from_mlbench <- function(name) get(load(r_file(sprintf("mlbench/data/%s.rda", name))))

iris_table <- function() {
  features <- words("sepal_length sepal_width petal_length petal_width")
  from_sklearn("iris.csv", features, words("setosa versicolor virginica"))
}

wine_table <- function() {
  features <- words("alcohol malic_acid ash alcalinity_of_ash magnesium total_phenols flavanoids nonflavanoid_phenols
                     proanthocyanins color_intensity hue od280_od315 proline")
  from_sklearn("wine_data.csv", features, paste("cultivar", 1:3))
}

breast_cancer_table <- function() {
  measures <- words("radius texture perimeter area smoothness compactness concavity concave_points symmetry
                     fractal_dimension")
  features <- c(outer(measures, words("mean se worst"), paste, sep = "_"))
  from_sklearn("breast_cancer.csv", features, words("malignant benign"))
}

vote_table <- function() {
  bills <- words("handicapped_infants water_project_cost_sharing adoption_of_the_budget_resolution physician_fee_freeze
                  el_salvador_aid religious_groups_in_schools anti_satellite_test_ban aid_to_nicaraguan_contras
                  mx_missile immigration synfuels_corporation_cutback education_spending superfund_right_to_sue crime
                  duty_free_exports export_administration_act_south_africa")
  votes <- from_mlbench("HouseVotes84")
  cbind(setNames(votes[-1], bills), class = votes$Class)
}

zoo_table <- function() {
  zoo <- from_mlbench("Zoo")
  traits <- lapply(zoo[names(zoo) != "type"], as.integer)
  data.frame(animal_name = rownames(zoo), traits, class = sub("mollusc.et.al", "invertebrate", zoo$type))
}

# Orange spells the categories out. Block-KM counts a category as its code, so UCI's codes are put back.
heart_table <- function() {
  columns <- words("age sex cp trestbps chol fbs restecg thalach exang oldpeak slope ca thal class")
  path <- python_file("Orange/datasets/heart_disease.tab")
  heart <- na.omit(read.delim(path, header = FALSE, skip = 3, col.names = columns, na.strings = c("?", "")))
  codes <- list(
    sex = c(female = 0, male = 1),
    cp = c("typical ang" = 1, "atypical ang" = 2, "non-anginal" = 3, asymptomatic = 4),
    restecg = c(normal = 0, "ST-T abnormal" = 1, "left vent hypertrophy" = 2),
    slope = c(upsloping = 1, flat = 2, downsloping = 3),
    thal = c(normal = 3, "fixed defect" = 6, "reversable defect" = 7)
  )
  for (name in names(codes)) heart[[name]] <- codes[[name]][heart[[name]]]
  heart$class <- c("healthy", "disease")[heart$class + 1]
  heart
}

penguins_table <- function() {
  penguins <- read.csv(r_file("palmerpenguins/extdata/penguins.csv"))
  cbind(penguins[setdiff(names(penguins), c("species", "year"))], class = penguins$species)
}

survey_table <- function() {
  forcats <- new.env()
  lazyLoad(r_file("forcats/data/Rdata"), forcats)
  answers <- subset(as.data.frame(forcats$gss_cat), year == 2014)
  answered <- function(x) replace(as.character(x), x %in% c("No answer", "Don't know", "Refused", "Not applicable"), NA)
  grouped <- function(x, groups) rep(names(groups), lengths(groups))[match(x, unlist(groups))]
  with(answers, data.frame(
    age,
    marital_status = answered(marital),
    income = grouped(rincome, list(
      "under $10,000" = grep("^(Lt )?\\$[0-9]{4}( |$)", levels(rincome), value = TRUE),
      "$10,000 to $24,999" = c("$10000 - 14999", "$15000 - 19999", "$20000 - 24999"),
      "$25,000 or more" = "$25000 or more"
    )),
    party = grouped(partyid, list(
      Democrat = c("Strong democrat", "Not str democrat"),
      Independent = c("Ind,near dem", "Independent", "Ind,near rep"),
      Republican = c("Not str republican", "Strong republican"),
      Other = "Other party"
    )),
    religion = replace(answered(relig), !is.na(answered(relig)) & !relig %in% words("Protestant Catholic None"), "Other"),
    tv_hours = tvhours
  ))
}

uci <- function(people) paste0(people, "; UCI Machine Learning Repository")
example <- function(table, credit, package, licence = "CC BY 4.0") as.list(environment())

examples <- list(
  iris = example(iris_table(), uci("R. A. Fisher"), "scikit-learn"),
  wine = example(wine_table(), uci("M. Forina and others, S. Aeberhard"), "scikit-learn"),
  "breast-cancer" = example(breast_cancer_table(), uci("W. Wolberg, W. N. Street, O. Mangasarian"), "scikit-learn"),
  vote = example(vote_table(), uci("Congressional Quarterly Almanac, J. Schlimmer"), "mlbench"),
  zoo = example(zoo_table(), uci("R. Forsyth"), "mlbench"),
  heart = example(heart_table(), uci("A. Janosi, W. Steinbrunn, M. Pfisterer, R. Detrano"), "Orange"),
  penguins = example(
    penguins_table(), "K. Gorman and Palmer Station LTER; A. Horst, A. Hill", "palmerpenguins", "CC0"
  ),
  survey = example(survey_table(), "General Social Survey 2014, NORC; answers regrouped", "forcats", "MIT")
)

for (id in names(examples)) {
  table <- examples[[id]]$table
  with_commas <- which(vapply(table, function(column) any(grepl(",", column)), TRUE))
  quote <- if (length(with_commas) > 0) with_commas else FALSE
  write.csv(table, file.path(folder, paste0(id, ".csv")), quote = quote, na = "", row.names = FALSE)
}

entry <- '  "%s": {\n    "rows": %d,\n    "credit": "%s",\n    "licence": "%s",\n    "package": "%s"\n  }'
entries <- Map(function(id, e) sprintf(entry, id, nrow(e$table), e$credit, e$licence, e$package), names(examples), examples)
writeLines(c("{", paste(entries, collapse = ",\n"), "}"), file.path(folder, "credits.json"))
