"""Navigli and Lapata's graph connectivity."""

from dataclasses import dataclass
from typing import Annotated

import numpy as np
from annotated_types import Interval

from wikisense.features.matrices import FeatureBatch, Floats
from wikisense.models.knowledge.base import Count, KnowledgeBased, get_knowledge_features
from wikisense.models.knowledge.measures import Measure, score_senses
from wikisense.models.knowledge.sense_graph import build_sense_graph
from wikisense.runtime.extras import require_extra


@dataclass
class Connectivity(KnowledgeBased):
    """Chooses the sense that is best connected to the senses of the context words."""

    measure: Measure = "key-player"
    max_path: Annotated[int, Interval(ge=1, le=6)] = 2
    context_words: Count = 10

    def require_extras(self) -> None:
        require_extra("classic", "igraph")

    def _score_senses(self, X: FeatureBatch) -> Floats:
        self.require_extras()
        extractor, table = get_knowledge_features(X)
        graphs = (
            build_sense_graph(extractor.knowledge, self.concepts_, phrases, self.max_path)
            for phrases in extractor.get_phrases(table)
            .select_nearest(self.context_words)
            .split_by_context()
        )
        return np.array([score_senses(graph, self.measure) for graph in graphs], float)


SYSTEMS = {"connectivity": Connectivity()}
