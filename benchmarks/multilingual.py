"""The multilingual systems beside the monolingual ones, on the same words and folds.

    python -m benchmarks.multilingual en fr --also de,es,it [--words linked] [--parts thesis,rules]

It needs both wikis loaded, and translators. The sample is the 60 words that come first by MD5.
`linked` is the words whose senses all have ten supporting links. Each row is compared with the
monolingual system above it, by the paired test over words of `reports.comparisons`.
"""

import argparse
from collections.abc import Iterator
from typing import Any, NamedTuple, get_args

from wikisense.corpora.dataset import open_dataset
from wikisense.db.database import Database, open_database
from wikisense.models.multilingual.combination import Rule
from wikisense.training.evaluate import run_evaluation
from wikisense.training.system_specs import resolve_systems

SAMPLE_SIZE = 60
MIN_SUPPORT_LINKS = 10
PARTS = ("thesis", "rules", "linear", "neural")

_WORDS = """
    select word, min(support_count) >= %s from senses.support_senses
    where lang = %s and support_lang = %s group by word order by md5(word)
"""
_SCORES = """
    select macro_accuracy, micro_accuracy, training_translation_count, unaligned_count
    from reports.accuracy left join reports.translations using (run_id) where run_id = %s
"""
_COMPARISON = """
    select error_reduction, p_value from reports.comparisons where run_id = %s and other_run_id = %s
"""


class Row(NamedTuple):
    system: str
    support: list[str] | None = None
    settings: dict[str, Any] | None = None


def iter_groups(part: str, support: str, also: list[str]) -> Iterator[list[Row]]:
    """Yield groups of rows. The first row of a group is the baseline of the others."""
    single_support, all_support = [support], [support, *also]
    if part == "thesis":
        trans = [Row("trans", all_support[:count]) for count in range(1, len(all_support) + 1)]
        no_translation = Row("mu", single_support, {"fill_gaps": False})
        yield [Row("mono"), Row("mfs"), *trans, Row("mu", single_support), no_translation]
    elif part == "rules":
        yield [
            Row("mono"),
            *(Row("mu", single_support, {"rule": rule}) for rule in get_args(Rule)[1:]),
        ]
    elif part == "linear":
        base = {"base": "linear"}
        learned = Row("mu", single_support, base | {"rule": "learned"})
        yield [
            Row("linear"),
            Row("trans", single_support, base),
            Row("mu", single_support, base | {"rule": "weighted-sum"}),
            learned,
        ]
    else:
        yield [Row("neural"), Row("neural", single_support)]
        yield [
            Row("neural", None, {"own_per_sense": 5}),
            Row("neural", single_support, {"own_per_sense": 5}),
        ]
        yield [Row("mfs"), Row("neural", single_support, {"own_per_sense": 0})]


def choose_words(db: Database, lang: str, support: str, kind: str) -> list[str]:
    with db.connect() as connection:
        rows = connection.execute(_WORDS, [MIN_SUPPORT_LINKS, lang, support]).fetchall()
    if kind == "linked":
        return sorted(word for word, is_linked in rows if is_linked)
    return sorted(word for word, _ in rows[:SAMPLE_SIZE])


def format_scores(db: Database, run_id: int, baseline_id: int) -> list[str]:
    with db.connect() as connection:
        [(macro, micro, *counts)] = connection.execute(_SCORES, [run_id])
        compared = connection.execute(_COMPARISON, [run_id, baseline_id]).fetchone()
    gain = [f"{compared[0]:.1%}", f"{compared[1]:.3f}"] if compared else ["", ""]
    return [f"{macro:.1%}", f"{micro:.1%}", *gain, *(str(count or 0) for count in counts)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lang")
    parser.add_argument("support")
    parser.add_argument("--also", default="", help="more languages for trans")
    parser.add_argument("--words", choices=["sample", "linked"], default="sample")
    parser.add_argument("--parts", default=",".join(PARTS))
    options = parser.parse_args()
    db = open_database()
    words = choose_words(db, options.lang, options.support, options.words)
    dataset = open_dataset(db, "wikipedia", options.lang, words)
    print(f"{len(words)} words")
    print("system\tmacro\tmicro\tfewer errors\tp\ttranslations to train\tnot aligned")
    for part in options.parts.split(","):
        for rows in iter_groups(
            part, options.support, options.also.split(",") if options.also else []
        ):
            run_ids = []
            for system, support, settings in rows:
                spec = resolve_systems(system, settings, support)[0].resolve_params(dataset)
                run_ids.append(run_evaluation(dataset, spec, 1, reuse=True))
                scores = format_scores(db, run_ids[-1], run_ids[0])
                print(f"{system} {spec.variant}", *scores, sep="\t", flush=True)


if __name__ == "__main__":
    main()
