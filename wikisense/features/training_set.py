"""One word's labelled rows with their features. This module does not access the database."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from wikisense.features.extractor import ExampleType
from wikisense.features.matrices import FeatureBatch, Integers, Rows, Strings

NO_FOLD = -1


@dataclass(frozen=True)
class SupportSet:
    """A word's examples in a supporting language."""

    example_ids: Strings
    senses: Strings
    page_ids: Integers
    is_translated: NDArray[np.bool_]
    # For each row, the test folds whose training sample includes it. None matches every fold.
    folds: NDArray[np.object_]
    contexts: FeatureBatch

    def take(self, rows: Rows) -> Self:
        return replace(self, **_take_columns(self, rows), contexts=self.contexts.take(rows))

    def select_usable_rows(self, fold: int | None, example_ids: Strings) -> Self:
        """Keep the sample of `fold`, and only the translations of `example_ids`."""
        is_sampled = np.array([fold in folds or None in folds for folds in self.folds], bool)
        has_original = np.isin(self.example_ids, example_ids)
        return self.take(is_sampled & (has_original | ~self.is_translated))


@dataclass(frozen=True)
class TrainingSet:
    """A word's rows. Only examples that may be tested have a fold."""

    word: str
    roles: Strings
    example_ids: Strings
    senses: Strings
    gold_senses: NDArray[np.object_]  # lists of strings
    content_keys: NDArray[np.object_]  # UUIDs
    page_ids: Integers
    folds: Integers
    contexts: FeatureBatch
    # A wiki's labels for the word. An imported corpus has no inventory apart from its rows.
    inventory: list[str] | None = None
    # The label of each sense, at the coarse grain only.
    clusters: Mapping[str, str] = field(default_factory=dict)
    # The fold that `select_training_rows` removed.
    held_out_fold: int | None = None

    # These are loaded only for the systems that use them: see `training.adapters`.
    support: Mapping[str, SupportSet] = field(default_factory=dict)
    feature_names: Mapping[int, str] | None = None
    monosemous_example_ids: Collection[str] = ()

    def match_roles(self, roles: Collection[ExampleType]) -> NDArray[np.bool_]:
        return np.isin(self.roles, list(roles))

    def select_training_rows(self, fold: int | None) -> Self:
        """Return what a system may be fitted on when `fold` is tested. None keeps every row."""
        is_tested = self.folds == fold
        is_in_tested_article = np.isin(self.page_ids, self.page_ids[is_tested])
        # Examples follow their fold alone: an official split may divide a document.
        is_held_out = np.where(self.roles == ExampleType.EXAMPLE, is_tested, is_in_tested_article)
        return replace(self, held_out_fold=fold).take(~is_held_out)

    def take(self, rows: Rows) -> Self:
        """Select `rows`, and drop the translations of all other rows from `support`."""
        support = {
            lang: support_set.select_usable_rows(self.held_out_fold, self.example_ids[rows])
            for lang, support_set in self.support.items()
        }
        contexts = self.contexts.take(rows)
        return replace(self, **_take_columns(self, rows), contexts=contexts, support=support)


def _take_columns(table: object, rows: Rows) -> dict[str, Any]:
    return {
        name: column[rows] for name, column in vars(table).items() if isinstance(column, np.ndarray)
    }
