"""Adapters of the rule-based systems."""

from dataclasses import replace

import numpy as np

from wikisense.corpora.dataset import DATASET_ROWS, DatasetSpec
from wikisense.errors import InvalidArgumentError
from wikisense.features.extractor import ExampleType
from wikisense.features.matrices import hash_features
from wikisense.features.training_set import TrainingSet
from wikisense.models.classic.decision_lists import DecisionList, Yarowsky
from wikisense.models.classic.presence import EXTRACTOR
from wikisense.models.classic.relatives import Relatives
from wikisense.models.system import Purpose, System
from wikisense.training.adapters.base import SystemAdapter

_FEATURE_NAMES = """
    select distinct unnest(local || context) from features.training_rows
    where corpus = %s and lang = %s and word = %s and extractor = %s and role = any(%s)
"""
_MONOSEMOUS_EXAMPLES = """
    select example_id from features.relative_links
    where lang = %s and word = %s and example_id = any(%s)
"""


class DecisionListAdapter[SystemT: DecisionList](SystemAdapter[SystemT]):
    def load_inputs(self, data: TrainingSet, purpose: Purpose) -> TrainingSet:
        return _load_feature_names(self.dataset, data, purpose)


class YarowskyAdapter(DecisionListAdapter[Yarowsky]):
    def resolve_params(self) -> System:
        seed_words = self.system.seed_words
        if seed_words and (unknown := seed_words.keys() - self._read_labels()):
            raise InvalidArgumentError(
                f"seed_words names {min(unknown)!r}, which is no sense of these words. "
                "Write each sense as the column sense of senses.examples has it."
            )
        return self.system

    def _read_labels(self) -> set[str]:
        query = f"select word, sense from senses.clusters where {DATASET_ROWS}"
        labels = self.dataset.read_labels()
        with self.dataset.db.connect() as connection:
            rows = connection.execute(query, self.dataset.parameters)
            return {labels.get_label(word, sense) for word, sense in rows}


class RelativesAdapter(SystemAdapter[Relatives]):
    def resolve_params(self) -> System:
        if not self.dataset.is_wikipedia:
            raise InvalidArgumentError(
                f"relatives learns from a wiki's links, and the senses of {self.dataset.corpus} "
                "are not articles. Leave out `corpus`, or choose another system."
            )
        return self.system

    def load_inputs(self, data: TrainingSet, purpose: Purpose) -> TrainingSet:
        related_ids = data.example_ids[data.roles == ExampleType.RELATED].tolist()
        with self.dataset.db.connect() as connection:
            parameters = [self.dataset.lang, data.word, related_ids]
            ids = [row[0] for row in connection.execute(_MONOSEMOUS_EXAMPLES, parameters)]
        return _load_feature_names(self.dataset, replace(data, monosemous_example_ids=ids), purpose)


def _load_feature_names(dataset: DatasetSpec, data: TrainingSet, purpose: Purpose) -> TrainingSet:
    """Add the mapping from feature hashes to names, which a stored model needs for `rules`."""
    if purpose != "train":
        return data
    key = [dataset.corpus, dataset.lang, data.word, EXTRACTOR, np.unique(data.roles).tolist()]
    with dataset.db.connect() as connection:
        names = sorted(name for (name,) in connection.execute(_FEATURE_NAMES, key))
    return replace(data, feature_names=dict(zip(hash_features(names).tolist(), names, strict=True)))
