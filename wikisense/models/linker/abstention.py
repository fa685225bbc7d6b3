"""The probability that the linker's answer for a detected span is correct.

The ranker learns from links, so its probability assumes that an editor would link the span. Most
spans in plain text are not of that kind: verbs, parts of names, or senses that have no article.
A logistic model corrects for that. `benchmarks/linker/fit_abstention.py` fits its weights.
"""

from collections.abc import Mapping

import numpy as np

from wikisense.features.linker.tables import Array
from wikisense.models.calibration import compute_sigmoid

WEIGHTS = {
    "bias": -0.09,
    "ranker_log_odds": 0.15,
    "is_word": -0.45,
    "is_name_fragment": -1.37,
    "starts_with_function_word": -1.41,
    "is_primary_topic": 0.83,
    "other_mentions": 1.17,
    "unmatched_title_weight": -0.61,
    "word_is_inflected": 0.33,
    "link_probability": 0.26,
    "name_log_odds": 0.19,
    "link_count": 0.15,
    "form_given_entity": -0.79,
    "word_entity_lowercase_fraction": 1.26,
    "word_left_link_rate": 0.29,
    "word_right_link_rate": 0.23,
    "context_cosine": 2.68,
}


def compute_abstention_features(
    best: Mapping[str, Array], probabilities: Array, is_name_fragment: Array
) -> dict[str, Array]:
    """`best` has the ranking features of each span's best candidate."""
    is_name = 1 - best["is_lower"] - best["is_initial"] * best["form_lowercase_fraction"]
    is_primary_topic = np.maximum.reduce(
        [best[f"is_{of}{source}"] for of in ("", "lemma_") for source in ("title", "redirect")]
    )
    is_word = (1 - is_name) * (best["token_count"] == 0)
    probabilities = probabilities.clip(0.01, 0.99)
    log_odds = np.log(probabilities / (1 - probabilities))
    return {
        "bias": np.ones(len(probabilities)),
        "ranker_log_odds": log_odds,
        "is_word": is_word,
        "is_name_fragment": is_name_fragment,
        "starts_with_function_word": best["is_first_word_function_word"],
        "is_primary_topic": is_primary_topic,
        "other_mentions": best["other_mentions"],
        "unmatched_title_weight": best["title_extra_weight"] - best["document_title_weight"],
        "word_is_inflected": is_word * best["is_inflected"],
        # A surname is rarely linked on its own, but is no less a mention.
        "link_probability": np.maximum(best["link_probability"], -12 + 9 * is_name),
        "name_log_odds": is_name * log_odds,
        "link_count": np.minimum(np.maximum(best["form_links"], best["lemma_links"]), 4),
        "form_given_entity": np.maximum(best["form_given_entity"], best["lemma_given_entity"]),
        "word_entity_lowercase_fraction": (1 - is_name) * best["entity_lowercase_fraction"],
        "word_left_link_rate": is_word * (best["left_link_rate"] + 3.5),
        "word_right_link_rate": is_word * (best["right_link_rate"] + 3.5),
        "context_cosine": best["paragraph_context_cosine"],
    }


def predict_confidence(features: Mapping[str, Array], weights: Mapping[str, float]) -> Array:
    return compute_sigmoid(np.sum([weight * features[name] for name, weight in weights.items()], 0))
