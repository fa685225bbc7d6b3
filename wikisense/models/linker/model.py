"""A trained linker: a knowledge base, a ranker and the weights of the abstention model."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

import numpy as np

from wikisense.features.linker.knowledge_base import KnowledgeBase
from wikisense.features.linker.probes import PROBES_SCHEMA, verify_probes
from wikisense.features.linker.ranking_features import RankingFeatures
from wikisense.features.linker.tables import Array, ListColumn
from wikisense.models.calibration import compute_sigmoid
from wikisense.models.format.artifact import ModelArtifact
from wikisense.models.linker.abstention import WEIGHTS
from wikisense.models.linker.ranker import RANKER_SCHEMA, Ranker
from wikisense.runtime.schema import validate_state

RANKER = "ranker"
PROBES = "probes"


@dataclass(frozen=True)
class RankedCandidates:
    """Each mention's entities by descending probability, with an element per entity below."""

    by_mention: ListColumn
    probabilities: Array
    # Rows of the `RankingFeatures`.
    rows: Array


def rank_candidates(ranker: Ranker, ranking: RankingFeatures) -> RankedCandidates:
    """A mention's probabilities sum to at most 1. The remainder is for no candidate at all."""
    by_mention, mention_rows = ranking.by_mention, ranking.by_mention.rows
    probabilities = compute_sigmoid(ranker.predict_log_odds(ranking.features).astype(np.float64))
    probabilities /= np.bincount(mention_rows, probabilities).clip(min=1)[mention_rows]
    order = np.lexsort([-probabilities, mention_rows])
    entities = ListColumn(by_mention.offsets, by_mention.values[order])
    return RankedCandidates(entities, probabilities[order], order)


@dataclass(frozen=True)
class LinkerModel:
    kb: KnowledgeBase
    ranker: Ranker
    abstention_weights: Mapping[str, float]

    @classmethod
    def open(cls, artifact: ModelArtifact) -> Self:
        weights = artifact.manifest.abstention_weights
        with artifact.validate():
            validate_state(weights, dict.fromkeys(WEIGHTS, float), "abstention_weights")
            ranker = Ranker.from_state(artifact.read_component(RANKER, RANKER_SCHEMA))
            kb = KnowledgeBase.open(artifact.read_component)
        verify_probes(kb.vocabulary, artifact.read_component(PROBES, PROBES_SCHEMA))
        return cls(kb, ranker, weights)
