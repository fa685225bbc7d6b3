"""A multilayer perceptron that estimates whether a candidate is its mention's target.

It is fitted with scikit-learn and applied with NumPy, as importing scikit-learn takes longer than
linking a page. Gradient-boosted trees were no more accurate.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
lazy from scipy.linalg import block_diag
lazy from sklearn.neural_network import MLPClassifier

from wikisense.runtime import schema

type Array = NDArray[Any]

HIDDEN_LAYERS = (96, 32)
NETWORK_COUNT = 2
EPOCHS = 8
BATCH_SIZE = 256
# A small wiki gets more epochs, and stronger regularization.
MIN_UPDATES = 1_500
MIN_EXAMPLES_PER_CLASS = 20
RANKER_SCHEMA = {
    "feature_names": schema.ListOf(str),
    "weights": schema.ListOf(schema.Array("f", None, None), "layers"),
    "biases": schema.ListOf(schema.Array("f", None), "layers"),
}


@dataclass(frozen=True)
class Ranker:
    feature_names: list[str]
    # The first layer includes the standardization of the features.
    weights: list[Array]
    biases: list[Array]

    @classmethod
    def fit(cls, feature_names: Sequence[str], X: Array, y: Array) -> Self:
        """Fit on a row per candidate. This standardizes `X` in place."""
        if min(y.sum(), (~y).sum()) < MIN_EXAMPLES_PER_CLASS:
            return cls.from_prior()
        means = X.mean(axis=0, dtype=np.float64)
        X -= means.astype(np.float32)
        scales = np.sqrt(np.einsum("ij,ij->j", X, X, dtype=np.float64) / len(X)).clip(min=0.05)
        X /= scales.astype(np.float32)

        networks = [_fit_network(X, y, seed) for seed in range(NETWORK_COUNT)]
        weights, biases = _merge_networks(networks)
        biases[0] = (biases[0] - (means / scales) @ weights[0]).astype(np.float32)
        weights[0] = (weights[0] / scales[:, None]).astype(np.float32)
        return cls(list(feature_names), weights, biases)

    @classmethod
    def from_prior(cls) -> Self:
        """Return the ranker of a wiki with too few links to fit one: it follows the prior."""
        return cls(["log_prior"], [np.full((1, 1), 2, np.float32)], [np.full(1, 1.5, np.float32)])

    @classmethod
    def from_state(cls, state: Mapping[str, Any]) -> Self:
        return cls(state["feature_names"], state["weights"], state["biases"])

    def get_state(self) -> dict[str, Any]:
        return {"feature_names": self.feature_names, "weights": self.weights, "biases": self.biases}

    def predict_log_odds(self, features: Mapping[str, Array]) -> Array:
        values = stack_features(features, self.feature_names)
        for layer, (weights, biases) in enumerate(zip(self.weights, self.biases, strict=True)):
            values = (np.maximum(values, 0, out=values) if layer else values) @ weights + biases
        return values[:, 0]


def _fit_network(X: Array, y: Array, seed: int) -> list[Array]:
    """Return the weight matrices, then the bias vectors."""
    network = MLPClassifier(
        HIDDEN_LAYERS,
        alpha=min(3.0, 0.03 + 6_000 / len(X)),
        batch_size=(batch_size := min(BATCH_SIZE, len(X))),
        learning_rate_init=0.002,
        random_state=np.random.RandomState(seed),
    )
    chunks = np.array_split(np.random.default_rng(seed).permutation(len(X)), 1 + len(X) // 50_000)
    iterates = []
    for rows in chunks * max(EPOCHS, min(100, MIN_UPDATES * batch_size // len(X))):
        network.partial_fit(X[rows], y[rows], classes=[False, True])
        iterates.append([layer.copy() for layer in (*network.coefs_, *network.intercepts_)])
    # The average of the later iterates is more accurate than the last one.
    return [np.mean(layer, axis=0) for layer in zip(*iterates[len(iterates) // 2 :], strict=True)]


def _merge_networks(networks: Sequence[list[Array]]) -> tuple[list[Array], list[Array]]:
    """Return the weights and biases of one network whose output is the mean of theirs."""
    layers = list(zip(*networks, strict=True))
    first, *hidden, last = layers[: len(layers) // 2]
    *hidden_biases, last_bias = layers[len(layers) // 2 :]
    weights = [
        np.hstack(first),
        *(block_diag(*layer) for layer in hidden),
        np.vstack(last) / len(last),
    ]
    return weights, [*map(np.concatenate, hidden_biases), np.mean(last_bias, axis=0)]


def stack_features(features: Mapping[str, Array], names: Sequence[str]) -> Array:
    """Return a matrix with a column for each name."""
    return np.array([features[name] for name in names], np.float32).T
