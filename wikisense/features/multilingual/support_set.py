"""Read a word's examples in a supporting language, with their features."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
from psycopg.types.json import Jsonb

from wikisense.corpora.dataset import DatasetSpec
from wikisense.errors import DataChangedError
from wikisense.features.extractor import Extractor, FeatureVector
from wikisense.features.matrices import FeatureBatch, FeatureMatrix
from wikisense.features.multilingual.queries import STORED_FEATURES, ContextQuery
from wikisense.features.training_set import SupportSet, TrainingSet

_ROWS = f"""
    select example_id, sense, article_id, is_translated, folds, local, context, vector from (
        select example_id, sense, article_id, content_key, is_translated, array_agg(fold) as folds
        from selection group by example_id, sense, article_id, content_key, is_translated
    ) as selection
    left join lateral (
        select local, context, vector {STORED_FEATURES}
            = case when is_translated then %(translated)s::integer else %(native)s::integer end
        limit 1
    ) as features on true
    order by sense, example_id
"""


class Source(NamedTuple):
    """The ids of the stored extractors for the supporting wiki's text and for translations."""

    native: int
    translated: int | None = None


def read_support(
    dataset: DatasetSpec,
    data: TrainingSet,
    context_query: ContextQuery,
    sources: Mapping[str, Source],
) -> SupportSet:
    """`sources` has an entry for each table of features to read."""
    dataset, tables = dataset.with_words([data.word]), {}
    for name, source in sources.items():
        [rows] = context_query.run(dataset, _ROWS, **source._asdict())
        if any(row[-1] is None for row in rows):
            raise DataChangedError(
                "A supporting wiki changed while this command ran. Run it again."
            )
        tables[name] = FeatureMatrix.from_vectors(
            [
                FeatureVector(local, bag, np.frombuffer(vector, "<f2"))
                for *_, local, bag, vector in rows
            ]
        )
    labels = dataset.read_labels()
    return SupportSet(
        example_ids=np.array([row[0] for row in rows], np.str_),
        senses=np.array([labels.get_label(data.word, row[1]) for row in rows], np.str_),
        page_ids=np.array([row[2] for row in rows], np.int64),
        is_translated=np.array([row[3] for row in rows], bool),
        folds=np.fromiter((row[4] for row in rows), object),
        contexts=FeatureBatch(data.word, len(rows), tables, data.contexts.extractors),
    )


def read_extractor_id(dataset: DatasetSpec, name: str, extractor: Extractor) -> int:
    """Return the id of an extractor that is in use, without calling `is_up_to_date`."""
    query = """
        select max(extractor_id) from features.extractors where (lang, name, tools) = (%s, %s, %s)
    """
    with dataset.db.connect() as connection:
        [(extractor_id,)] = connection.execute(query, [dataset.lang, name, Jsonb(extractor.config)])
    return int(extractor_id)
