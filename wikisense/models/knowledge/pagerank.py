"""PageRank on a knowledge graph, with or without sense frequencies and gloss overlap."""

from dataclasses import dataclass
from typing import Annotated

import numpy as np
from annotated_types import Interval

from wikisense.features.knowledge.graph import ContextTerms, KnowledgeGraph
from wikisense.features.matrices import FeatureBatch, Floats
from wikisense.models.knowledge.base import KnowledgeBased, get_knowledge_features
from wikisense.models.knowledge.overlap import compute_extended_overlap
from wikisense.models.knowledge.sense_graph import build_sense_graph
from wikisense.models.knowledge.walks import compute_lifts
from wikisense.models.system import softmax
from wikisense.runtime.extras import require_extra

# Exponents of the factors of a sense's score.
PRIOR_WEIGHT = 0.65
WALK_WEIGHT = 0.3
LESK_WEIGHT = 0.2


@dataclass
class PageRank(KnowledgeBased):
    """Ranks senses by random walks from the context words, and by their frequency."""

    personalised: bool = True
    frequency: bool = True
    lesk: bool = False
    damping: Annotated[float, Interval(gt=0, le=0.99)] = 0.85
    tolerance: Annotated[float, Interval(ge=1e-12, le=1e-3)] = 5e-6

    def require_extras(self) -> None:
        if not self.personalised:
            require_extra("classic", "igraph")

    def _score_senses(self, X: FeatureBatch) -> Floats:
        extractor, table = get_knowledge_features(X)
        knowledge, concepts = extractor.knowledge, self.concepts_
        walk = self._score_personalised if self.personalised else self._score_unpersonalised
        evidence = walk(knowledge, extractor.get_phrases(table))
        if self.lesk:
            overlap = compute_extended_overlap(
                knowledge, concepts, knowledge.relations, extractor.get_terms(table)
            )
            evidence += LESK_WEIGHT * np.log1p(overlap)

        if self.frequency:
            priors: Floats = self.frequencies_
        else:  # Lift is relative to the stationary distribution, which is proportional to degree.
            priors = 1 + self.personalised * knowledge.degrees[concepts]
        has_evidence = np.ptp(evidence, axis=1, keepdims=True) > 1e-9
        scores: Floats = softmax(evidence + PRIOR_WEIGHT * np.log(priors)) * has_evidence
        return scores

    def _score_personalised(self, knowledge: KnowledgeGraph, phrases: ContextTerms) -> Floats:
        """Sum the log lifts of separate walks from each phrase, so that none dominates."""
        lift_values = compute_lifts(
            knowledge, self.concepts_, phrases.ids, self.damping, self.tolerance
        )
        evidence: Floats = WALK_WEIGHT * phrases.sum_by_context(
            np.log1p(lift_values) * phrases.weights[:, None]
        )
        return evidence

    def _score_unpersonalised(self, knowledge: KnowledgeGraph, phrases: ContextTerms) -> Floats:
        """Rank the graph of the text's own senses, as Mihalcea, Tarau and Figa do."""
        self.require_extras()
        graphs = (
            build_sense_graph(knowledge, self.concepts_, ids, 1)
            for ids in phrases.split_by_context()
        )
        ranks = [g.graph.pagerank(g.words[0], damping=self.damping) for g in graphs]
        log_ranks: Floats = np.log(ranks)
        return log_ranks


SYSTEMS = {"pagerank": PageRank()}
