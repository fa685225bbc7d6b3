"""The words near a mention that are most typical of an entity's contexts."""

import numpy as np

from wikisense.features.linker.knowledge_base import KnowledgeBase
from wikisense.features.linker.tables import Array, ListColumn
from wikisense.features.linker.token_batch import Spans, TokenBatch
from wikisense.features.linker.vocabulary import NO_TERM, make_term_matrix

MAX_WORDS = 5
_MAX_DISTANCE = 60  # in tokens
_MIN_WEIGHT = 0.15


def find_evidence(
    kb: KnowledgeBase, batch: TokenBatch, spans: Spans, entities: Array
) -> list[dict[str, float]]:
    """Return each span's strongest context words.

    A word's weight is its tf-idf weight in the entity's contexts, plus the cosine of their LSA
    vectors: its term in the ranker's overlap and cosine features.
    """
    keys, rows = np.unique(entities, return_inverse=True)
    stored = kb.entities.look_up(keys, ["terms"]).lists["terms"]
    matrix = make_term_matrix(
        ListColumn(stored.offsets, stored.values["term"]), stored.values["weight"]
    )
    entity_vectors, word_vectors = kb.vocabulary.embed(matrix), kb.vocabulary.vectors
    surfaces = [surface for tokens in batch.paragraph_tokens for surface in tokens.surfaces]
    evidence = []
    for first, last, row in zip(spans.firsts, spans.lasts, rows, strict=True):
        tokens = np.arange(max(0, first - _MAX_DISTANCE), min(len(batch), last + _MAX_DISTANCE))
        tokens = tokens[batch.documents[tokens] == batch.documents[first]]
        tokens = tokens[~np.isin(batch.terms[tokens], [NO_TERM, *batch.terms[first:last]])]
        terms, first_uses = np.unique(batch.terms[tokens], return_index=True)
        entity_terms = stored.values[stored.offsets[row] : stored.offsets[row + 1]]
        weights = (terms[:, None] == entity_terms["term"]) @ entity_terms["weight"].astype(float)
        has_vector = terms < len(word_vectors)
        weights[has_vector] += word_vectors[terms[has_vector]] @ entity_vectors[row]
        evidence.append(
            {
                surfaces[tokens[first_uses[index]]]: round(float(weights[index]), 2)
                for index in np.argsort(-weights, kind="stable")[:MAX_WORDS]
                if weights[index] >= _MIN_WEIGHT
            }
        )
    return evidence
