"""The decision list, and Yarowsky's bootstrapping of one from a few seeds."""

from dataclasses import dataclass, field
from typing import Annotated, ClassVar, Self

import numpy as np
from annotated_types import Ge, Gt, Interval

from wikisense.features.matrices import FeatureBatch, Floats, Integers, Strings, hash_features
from wikisense.features.training_set import TrainingSet
from wikisense.models.classic.base import LearnsFromUnlabelled, Rule, RuleBasedModel
from wikisense.models.classic.bootstrapping import bootstrap
from wikisense.models.classic.decision_list import (
    UNLABELLED,
    compute_log_odds,
    find_first_matches,
    fit_rules,
)
from wikisense.models.classic.presence import EXTRACTOR, binarize_features, build_vocabulary
from wikisense.models.system import StateField
from wikisense.nlp.words import describe_anchor
from wikisense.runtime.schema import Array, ListOf, Omittable


@dataclass
class DecisionList(RuleBasedModel):
    """A decision list: the strongest collocation in the context decides alone."""

    extractors = (EXTRACTOR,)
    state_fields: ClassVar = {
        "features": StateField("features_", Array("u", None)),
        "columns": StateField("columns_", Array("i", "rules")),
        "counts": StateField("counts_", Array("f", "rules", "classes")),
        "names": StateField("names_", Omittable(ListOf(str, "rules"))),
    }

    smoothing: Annotated[float, Gt(0)] = 0.1
    # The maximum number of labelled examples per sense, sampled with `seed`.
    examples_per_sense: Annotated[int, Ge(0)] | None = None
    seed: Annotated[int, Ge(0)] = 0

    def fit_word(self, data: TrainingSet) -> Self:
        super().fit_word(data)
        if data.feature_names is not None and len(self.classes_) > 1:
            self.names_ = [
                data.feature_names[id_] for id_ in self.features_[self.columns_].tolist()
            ]
        return self

    def rules(self) -> list[Rule]:
        if len(self.classes_) < 2:
            return []
        senses = self.classes_[self.counts_.argmax(axis=1)].tolist()
        weights = compute_log_odds(self.counts_, self.smoothing).tolist()
        counts = self.counts_.astype(int)
        supports, totals = counts.max(axis=1).tolist(), counts.sum(axis=1).tolist()
        return list(map(Rule, self.names_, senses, weights, supports, totals, strict=False))

    def _fit(self, X: FeatureBatch, labels: Integers, groups: Integers, roles: Strings) -> None:
        self._fit_rules(X, self._subsample_labels(labels))

    def _predict_proba(self, X: FeatureBatch) -> Floats:
        matches = find_first_matches(binarize_features(X[EXTRACTOR], self.features_), self.columns_)
        probabilities = np.zeros((len(X), len(self.classes_)))
        counts = self.counts_[matches[matches >= 0]] + self.smoothing
        probabilities[matches >= 0] = counts / counts.sum(axis=1, keepdims=True)
        return probabilities

    def _subsample_labels(self, labels: Integers) -> Integers:
        """Replace the labels beyond `examples_per_sense` with UNLABELLED."""
        sampled_labels = labels.copy()
        if self.examples_per_sense is not None:
            generator = np.random.default_rng(self.seed)
            for label in range(len(self.classes_)):
                rows = generator.permutation(np.flatnonzero(labels == label))
                sampled_labels[rows[self.examples_per_sense :]] = UNLABELLED
        return sampled_labels

    def _fit_rules(self, X: FeatureBatch, labels: Integers) -> None:
        table = X[EXTRACTOR].take(labels != UNLABELLED)
        self.features_ = build_vocabulary(table)
        self.columns_, self.counts_ = fit_rules(
            binarize_features(table, self.features_),
            labels[labels != UNLABELLED],
            len(self.classes_),
            self.smoothing,
        )


@dataclass
class Yarowsky(LearnsFromUnlabelled, DecisionList):
    """Yarowsky's bootstrapping: seeds label unlinked text, and a decision list learns from all."""

    # Additional seeds: indicative context words, by sense.
    seed_words: dict[str, list[str]] = field(default_factory=dict)
    rounds: Annotated[int, Ge(0)] = 15
    rules_per_round: Annotated[int, Ge(0)] = 10
    min_precision: Annotated[float, Interval(ge=0, le=1)] = 0.8
    one_sense_per_discourse: bool = True

    def _fit(self, X: FeatureBatch, labels: Integers, groups: Integers, roles: Strings) -> None:
        table = X[EXTRACTOR]
        seeds = self._subsample_labels(labels)
        seeds = np.where(seeds == UNLABELLED, self._label_by_seed_words(X), seeds)
        if (seeds == UNLABELLED).any():
            # Patterns of function words would spread a label to every sense.
            words = binarize_features(table, build_vocabulary(table, min_count=2, local=False))
            seeds = bootstrap(
                words,
                seeds,
                groups if self.one_sense_per_discourse else None,
                len(self.classes_),
                rounds=self.rounds,
                rules_per_round=self.rules_per_round,
                min_precision=self.min_precision,
            )
        self._fit_rules(X, seeds)

    def _label_by_seed_words(self, X: FeatureBatch) -> Integers:
        """Label the contexts that have seed words of one sense only."""
        has_seed_word = np.zeros((len(X), len(self.classes_)), bool)
        for label, sense in enumerate(self.classes_):
            if words := self.seed_words.get(sense):
                language = X.extractors[EXTRACTOR].language
                forms = filter(None, (f for w in words for f in describe_anchor(w, language)[:2]))
                has_seed_word[:, label] = (
                    X[EXTRACTOR]
                    .context.to_count_matrix(np.unique(hash_features(forms)))
                    .sum(axis=1)
                )
        return np.where(has_seed_word.sum(axis=1) == 1, has_seed_word.argmax(axis=1), UNLABELLED)


SYSTEMS = {"decision-list": DecisionList(), "yarowsky": Yarowsky()}
