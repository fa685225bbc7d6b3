"""The senses that the parallel-text methods choose among."""

import math
from collections import defaultdict
from collections.abc import Callable, Collection, Hashable
from functools import cache

import numpy as np

from wikisense.corpora.dataset import DatasetSpec
from wikisense.features.extractors.knowledge import WIKIPEDIA, KnowledgeExtractor
from wikisense.features.knowledge.graph import UNKNOWN, KnowledgeGraph, Sense, normalize_headword
from wikisense.features.knowledge.wordnet import read_wordnet
from wikisense.features.knowledge.wordnet_files import WordNetFiles
from wikisense.features.store import ensure_extractor, open_extractor
from wikisense.training.projection.diab_resnik import Senses
from wikisense.training.projection.khapra import Dictionary

# A sense with a single link is often an error, or a piped link to another topic.
_CANDIDATES = """
    candidates.lang = %(lang)s and word = any(%(words)s) and link_count > 1
    and dropped_because is distinct from 'disambiguation page'
"""
_SENSES = f"select word, sense from senses.candidates where {_CANDIDATES} order by 1, 2"
_LINKED_SENSES = f"""
    select word, sense, to_sense from senses.candidates join senses.counterparts using (lang, sense)
    where {_CANDIDATES} and to_lang = %(to_lang)s order by 1, 2
"""


def load_wordnet_senses(files: WordNetFiles) -> Callable[[str], Senses]:
    wordnet = read_wordnet(files.directory)
    return build_class_lookup(wordnet, lambda lemma: wordnet.senses(f"{lemma}.n"))


def load_wikipedia_senses(dataset: DatasetSpec, words: Collection[str]) -> Callable[[str], Senses]:
    extractor = open_extractor(ensure_extractor(dataset, WIKIPEDIA, None))
    assert isinstance(extractor, KnowledgeExtractor)
    senses: dict[str, list[Sense]] = defaultdict(list)
    with dataset.db.connect() as connection:
        for word, title in connection.execute(_SENSES, {"lang": dataset.lang, "words": [*words]}):
            matches = [
                s for s in extractor.knowledge.senses(normalize_headword(title)) if s.name == title
            ]
            senses[word] += matches or [Sense(title, UNKNOWN, 0)]
    return build_class_lookup(extractor.knowledge, senses.__getitem__)


def build_class_lookup(
    knowledge: KnowledgeGraph, get_senses: Callable[[str], list[Sense]]
) -> Callable[[str], Senses]:
    """Return a lookup of each sense's classes: its concept, related concepts and categories.

    Wikipedia has no taxonomy, so these replace hypernyms. A class with fewer concepts has a higher
    information content.
    """
    relations, categories = knowledge.relations, knowledge.categories
    category_sizes = np.bincount(categories.items)

    def compute_information_content(size: int) -> float:
        return math.log(knowledge.concept_count / size)

    def get_classes(concept: int) -> dict[Hashable, float]:
        if concept == UNKNOWN:
            return {}
        contents: dict[Hashable, float] = {("is", concept): compute_information_content(1)}
        for other in [concept, *relations.get_row(concept).tolist()]:
            contents["near", other] = compute_information_content(1 + len(relations.get_row(other)))
        for category in categories.get_row(concept).tolist():
            contents["in", category] = compute_information_content(category_sizes[category])
        return contents

    return cache(
        lambda lemma: {sense.name: get_classes(sense.concept) for sense in get_senses(lemma)}
    )


def read_linked_dictionaries(
    source: DatasetSpec,
    source_words: Collection[str],
    target: DatasetSpec,
    target_words: Collection[str],
) -> tuple[Dictionary, Dictionary]:
    """Return both wikis' senses that have a language link, named by their titles in `source`."""
    source_senses: dict[str, list[str]] = defaultdict(list)
    target_senses: dict[str, list[str]] = defaultdict(list)
    with source.db.connect() as connection:
        parameters = {"lang": source.lang, "words": [*source_words], "to_lang": target.lang}
        for word, sense, _ in connection.execute(_LINKED_SENSES, parameters):
            source_senses[word].append(sense)
        parameters = {"lang": target.lang, "words": [*target_words], "to_lang": source.lang}
        for word, _, sense in connection.execute(_LINKED_SENSES, parameters):
            if sense not in target_senses[word]:
                target_senses[word].append(sense)
    return dict(source_senses), dict(target_senses)
