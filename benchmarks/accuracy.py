"""Every accuracy figure of docs/benchmarks.md, each beside its baseline.

    python -m benchmarks.accuracy [--only corpus,lexical,news,unlinked] [--system linear,neural]

It loads the sample corpus into the configured database, which caches the features:
the encoder's take half an hour on a CPU. `unlinked` needs a wiki without some of its articles, and
builds that in a scratch database.
"""

import argparse

import wikisense
from benchmarks import abstention, corpus_accuracy, lexical_samples, news
from benchmarks.data import SHARED
from benchmarks.measure import open_temporary_database
from wikisense.cli.output import print_table
from wikisense.db.database import open_database
from wikisense.runtime.names import parse_names

LANGS = ("en", "fr")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", type=parse_names, default="corpus,lexical,news,unlinked")
    parser.add_argument("--system", type=parse_names, default="linear,neural")
    options = parser.parse_args()
    db = open_database(write=True)
    wikisense.load(SHARED / "corpus", db=db)

    if "corpus" in options.only:
        rows = [row for lang in LANGS for row in corpus_accuracy.score(db, lang, options.system)]
        published = (
            "The thesis's best system, with four languages, has 16.5% fewer errors than mono"
        )
        print_table(corpus_accuracy.HEADINGS, rows, f"The sample corpus. {published}")
    if "lexical" in options.only:
        rows = lexical_samples.evaluate_lexical_samples(db, ["mono", *options.system])
        lexical_samples.print_rows(rows)
    if "news" in options.only:
        for lang in LANGS:
            wikisense.train(lang, systems="mfs,linear", db=db)
        rows = [row for lang in LANGS for row in news.score(db, lang)]
        print_table(news.HEADINGS, rows, "News: SemEval-2013")
    if "unlinked" in options.only:
        with open_temporary_database() as scratch:
            abstention.train_without_held_out(scratch)
            print_table(abstention.HEADINGS, abstention.score(scratch), "Unlinked occurrences")


if __name__ == "__main__":
    main()
