"""Yarowsky's category model."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar, Self

import numpy as np

from wikisense.features.knowledge.graph import Sense
from wikisense.features.matrices import FeatureBatch, Floats
from wikisense.models.knowledge.base import KnowledgeBased, get_knowledge_features
from wikisense.models.knowledge.overlap import build_term_table
from wikisense.models.system import StateField
from wikisense.runtime.schema import Array
lazy from wikisense.models.knowledge.category_model import get_category_model


@dataclass
class Categories(KnowledgeBased):
    """Chooses the sense whose category's salient words best match the context."""

    state_fields: ClassVar = {
        **KnowledgeBased.state_fields,
        "members": StateField("members_", np.ndarray),
        "salient_terms": StateField(
            "salient_terms_", (Array("i", "terms"), Array("i", "terms"), Array("f", "terms"))
        ),
    }

    # A file of Roget's Thesaurus, whose categories then replace the source's.
    thesaurus: str | None = None

    def _set_senses(
        self, X: FeatureBatch, senses: Sequence[Sense], labels: Mapping[str, str]
    ) -> Self:
        """Keep the salient words of each sense's categories, so that a model needs no thesaurus."""
        super()._set_senses(X, senses, labels)
        if len(self.classes_) > 1:
            thesaurus = Path(self.thesaurus) if self.thesaurus else None
            model = get_category_model(get_knowledge_features(X)[0].knowledge, thesaurus)
            sense_categories = [
                set(model.find_categories(X.word, sense.concept).tolist()) for sense in senses
            ]
            distinctive = sorted(set.union(*sense_categories) - set.intersection(*sense_categories))
            self.members_ = np.array([[c in ids for ids in sense_categories] for c in distinctive])
            self.salient_terms_ = model.weights.gather(np.array(distinctive, int))
        return self

    def _score_senses(self, X: FeatureBatch) -> Floats:
        scores: Floats = np.zeros((len(X), len(self.concepts_)))
        if len(self.members_):
            extractor, table = get_knowledge_features(X)
            terms = extractor.get_terms(table)
            category_scores = terms.sum_by_context(
                build_term_table(self.salient_terms_, len(self.members_), terms)
            )
            scores = (category_scores[:, :, None] * self.members_).max(axis=1)
        return scores


SYSTEMS = {"categories": Categories()}
