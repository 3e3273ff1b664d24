# A name for each network, and its file.
networks:
  control: control.tsv
  treated: treated.tsv
seeds: [1, 2, 3]

# The rest is optional.
# reference: curated.tsv        # scores every run
# known: curated.tsv            # also: structures, sequences, annotations, ontology, coefficients, ids
# options: --min-score 0.8      # anything else for predict
# evaluate_options: --min-score 0.8
# pcipg: /opt/pcipg/bin/pcipg   # if it is not on the PATH
# results: results
# threads: 2
# mem_mb: 4000
# shared_folder: false         # where jobs share no file system, as on Kubernetes
