"""Made-up features of one word, whose senses differ in known ways."""

import numpy as np

from wikisense.features.extractor import FeatureVector
from wikisense.features.matrices import FeatureBatch, FeatureMatrix, l2_normalize_rows

WIDTH = 12


def made_up(senses, *, seed=0, noise=0.3, cues=False):
    """Return contexts whose topic is their sense's number, and with `cues`, a telling word."""
    random = np.random.default_rng(seed)
    views = np.eye(WIDTH)[senses][:, None] + random.normal(0, noise, (len(senses), 3, WIDTH))
    rows = [
        FeatureVector(
            ["form=bar"],
            [f"cue{sense}"] * cues,
            l2_normalize_rows(sense_views).ravel().astype(np.float16),
        )
        for sense, sense_views in zip(senses, views, strict=True)
    ]
    return FeatureBatch("bar", len(rows), {"topics": FeatureMatrix.from_vectors(rows)}, {})


def fitted(system, X, senses, roles=None):
    roles = np.array(roles or ["example"] * len(X))
    return system.fit(X, np.array(senses).astype(str), groups=np.arange(len(X)), roles=roles)


def answers(system, X):
    return [int(sense) for sense, _ in system.predict(X)]
