"""What a user would write instead of `evaluate --system mono`: extract, then cross-validate.

    python -m benchmarks.speed.plain_mono EXPORTED.parquet PROCESSES

It calls the same extractor, so the features are the same and cost the same. It is given the
examples, their folds and the wiki's titles.
"""

import sys
from typing import Any

import numpy as np
import pandas as pd
from joblib import Parallel, delayed
from sklearn.base import BaseEstimator, TransformerMixin
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.model_selection import PredefinedSplit, cross_val_predict
from sklearn.naive_bayes import MultinomialNB
from sklearn.pipeline import make_pipeline

from wikisense.db.database import open_database
from wikisense.features.extractor import Occurrence
from wikisense.features.extractors.thesis import LexicalExtractor
from wikisense.features.store import StoredExtractor, open_extractor
from wikisense.inventory.pin import DataPin
from wikisense.models.supervised.mono import Mono
from wikisense.nlp.tokens import tokenize


class FeatureSelector(TransformerMixin, BaseEstimator):
    """Keeps the local features that were seen, and the keywords."""

    def __init__(self, min_counts: Any) -> None:
        self.min_counts = min_counts

    def fit(self, X: Any, y: Any) -> FeatureSelector:
        max_counts = np.max([np.ravel(X[y == sense].sum(axis=0)) for sense in set(y)], axis=0)
        self.support_ = max_counts >= self.min_counts
        return self

    def transform(self, X: Any) -> Any:
        return X[:, self.support_]


def score_predictions(stored: StoredExtractor, examples: pd.DataFrame) -> Any:
    if examples.fold.nunique() < 2:
        return []
    spans = zip(examples.text, examples.char_start, examples.char_end, strict=True)
    features = open_extractor(stored).extract(
        [Occurrence(tokenize(text, "en"), start, end, text) for text, start, end in spans]
    )
    vectorizer = CountVectorizer(analyzer=lambda row: row.local + row.context)
    X, y = vectorizer.fit_transform(features), examples.sense.to_numpy(str)
    min_counts = [
        1 if "=" in name else Mono.min_keyword_count for name in vectorizer.get_feature_names_out()
    ]
    model = make_pipeline(
        FeatureSelector(np.array(min_counts)), MultinomialNB(alpha=Mono.smoothing)
    )
    return cross_val_predict(model, X, y, cv=PredefinedSplit(examples.fold)) == y


def main(path: str, jobs: str) -> None:
    db = open_database()
    with db.connect() as connection:
        query = "select extractor_id from features.extractors where name = 'thesis'"
        [(extractor_id,)] = connection.execute(query)
    stored = StoredExtractor(db, extractor_id, "thesis", "", LexicalExtractor, pin=DataPin(db))
    tasks = (
        delayed(score_predictions)(stored, rows)
        for _, rows in pd.read_parquet(path).groupby("word")
    )
    scores_by_word = [is_correct for is_correct in Parallel(int(jobs))(tasks) if len(is_correct)]
    macro, micro = (
        np.mean([np.mean(is_correct) for is_correct in scores_by_word]),
        np.concatenate(scores_by_word).mean(),
    )
    print(f"{100 * macro:.1f} {100 * micro:.1f}")


if __name__ == "__main__":
    main(*sys.argv[1:])
