"""How often the aligner finds an English noun's translation, on gold word alignments.

    python -m benchmarks.alignment

A noun is what en_core_web_sm tags NOUN. It counts if the gold alignment gives it a (sure) link,
and is right if the word found is among its gold links, sure or possible. No answer is a miss.
The baseline answers the word at the same relative position in the translation.
"""

import re
import time
from collections.abc import Iterator
from typing import NamedTuple

from spacy.tokens import Doc

from benchmarks.data import extract_dataset
from wikisense.nlp.tagger import get_pipeline_source, load_pipeline
from wikisense.nlp.translation.alignment import align


class GoldAlignment(NamedTuple):
    source: list[str]
    target: list[str]
    sure: set[tuple[int, int]]
    possible: set[tuple[int, int]]


def _parse_links(text: str, separators: str, index_base: int) -> set[tuple[int, int]]:
    return {
        (int(i) - index_base, int(j) - index_base)
        for i, j in re.findall(rf"(\d+)[{separators}](\d+)", text)
    }


def read_xl_wa(lang: str) -> Iterator[GoldAlignment]:
    for line in (
        (extract_dataset("alignment") / "xl-wa" / lang / "test.tsv").read_text().splitlines()
    ):
        source, target, links = line.split("\t")
        yield GoldAlignment(
            source.split(), target.split(), _parse_links(links, "-", 0), _parse_links(links, "-", 0)
        )


def read_hansards() -> Iterator[GoldAlignment]:
    directory = extract_dataset("alignment") / "hansards"
    pairs, gold = (
        (directory / f"enfr.{end}").read_text().splitlines() for end in ("src-tgt", "gold")
    )
    for pair, links in zip(pairs, gold, strict=True):
        source, target = pair.split("|||")
        yield GoldAlignment(
            source.split(),
            target.split(),
            _parse_links(links, "-", 1),
            _parse_links(links, "-p", 1),
        )


def main() -> None:
    tagger = load_pipeline(get_pipeline_source("en_core_web_sm"))
    align([(["warm"], ["chaud"])])
    print("set\tnouns\tright\twrong\tunaligned\tsame position\tpairs per CPU second")
    sets = {
        "XL-WA en-es": read_xl_wa("es"),
        "XL-WA en-it": read_xl_wa("it"),
        "Hansards en-fr": read_hansards(),
    }
    for name, lines in sets.items():
        pairs = list(lines)
        start = time.process_time()
        alignments = align([(pair.source, pair.target) for pair in pairs])
        speed = len(pairs) / (time.process_time() - start)
        docs = tagger.pipe(Doc(tagger.vocab, words=pair.source) for pair in pairs)
        outcomes = []
        for pair, links, doc in zip(pairs, alignments, docs, strict=True):
            for i in {i for i, _ in pair.sure if doc[i].pos_ == "NOUN"}:
                baseline_index = int((i + 0.5) / len(pair.source) * len(pair.target))
                is_correct, is_unaligned = (i, links[i]) in pair.possible, links[i] is None
                is_wrong = not is_correct and not is_unaligned
                outcomes.append(
                    (is_correct, is_wrong, is_unaligned, (i, baseline_index) in pair.possible)
                )
        fractions = (f"{sum(column) / len(outcomes):.1%}" for column in zip(*outcomes, strict=True))
        print(name, len(outcomes), *fractions, f"{speed:.0f}", sep="\t")


if __name__ == "__main__":
    main()
