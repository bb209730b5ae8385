# R's side of each task. Arguments: the task, the file, k and the number of seeds. Prints one result as JSON.
library(cluster)

arguments <- commandArgs(trailingOnly = TRUE)
rows <- read.csv(arguments[2], na.strings = "", stringsAsFactors = TRUE)
rows <- rows[, -ncol(rows)]
k <- as.integer(arguments[3])

tasks <- list(
  gower = function() pam(daisy(rows, metric = "gower"), k, variant = "faster", keep.diss = FALSE),
  pam = function() pam(rows, k, keep.diss = FALSE, keep.data = FALSE)
)

runs <- sapply(seq_len(as.integer(arguments[4])), function(seed) {
  set.seed(seed)
  seconds <- system.time(fit <- tasks[[arguments[1]]]())[["elapsed"]]
  c(seconds, fit$objective[["swap"]] * nrow(rows))
})

memory <- gc()
listed <- function(numbers) paste(sprintf("%.17g", numbers), collapse = ",")
cat(sprintf(
  '{"seconds":[%s],"values":[%s],"megabytes":%f,"versions":["R %s","cluster %s"]}\n',
  listed(runs[1, ]), listed(runs[2, ]), sum(memory[, ncol(memory)]), getRversion(), packageVersion("cluster")
))
