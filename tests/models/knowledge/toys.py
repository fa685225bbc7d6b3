"""Small knowledge graphs whose results can be computed by hand."""

import numpy as np

from wikisense.features.extractor import Occurrence
from wikisense.features.knowledge.builder import KnowledgeBuilder
from wikisense.features.matrices import FeatureBatch, FeatureMatrix
from wikisense.features.registry import restore_extractor
from wikisense.models.registry import find_system
from wikisense.nlp.tokens import tokenize
from wikisense.runtime.serialization import deserialize, serialize

EXTRACTOR = "knowledge:wordnet"


def build_graph(words, edges="", glosses=None, categories=None, frequencies=None):
    """`words` maps each word to space-separated concepts. `edges` has the form "a-b b-c"."""
    builder = KnowledgeBuilder("en")
    for word, concepts in words.items():
        for concept in concepts.split():
            builder.add_sense(f"{word}.n", concept, concept, (frequencies or {}).get(concept, 1))
            builder.add_meaning(word, concept)
    for edge in edges.split():
        builder.add_relation(*edge.split("-"))
    for concept, gloss in (glosses or {}).items():
        builder.add_gloss(concept, gloss)
    for concept, category in (categories or {}).items():
        builder.add_category(concept, category)
    return builder.build()


def get_concept_ids(knowledge, word):
    return np.array([sense.concept for sense in knowledge.senses(f"{word}.n")])


def get_phrase_ids(knowledge, words):
    return np.array([knowledge.phrases.index(word) for word in words], int)


def make_occurrence(marked, document=None):
    """The word is in brackets."""
    text = marked.replace("[", "").replace("]", "")
    span = marked.index("["), marked.index("]") - 1
    return Occurrence(tokenize(text, "en"), *span, document or text)


def build_extractor(knowledge):
    tools = {"revision": 1, "language": "en", "stemmer": "snowball", "source": "wordnet"}
    state = {"tools": tools, "knowledge": knowledge.get_state(), "data_version": None}
    return restore_extractor(EXTRACTOR, deserialize(serialize(state)), None)


def predict_probabilities(knowledge, name, *texts, document=None, **settings):
    """Return each sense's probability in each text, using a deserialized extractor."""
    knowledge_extractor, occurrences = (
        build_extractor(knowledge),
        [make_occurrence(text, document) for text in texts],
    )
    word = occurrences[0].paragraph.text[occurrences[0].start : occurrences[0].end]
    table = FeatureMatrix.from_vectors(knowledge_extractor.extract(occurrences))
    X = FeatureBatch(word, len(texts), {EXTRACTOR: table}, {EXTRACTOR: knowledge_extractor})
    system = find_system(name).with_settings({"source": "wordnet", **settings}).fit_wordnet(X)
    return [dict(zip(system.classes_, row, strict=True)) for row in system.predict_proba(X)]
