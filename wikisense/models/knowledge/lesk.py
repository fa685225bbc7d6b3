"""Gloss overlap."""

from dataclasses import dataclass

from wikisense.features.matrices import FeatureBatch, Floats
from wikisense.models.knowledge.base import Count, KnowledgeBased, get_knowledge_features
from wikisense.models.knowledge.overlap import compute_extended_overlap, count_shared_terms


@dataclass
class Lesk(KnowledgeBased):
    """Counts the words that the context shares with each sense's gloss."""

    context_words: Count = 50

    def _score_senses(self, X: FeatureBatch) -> Floats:
        extractor, table = get_knowledge_features(X)
        terms = extractor.get_terms(table).select_nearest(self.context_words)
        return count_shared_terms(extractor.knowledge, self.concepts_, terms)


@dataclass
class ExtendedLesk(KnowledgeBased):
    """Weighs the words that the context shares with the glosses of a sense and its relatives."""

    # Whether a concept is also related to what its gloss mentions.
    mentions: bool = True

    def _score_senses(self, X: FeatureBatch) -> Floats:
        extractor, table = get_knowledge_features(X)
        knowledge = extractor.knowledge
        relations = knowledge.graph if self.mentions else knowledge.relations
        return compute_extended_overlap(
            knowledge, self.concepts_, relations, extractor.get_terms(table)
        )


SYSTEMS = {"lesk": Lesk(), "extended-lesk": ExtendedLesk()}
