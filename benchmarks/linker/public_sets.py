"""Accuracy on the public linking sets, beside the prior. Their README credits the annotators."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from benchmarks.data import SHARED
from wikisense import Linker, Mention
from wikisense.db.database import Database
from wikisense.inference.annotator import Annotator
from wikisense.inference.linker_stages import make_linker_stages
from wikisense.models.linker.model import LinkerModel
from wikisense.models.linker.ranker import Ranker

DIRECTORY = SHARED / "linking"
TUNING_SETS = ("kore50-en", "semeval2015-en", "tweeki-en")
TEST_SETS = ("semeval2013-en", "semeval2013-fr", "reddit-posts-en")
# Only these mark enough of their words for precision.
EXHAUSTIVE_SETS = ("kore50-en", "semeval2015-en", "semeval2013-en", "semeval2013-fr")

# The lowercased titles of each span of a document.
type Annotations = dict[tuple[int, int], set[str]]


@dataclass(frozen=True)
class LinkingSet:
    texts: list[str]
    gold: list[Annotations]
    redirects: Mapping[str, str]

    def resolve_title(self, title: str) -> str:
        return self.redirects.get(title.lower(), title.lower())


def read_redirects(db: Database, lang: str) -> dict[str, str]:
    """Titles are compared without case, so a redirect must not shadow an article."""
    query = """
        select title, sense from intermediate.int_redirects as redirects
        where lang = %(lang)s and sense <> ''
    """
    with db.connect() as connection:
        rows = connection.execute(query, {"lang": lang})
        redirects = {title.lower(): sense.lower() for title, sense in rows}
    return {title: sense for title, sense in redirects.items() if title != sense}


def read_set(path: Path, redirects: Mapping[str, str]) -> LinkingSet:
    records = [json.loads(line) for line in path.read_text("utf-8").split("\n") if line]
    linking_set = LinkingSet([record.get("text", "") for record in records], [], redirects)
    for record in records:
        annotations: Annotations = {}
        for mention in record["mentions"]:
            titles = annotations.setdefault((mention["start"], mention["end"]), set())
            titles.update(map(linking_set.resolve_title, mention["titles"]))
        linking_set.gold.append(annotations)
    return linking_set


def make_prior_linker(linker: Linker) -> Annotator:
    """Return a linker with the same spans and candidates that always answers the most linked."""
    model = replace(LinkerModel.open(linker.models), ranker=Ranker.from_prior())
    stages = make_linker_stages(model, linker.threshold, 0.0, 1)
    return Annotator(stages, linker.language, default_threshold=linker.threshold)


def compute_f1(answers: Iterable[Annotations], gold: Sequence[Annotations]) -> list[float]:
    """Return precision, recall and F1 in percent, over exact spans."""
    pairs = list(zip(answers, gold, strict=True))
    correct = sum(bool(t & expected.get(s, set())) for a, expected in pairs for s, t in a.items())
    answer_count, gold_count = sum(len(a) for a, _ in pairs), sum(map(len, gold))
    return [
        100 * correct / max(1, answer_count),
        100 * correct / gold_count,
        200 * correct / (answer_count + gold_count),
    ]


def compute_calibration_error(confidences: Sequence[float], is_correct: Sequence[bool]) -> float:
    """Return the expected calibration error, over ten bins of equal width."""
    bins = (np.array(confidences) * 10).astype(int).clip(max=9)
    gaps = np.bincount(bins, np.array(confidences) - np.array(is_correct))
    return float(np.abs(gaps).sum() / len(bins))


def score_given_spans(annotator: Annotator, data: LinkingSet) -> tuple[float, float]:
    """Return the accuracy in percent, and the calibration error of the answers."""
    results = annotator.pipe(data.texts, spans=[list(annotations) for annotations in data.gold])
    answers = [
        (mention.confidence, data.resolve_title(mention.sense) in gold[mention.start, mention.end])
        for mentions, gold in zip(results, data.gold, strict=True)
        for mention in mentions
        if mention.sense
    ]
    confidences, is_correct = zip(*answers, strict=True)
    accuracy = 100 * sum(is_correct) / sum(map(len, data.gold))
    return accuracy, compute_calibration_error(confidences, is_correct)


def score_end_to_end(annotator: Annotator, data: LinkingSet) -> list[float]:
    def annotate(mentions: Iterable[Mention]) -> Annotations:
        return {(m.start, m.end): {data.resolve_title(m.sense)} for m in mentions if m.sense}

    return compute_f1(map(annotate, annotator.pipe(data.texts)), data.gold)


HEADINGS = ["set", "wiki", "system", "spans given", "its ECE", "precision", "recall", "F1"]


def score_sets(
    db: Database, lang: str, names: Iterable[str], variant: str | None = None
) -> Iterator[list[object]]:
    linker, redirects = Linker(lang, variant=variant, db=db), read_redirects(db, lang)
    systems = {"prior": make_prior_linker(linker), f"linker {variant or ''}".strip(): linker}
    for name in names:
        if name.endswith(f"-{linker.language}"):
            data = read_set(DIRECTORY / f"{name}.jsonl", redirects)
            for system, annotator in systems.items():
                end_to_end = score_end_to_end(annotator, data) if name in EXHAUSTIVE_SETS else []
                yield [name, lang, system, *score_given_spans(annotator, data), *end_to_end]


def score_stored_peers() -> Iterator[list[object]]:
    """Score the outputs that the set's authors stored, made from whole Wikipedias."""
    gold = read_set(DIRECTORY / "kore50-en.jsonl", {}).gold
    for path in sorted(DIRECTORY.glob("peers/kore50-en.*.jsonl")):
        scores = compute_f1(read_set(path, {}).gold, gold)
        yield ["kore50-en", "whole", path.name.split(".")[1], "", "", *scores]
