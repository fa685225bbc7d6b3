"""Read features, labels and folds from the database, a word at a time."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any

import numpy as np
from psycopg import IsolationLevel

from wikisense.corpora.dataset import DATASET_ROWS, DatasetSpec, SenseLabels
from wikisense.errors import DataChangedError
from wikisense.features.extractor import ExampleType, FeatureRequirements, FeatureVector
from wikisense.features.matrices import FeatureBatch, FeatureMatrix
from wikisense.features.store import StoredExtractor, open_extractor
from wikisense.features.training_set import NO_FOLD, TrainingSet

_LABELS = f"""
    word, role, example_id, sense, gold_senses, content_key, page_id, coalesce(fold, {NO_FOLD})
"""


def read_words(
    dataset: DatasetSpec, extractors: Sequence[StoredExtractor], requirements: FeatureRequirements
) -> Iterator[TrainingSet]:
    """Yield a `TrainingSet` for each word, with its examples and all required example types.

    A row has an extractor's features only if `requirements` lists its type for that extractor.
    """
    parameters = dataset.parameters | {
        "roles": sorted({ExampleType.EXAMPLE}.union(*requirements.values()))
    }
    condition = f"{DATASET_ROWS} and role = any(%(roles)s)"
    order = "order by word, role, example_id, sense"
    labels_only = f"select {_LABELS} from features.training_contexts where {condition} {order}"
    with_features = f"""
        select {_LABELS}, local, context, vector from features.training_rows
        where {condition} and extractor_id = %(id)s {order}
    """
    with dataset.db.connect() as connection:
        connection.isolation_level = IsolationLevel.REPEATABLE_READ
        results = {
            stored.name: connection.execute(
                with_features, parameters | {"id": stored.extractor_id}, binary=True
            ).fetchall()
            for stored in extractors
        }
        rows = next(iter(results.values()), None)
        if rows is None:
            rows = connection.execute(labels_only, parameters).fetchall()

    indices_by_word = [
        list(indices) for _, indices in groupby(range(len(rows)), key=lambda i: rows[i][0])
    ]
    if len(indices_by_word) != len(dataset.words) or any(
        len(r) != len(rows) for r in results.values()
    ):
        raise _build_data_changed_error()
    open_extractors = {stored.name: open_extractor(stored) for stored in extractors}
    labels, excluded_test_articles = dataset.read_labels(), dataset.read_excluded_test_articles()
    for word_indices in indices_by_word:
        indices = [
            i for i in word_indices if (rows[i][0], rows[i][3]) not in dataset.excluded_senses
        ]
        tables = {}
        for name, extractor_rows in results.items():
            required = open_extractors[name].roles.intersection(requirements[name])
            tables[name] = FeatureMatrix.from_vectors(
                [_parse_features(extractor_rows[i], required) for i in indices]
            )
        contexts = FeatureBatch(rows[indices[0]][0], len(indices), tables, open_extractors)
        yield _build_training_set(
            dataset, [rows[i] for i in indices], contexts, labels, excluded_test_articles
        )


def _build_training_set(
    dataset: DatasetSpec,
    rows: Sequence[tuple[Any, ...]],
    contexts: FeatureBatch,
    labels: SenseLabels,
    excluded_test_articles: Mapping[str, Sequence[int]],
) -> TrainingSet:
    _, roles, ids, senses, gold_senses, keys, page_ids, folds, *_ = zip(*rows, strict=True)
    word = contexts.word
    row_labels = np.array([labels.get_label(word, sense) for sense in senses])
    inventory = np.unique(row_labels[np.array(roles) == ExampleType.EXAMPLE]).tolist()
    return TrainingSet(
        word=word,
        roles=np.array(roles),
        example_ids=np.array(ids),
        senses=row_labels,
        gold_senses=np.fromiter((labels.get_labels(word, gold) for gold in gold_senses), object),
        content_keys=np.fromiter(keys, object),
        page_ids=np.array(page_ids),
        folds=np.where(np.isin(page_ids, excluded_test_articles.get(word, ())), NO_FOLD, folds),
        contexts=contexts,
        inventory=inventory if dataset.is_wikipedia else None,
        clusters={
            sense: label
            for (cluster_word, sense), label in labels.clusters.items()
            if cluster_word == word
        },
    )


def _parse_features(row: tuple[Any, ...], required: Collection[ExampleType]) -> FeatureVector:
    _, role, *_, local, context, vector = row
    if role not in required:
        return FeatureVector([], [])
    if local is None:
        raise _build_data_changed_error()
    return FeatureVector(local, context, np.frombuffer(vector, "<f2"))


def _build_data_changed_error() -> DataChangedError:
    return DataChangedError(
        "The wiki or its thresholds changed while this command ran. Run it again."
    )
