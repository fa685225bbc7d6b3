"""pywsd's side of `benchmarks.lesk_speed`, which runs this with pywsd's own Python.

It reads [sentence, lemma, part of speech] triples, and prints the sense keys of each answer, with
the CPU time of loading and of answering.
"""

import json
import sys
import time

start = time.process_time()
from pywsd.lesk import adapted_lesk  # noqa: E402

loading = time.process_time() - start
instances = json.load(sys.stdin)
start = time.process_time()
synsets = [adapted_lesk(sentence, lemma, pos) for sentence, lemma, pos in instances]
answering = time.process_time() - start

keys = [[lemma.key() for lemma in synset.lemmas()] if synset else [] for synset in synsets]
json.dump({"loading": loading, "answering": answering, "keys": keys}, sys.stdout)
