"""Collect the features of each sense, without reading an example that will be tested."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from psycopg.rows import dict_row

from wikisense.corpora.dataset import DatasetSpec
from wikisense.features.extractor import ExampleType
from wikisense.features.extractors.topics import VIEWS
from wikisense.features.featurize import ensure_features
from wikisense.features.matrices import Floats
from wikisense.features.training_reader import read_words
from wikisense.features.training_set import TrainingSet

WORDS_PER_BATCH = 50
# The weight of a row in its sense's topic vector.
ROLE_WEIGHTS = {ExampleType.EXAMPLE: 1.0, ExampleType.RELATED: 0.3, ExampleType.DESCRIPTION: 0.5}

_REQUIREMENTS = {"topics": set(ROLE_WEIGHTS)}
_PROFILES = """
    select
        word, sense, example_count, anchors, categories, linked_articles, titles,
        (select marks_case from senses.wiki_settings where lang = %(lang)s) as marks_case
    from features.sense_profiles where lang = %(lang)s and word = any(%(words)s)
    order by word, sense
"""


@dataclass(frozen=True)
class Profile:
    """A row of `features.sense_profiles`, and the topic of all the sense's contexts."""

    word: str
    sense: str
    example_count: int
    anchors: dict[str, int]
    categories: list[str]
    linked_articles: list[str]
    titles: dict[str, str]
    marks_case: bool
    topic: Floats
    # The topic vector of the examples only. Zeros if no example was read.
    example_topic: Floats


class WordProfiles(NamedTuple):
    word: str
    senses: list[Profile]
    clustering_article_ids: list[int]


def read_profiles(
    dataset: DatasetSpec, example_folds: int, jobs: int | None
) -> Iterator[WordProfiles]:
    """Yield each word's profiles, without the articles of the folds after `example_folds`."""
    extractors = ensure_features(dataset, _REQUIREMENTS, jobs).extractors
    for batch in dataset.iter_batches(WORDS_PER_BATCH):
        rows: dict[str, list[dict[str, Any]]] = defaultdict(list)
        with dataset.db.connect() as connection:
            for row in connection.cursor(row_factory=dict_row).execute(_PROFILES, batch.parameters):
                rows[row["word"]].append(row)
        for data in read_words(batch, extractors, _REQUIREMENTS):
            is_example = data.roles == ExampleType.EXAMPLE
            page_ids = np.unique(data.page_ids[is_example & (data.folds < example_folds)])
            test_page_ids = np.setdiff1d(data.page_ids[is_example], page_ids)
            clustering_data = data.take(~np.isin(data.page_ids, test_page_ids))
            yield WordProfiles(
                data.word, _build_profiles(clustering_data, rows[data.word]), page_ids.tolist()
            )


def _build_profiles(data: TrainingSet, rows: list[dict[str, Any]]) -> list[Profile]:
    row_weights = np.array([ROLE_WEIGHTS[ExampleType(role)] for role in data.roles])
    vectors: Any = sum(np.hsplit(data.contexts["topics"].vectors, len(VIEWS)))
    profiles = []
    for row in rows:
        is_sense = data.senses == row["sense"]
        is_sense_example = is_sense & (data.roles == ExampleType.EXAMPLE)
        topic, example_topic = (
            row_weights[mask] @ vectors[mask] for mask in (is_sense, is_sense_example)
        )
        profiles.append(Profile(**row, topic=topic, example_topic=example_topic))
    return profiles
