"""The probability that a prediction is correct in running text, where a word often has none of
its known senses.

Each word's abstention model is fitted on the wiki alone, and turns a prediction into features.
One logistic model, shared by all words and languages, combines them.
"""

import math
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from wikisense.features.extractor import ExampleType, Occurrence
from wikisense.features.extractors.topics import VIEWS
from wikisense.features.matrices import FeatureBatch, Floats, Hashes
from wikisense.models.system import Prediction
from wikisense.nlp.tokens import Tokens
from wikisense.runtime.names import WIKIPEDIA
from wikisense.runtime.schema import Array, MapOf, validate_state
from wikisense.runtime.serialization import State

EXTRACTOR = "topics"
ROLES = frozenset(
    {ExampleType.EXAMPLE, ExampleType.RELATED, ExampleType.DROPPED, ExampleType.UNLINKED}
)
# The targets that are predicted from the word's neighbours.
USAGE_FEATURES = ("used_as_link", "used_as_verb", "used_as_function_word")
# The cosine similarity to the sense's centroid, in each part of the topic vector.
SIMILARITY_FEATURES = ("nearby", "paragraph", "document")
NEIGHBOURS_NORM = 1.5
# Few labelled predictions exceed this probability, so the weights do not apply above it.
MAX_SENSE_PROBABILITY = 0.99
MAX_LOG_ODDS = 700  # math.exp overflows above it
_SENTENCE_OPENERS = frozenset('.!?:"“«(*•-—–')

# Fitted by `python -m benchmarks.abstention --fit`. Manifests store a copy under these keys.
WEIGHTS = {
    "intercept": 0.54,
    "sense_log_odds": 0.6,
    "used_as_link": 1.26,
    "used_as_verb": -0.34,
    "used_as_function_word": -2.39,
    "nearby": 1.84,
    "paragraph": 1.99,
    "document": 0.42,
    "likeness_of_links": -5.89,
    "likeness_of_unlinked": 4.57,
    "has_narrower_title": -1.01,
    "log_link_rate": 0.02,
    "own_article_dropped": -0.28,
    "is_capital": -0.56,
}
_SCHEMA = {
    "neighbours": Array("u", None),
    "use_weights": Array("f", None, len(USAGE_FEATURES)),
    "profiles": Array("f", None, None),
    "of_senses": MapOf(
        dict.fromkeys(("likeness_of_links", "likeness_of_unlinked", "has_narrower_title"), float)
    ),
    "of_forms": MapOf(dict.fromkeys(("log_link_rate", "own_article_dropped"), float)),
}

type Features = dict[str, float]


@dataclass(frozen=True)
class AbstentionModel:
    """Statistics of one word's links and unlinked occurrences."""

    neighbour_ids: Hashes
    # A column for each of USAGE_FEATURES. The last row holds the intercepts.
    usage_weights: Floats
    # The mean topic vector of each sense, in the order of `sense_features`.
    centroids: Floats
    sense_features: dict[str, Features]
    form_features: dict[str, Features]

    def extract_features(
        self, X: FeatureBatch, occurrences: Sequence[Occurrence], predictions: Sequence[Prediction]
    ) -> list[Features | None]:
        """Return the input of `predict_confidence` for each prediction, or None if it is empty."""
        table = X[EXTRACTOR]
        usages = table.local.dot(
            self.neighbour_ids, self.usage_weights[:-1], length=NEIGHBOURS_NORM
        )
        indices = {sense: index for index, sense in enumerate(self.sense_features)}
        centroids = self.centroids[[indices.get(sense or "", 0) for sense, _ in predictions]]
        similarities = (table.vectors * centroids).reshape(len(X), len(VIEWS), -1).sum(axis=2)
        rows = np.hstack([(usages + self.usage_weights[-1]).clip(0, 1), similarities]).tolist()

        features: list[Features | None] = []
        for (tokens, start, end, _), (sense, probability), row in zip(
            occurrences, predictions, rows, strict=True
        ):
            if not probability or sense is None:
                features.append(None)
                continue
            first, last = tokens.get_token_span(start, end)
            probability = min(probability, MAX_SENSE_PROBABILITY)
            features.append(
                {
                    "intercept": 1,
                    "sense_log_odds": math.log(probability / (1 - probability)),
                    **dict(zip(USAGE_FEATURES + SIMILARITY_FEATURES, row, strict=True)),
                    **self.sense_features.get(sense, {}),
                    **self.form_features.get(" ".join(tokens.normalized[first:last]), {}),
                    "is_capital": _is_capitalized_mid_sentence(tokens, first),
                }
            )
        return features

    def matches_forms(self, forms: Collection[str]) -> bool:
        """Return whether this can be the model of a word with these forms.

        Only ASCII letters are compared, as they are unaffected by tokenization.
        """
        plain_forms = {form for form in forms if form.isascii() and form.isalpha()}
        return not (plain_forms and self.form_features) or any(
            form in self.form_features for form in plain_forms
        )

    def get_state(self) -> State:
        return {
            "neighbours": self.neighbour_ids,
            "use_weights": self.usage_weights,
            "profiles": self.centroids,
            "of_senses": self.sense_features,
            "of_forms": self.form_features,
        }

    @classmethod
    def from_state(cls, state: State) -> Self:
        """Raises ValueError if `state` is invalid."""
        validate_state(state, _SCHEMA, "abstention")
        model = cls(
            neighbour_ids=state["neighbours"],
            usage_weights=state["use_weights"],
            centroids=state["profiles"],
            sense_features=state["of_senses"],
            form_features=state["of_forms"],
        )
        expected_row_counts = len(model.neighbour_ids) + 1, len(model.sense_features)
        if (len(model.usage_weights), len(model.centroids)) != expected_row_counts:
            raise ValueError("the arrays of an abstention model disagree in length")
        return model


def get_abstention_extractors(corpus: str) -> list[str]:
    """Return the extractors that abstention reads. Only a wiki's models abstain."""
    return [EXTRACTOR] if corpus == WIKIPEDIA else []


def predict_confidence(features: Features | None, weights: Mapping[str, float]) -> float:
    if features is None:
        return 0.0
    log_odds = max(-MAX_LOG_ODDS, sum(weights[name] * value for name, value in features.items()))
    # A function word, such as the modal "will", has no article as its sense.
    return (1 - features["used_as_function_word"] ** 2) / (1 + math.exp(-log_odds))


def _is_capitalized_mid_sentence(tokens: Tokens, index: int) -> bool:
    return (
        index > 0
        and tokens.surfaces[index].istitle()
        and tokens.surfaces[index - 1] not in _SENTENCE_OPENERS
    )
