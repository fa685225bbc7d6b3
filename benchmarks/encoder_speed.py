"""How fast the encoder runs in each precision, and how far the precisions' vectors agree.

python -m benchmarks.encoder_speed [--encoder NAME] [--count 300]

It encodes examples of the English wiki in the configured database, on one thread.
"""

import argparse
import time

import numpy as np
import torch

from wikisense.cli.output import print_table
from wikisense.db.database import open_database
from wikisense.encoder.files import find_files, get_default_encoder
from wikisense.encoder.model import Encoder
from wikisense.features.extractor import Occurrence
from wikisense.features.extractors.encoder import extract_window
from wikisense.features.matrices import l2_normalize_rows
from wikisense.nlp.tokens import tokenize

_EXAMPLES = """
    select text, char_start, char_end from senses.examples
    where corpus = 'wikipedia' and lang = 'en' order by content_key limit %s
"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--encoder", default=get_default_encoder())
    parser.add_argument("--count", type=int, default=300)
    options = parser.parse_args()
    with open_database().connect() as connection:
        windows = [
            extract_window(Occurrence(tokenize(text, "en"), start, end, text))
            for text, start, end in connection.execute(_EXAMPLES, [options.count])
        ]
    texts, spans = [text for text, _ in windows], [[span] for _, span in windows]

    torch.set_num_threads(1)
    rows, vectors = [], {}
    for precision in ("float32", "bfloat16"):
        encoder = Encoder(find_files(options.encoder).directory, precision)
        encoder.embed(texts[:1], spans[:1])
        start = time.process_time()
        vectors[precision] = l2_normalize_rows(np.vstack(encoder.embed(texts, spans)))
        rate = len(texts) / (time.process_time() - start)
        cosines = (vectors[precision] * vectors["float32"]).sum(axis=1)
        rows.append([precision, f"{rate:.1f}", f"{cosines.mean():.5f}", f"{cosines.min():.5f}"])
    headings = ["precision", "contexts a CPU second", "mean cosine with float32", "lowest"]
    print_table(headings, rows, options.encoder)


if __name__ == "__main__":
    main()
