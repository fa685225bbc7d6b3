"""WikiMonoSense: multinomial Naive Bayes on the thesis's features."""

from dataclasses import dataclass
from typing import Annotated, ClassVar

import numpy as np
from annotated_types import Gt

from wikisense.features.matrices import (
    FeatureBatch,
    Floats,
    HashedBagOfWords,
    Hashes,
    Integers,
    Strings,
)
from wikisense.models.system import StateField, System, softmax
from wikisense.runtime.schema import Array


@dataclass
class Mono(System):
    """The thesis's WikiMonoSense: Naive Bayes on neighbours, parts of speech and keywords."""

    extractors = ("thesis",)
    state_fields: ClassVar = {
        "local": StateField("local_", Array("u", None)),
        "keywords": StateField("keywords_", Array("u", None)),
        "log_likelihoods": StateField("log_likelihoods_", Array("f", None, "classes")),
        "log_priors": StateField("log_priors_", Array("f", "classes")),
    }

    smoothing: Annotated[float, Gt(0)] = 0.3
    min_keyword_count: int = 3

    def _fit(self, X: FeatureBatch, labels: Integers, groups: Integers, roles: Strings) -> None:
        # Equivalent to scikit-learn's MultinomialNB, whose input validation is slower than this.
        self.local_, local = _count_by_sense(X["thesis"].local, labels)
        words, context = _count_by_sense(X["thesis"].context, labels)
        # A keyword occurs at least `min_keyword_count` times with a single sense.
        is_keyword = context.max(axis=1) >= self.min_keyword_count
        self.keywords_ = words[is_keyword]

        counts = np.vstack([local, context[is_keyword]]) + self.smoothing
        self.log_likelihoods_: Floats = np.log(counts / counts.sum(axis=0)).astype(np.float32)
        self.log_priors_: Floats = np.log(np.bincount(labels) / len(labels))

    def _predict_proba(self, X: FeatureBatch) -> Floats:
        table, split = X["thesis"], len(self.local_)
        local = table.local.dot(self.local_, self.log_likelihoods_[:split])
        context = table.context.dot(self.keywords_, self.log_likelihoods_[split:])
        return softmax(local + context + self.log_priors_)


def _count_by_sense(bags: HashedBagOfWords, labels: Integers) -> tuple[Hashes, Integers]:
    """Return the sorted names, and a row of counts for each."""
    names, rows = np.unique(bags.feature_ids, return_inverse=True)
    shape = len(names), int(labels.max()) + 1
    cells = rows * shape[1] + labels.repeat(bags.row_lengths)
    return names, np.bincount(cells, minlength=shape[0] * shape[1]).reshape(shape)


SYSTEMS = {"mono": Mono()}
