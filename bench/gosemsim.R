# Scores sets with GOSemSim, and compares its similarities with ours. 'bench/run coherence' writes its input and calls it.
suppressMessages(library(GOSemSim))
folder <- commandArgs(TRUE)[1]
table <- function(name) read.delim(file.path(folder, name), quote = "")
links <- table("links.tsv")
terms <- table("terms.tsv")
pairs <- table("pairs.tsv")

# Our ontology takes the place of the package's own, whose misspelt relations would all weigh 0.7.
GOSemSim:::.initial()
assign("gotbl", links, envir = .GOSemSimEnv)
theirs <- rep(NA, nrow(pairs))
seconds <- 0
for (rows in split(seq_len(nrow(pairs)), paste(pairs$domain, pairs$set))) {
    domain <- pairs$domain[rows[1]]
    data <- new("GOSemSimDATA", ont = domain, geneAnno = terms[terms$ONTOLOGY == domain, ])
    genes <- unique(c(pairs$a[rows], pairs$b[rows]))
    seconds <- seconds + system.time(gcFirst = FALSE, scores <- mgeneSim(genes, data, drop = NULL, verbose = FALSE))[3]
    theirs[rows] <- scores[cbind(pairs$a[rows], pairs$b[rows])]
}

# The rules coincide where the first path to each ancestor is the best, and neither protein has a single term.
first_is_best <- function(term, domain) {
    values <- GOSemSim:::getSV(term, domain, links)
    above <- links[links$go_id %in% names(values), ]
    all(values[above$parent] >= ifelse(above$relationship == "is_a", 0.8, 0.6) * values[above$go_id] - 1e-9)
}
used <- terms[terms$GENE %in% c(pairs$a, pairs$b), ]
plain <- tapply(mapply(first_is_best, used$GO, used$ONTOLOGY), paste(used$ONTOLOGY, used$GENE), function(x) all(x) && length(x) > 1)
same <- plain[paste(pairs$domain, pairs$a)] & plain[paste(pairs$domain, pairs$b)]
gap <- abs(theirs - pairs$similarity)
cat(sprintf("GOSemSim %s: %.1f s\n", packageVersion("GOSemSim"), seconds))
cat(sprintf("%d pairs where the rules coincide differ by at most %.4f; all %d, by %.4f on average\n", sum(same), max(gap[same]), length(gap), mean(gap)))
