"""The parallel-text methods, scored on the English nouns of SemEval-2013 task 12.

Its English, French and Spanish sentences translate each other. NTREX adds more lines to learn from.
"""

import time
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from itertools import combinations
from pathlib import Path

import pandas as pd

from benchmarks.data import extract_dataset
from wikisense.corpora.dataset import open_dataset
from wikisense.corpora.readers import read_corpus
from wikisense.features.knowledge.graph import normalize_headword
from wikisense.features.knowledge.wordnet_files import find_wordnet
from wikisense.runtime.names import WIKIPEDIA
from wikisense.training.projection import diab_resnik, ide, inventories
from wikisense.training.projection.methods import DEFAULT_MIN_COUNT
from wikisense.training.projection.parallel_text import (
    Noun,
    TaggedWord,
    Texts,
    find_nouns,
    read_texts,
)
from wikisense.training.projection.project import tag_by_bilingual_em

NTREX = {"en": "src.eng", "fr": "ref.fra", "es": "ref.spa"}
FIRST_SENSES = {"wordnet": "semcor.first-sense.key", "wikipedia": "wikipedia.fs.en.key"}

type Key = Mapping[tuple[str, int, int], set[str]]  # the senses of each sentence's spans


def measure() -> Iterator[tuple[str, pd.DataFrame]]:
    texts = _read_parallel_texts()
    start = time.process_time()
    nouns = find_nouns(texts, "en")
    cost = {"lines": len(texts["en"]), "nouns": len(nouns), "CPU s": time.process_time() - start}
    yield "Tagging and aligning English with French and Spanish", pd.DataFrame([cost])
    yield "Senses from an inventory", pd.DataFrame(_evaluate_inventory_methods(texts, nouns))
    yield "Ide: pairs of uses of one word", pd.DataFrame([_evaluate_ide(texts, nouns)])


def _evaluate_inventory_methods(texts: Texts, nouns: list[Noun]) -> Iterator[dict[str, object]]:
    en, fr = (open_dataset(None, WIKIPEDIA, lang, None) for lang in ("en", "fr"))
    senses = {
        "wordnet": inventories.load_wordnet_senses(find_wordnet()),
        "wikipedia": inventories.load_wikipedia_senses(en, {noun.word.lemma for noun in nouns}),
    }
    in_french = [
        Noun(word, {k: v for k, v in translations.items() if k == "fr"})
        for word, translations in nouns
    ]
    methods: dict[tuple[str, str], Callable[[], Iterable[TaggedWord]]] = {
        ("diab-resnik", "wordnet"): lambda: diab_resnik.tag_by_target_sets(
            nouns, senses["wordnet"], None
        ),
        ("diab-resnik", "wikipedia"): lambda: diab_resnik.tag_by_target_sets(
            nouns, senses["wikipedia"], None
        ),
        ("khapra", "wikipedia"): lambda: tag_by_bilingual_em(
            in_french, texts, en, fr, comparable=False
        ),
        ("khapra --comparable", "wikipedia"): lambda: tag_by_bilingual_em(
            nouns, texts, en, fr, comparable=True
        ),
    }
    for (method, inventory), tag in methods.items():
        start = time.process_time()
        tagged = list(tag())
        seconds = time.process_time() - start
        scores = _compute_scores(texts, tagged, inventory, senses[inventory])
        yield {"method": method, "inventory": inventory, **scores, "CPU s": seconds}


def _compute_scores(
    texts: Texts,
    tagged: list[TaggedWord],
    inventory: str,
    get_senses: Callable[[str], Collection[str]],
) -> dict[str, float]:
    """The baselines are scored on the nouns that the method answered."""
    gold = _read_key(f"gold/{inventory}/{inventory}.en.key")
    first = _read_key(f"baselines/{inventory}/{FIRST_SENSES[inventory]}")
    answers = pd.DataFrame(
        {
            "precision": normalize_headword(sense) in gold[span],
            "first sense": not gold[span].isdisjoint(first.get(span, ())),
            "random": sum(normalize_headword(s) in gold[span] for s in choices) / len(choices),
        }
        for (line, start, end, lemma), sense in tagged
        if (span := (texts["en"][line], start, end)) in gold and (choices := get_senses(lemma))
    )
    fractions = {
        "coverage": len(answers) / len(gold),
        "recall": answers["precision"].sum() / len(gold),
    }
    percentages = {
        name: 100 * fraction for name, fraction in (fractions | dict(answers.mean())).items()
    }
    return {"tagged": len(tagged), **percentages}


def _evaluate_ide(texts: Texts, nouns: list[Noun]) -> dict[str, float]:
    """Measure how often the method and WordNet's key agree on whether two uses share a sense."""
    start = time.process_time()
    tagged = list(ide.tag_by_translations(nouns, ["fr", "es"], DEFAULT_MIN_COUNT))
    seconds = time.process_time() - start
    gold, uses = _read_key("gold/wordnet/wordnet.en.key"), defaultdict(list)
    for (line, first, end, lemma), sense in tagged:
        if senses := gold.get((texts["en"][line], first, end)):
            uses[lemma].append((sense, senses))
    pairs = pd.DataFrame(
        {"predicted": a == b, "gold": not gold_a.isdisjoint(gold_b)}
        for lemma_uses in uses.values()
        for (a, gold_a), (b, gold_b) in combinations(lemma_uses, 2)
    )
    joined, same = pairs["predicted"].mean(), pairs["gold"].mean()
    return {
        "tagged": len(tagged),
        "coverage": 100 * sum(map(len, uses.values())) / len(gold),
        "pairs": len(pairs),
        "agreement": 100 * (pairs["predicted"] == pairs["gold"]).mean(),
        "one sense": 100 * same,
        "random": 100 * (joined * same + (1 - joined) * (1 - same)),
        "same, if joined": 100 * pairs["gold"][pairs["predicted"]].mean(),
        "same, if split": 100 * pairs["gold"][~pairs["predicted"]].mean(),
        "CPU s": seconds,
    }


def _read_parallel_texts() -> Texts:
    sentences = {
        lang: {
            example.example_id.rpartition(".")[0]: example.text
            for example in read_corpus(
                "raganato",
                _get_data_path(lang),
                key=_get_keys_directory() / f"gold/babelnet/babelnet.{lang}.key",
            )
        }
        for lang in NTREX
    }
    shared = sorted(set.intersection(*map(set, sentences.values())))
    directory = extract_dataset("parallel") / "ntrex-128"
    files = {lang: directory / f"newstest2019-{name}.txt" for lang, name in NTREX.items()}
    ntrex_texts = read_texts(files, "utf-8", aligned=True)
    return {
        lang: [*(sentences[lang][name] for name in shared), *ntrex_texts[lang]] for lang in NTREX
    }


def _read_key(name: str) -> Key:
    return {
        (example.text, example.char_start, example.char_end): set(
            map(normalize_headword, example.senses)
        )
        for example in read_corpus(
            "raganato", _get_data_path("en"), key=_get_keys_directory() / name
        )
    }


def _get_data_path(lang: str) -> Path:
    return extract_dataset("semeval2013-task12") / f"data/multilingual-all-words.{lang}.xml"


def _get_keys_directory() -> Path:
    return extract_dataset("semeval2013-task12") / "keys"
