"""Print the linker's figures, beside the prior and spaCy's EntityLinker.

    python -m benchmarks.linker [PART ...]

It builds the sample corpus and Simple English in the configured database, unless they are there.
"""

import argparse
import logging
from collections.abc import Iterator

import wikisense
from benchmarks.data import SHARED
from benchmarks.linker import news, public_sets, scale, spacy_peer
from benchmarks.measure import print_rows
from wikisense.db.database import Database, open_database
from wikisense.inventory.wikis import read_loaded_wikis
from wikisense.training.evaluate import read_accuracy
from wikisense.training.linker.runs import LinkerJob

WIKIS = {"en": "corpus/enwiki", "fr": "corpus/frwiki", "simple": "simplewiki"}
SUPPORTED_WIKIS = ("fr", "simple")
PARTS = ("held-out", "sets", "support", "news", "spacy", "speed", "scale")
HELD_OUT_HEADINGS = ["wiki", "support", "links", "prior %", "linker %", "fewer errors %", "ECE"]
ALL_SETS = (*public_sets.TUNING_SETS, *public_sets.TEST_SETS)


def score_held_out(db: Database, lang: str, support: list[str]) -> list[object]:
    run_id = LinkerJob(db, lang, support, None).evaluate(reuse=True)
    [row] = read_accuracy(db, [run_id]).to_dict("records")
    prior, linker_accuracy = 100 * row["mfs_micro_accuracy"], 100 * row["micro_accuracy"]
    reduction = 100 * (linker_accuracy - prior) / (100 - prior)
    return [
        lang,
        *(support or [""]),
        row["example_count"],
        prior,
        linker_accuracy,
        reduction,
        row["calibration_error"],
    ]


def score_public_sets(db: Database) -> Iterator[list[object]]:
    for lang in WIKIS:
        yield from public_sets.score_sets(db, lang, ALL_SETS)
    yield from public_sets.score_stored_peers()


def score_supported_sets(db: Database) -> Iterator[list[object]]:
    for lang in SUPPORTED_WIKIS:
        [run] = wikisense.train(lang, systems="linker", support="en", db=db)
        yield from public_sets.score_sets(db, lang, ALL_SETS, run.variant)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", choices=PARTS)
    parts = parser.parse_args().parts or PARTS
    logging.basicConfig(format="%(message)s")
    logging.getLogger("wikisense").setLevel(logging.INFO)
    if set(parts) != {"scale"}:
        db = open_database(write=True)
        for lang, directory in WIKIS.items():
            if lang not in read_loaded_wikis(db):
                wikisense.load(SHARED / directory, db=db)
        for lang in WIKIS:
            wikisense.train(lang, systems="linker", db=db)
    if "held-out" in parts:
        print_rows(HELD_OUT_HEADINGS, (score_held_out(db, lang, []) for lang in WIKIS))
    if "sets" in parts:
        print_rows(public_sets.HEADINGS, score_public_sets(db))
    if "support" in parts:
        print_rows(
            HELD_OUT_HEADINGS, (score_held_out(db, lang, ["en"]) for lang in SUPPORTED_WIKIS)
        )
        print_rows(public_sets.HEADINGS, score_supported_sets(db))
    if "news" in parts:
        print_rows(news.PRECISION_HEADINGS, news.score_precision(db))
    if "spacy" in parts:
        print_rows(spacy_peer.HEADINGS, (spacy_peer.compare_with_spacy(db, lang) for lang in WIKIS))
    if "speed" in parts:
        print_rows(news.SPEED_HEADINGS, news.time_interfaces(db))
    if "scale" in parts:
        print_rows(scale.HEADINGS, map(scale.measure_scale, (1, 10)))


if __name__ == "__main__":
    main()
