"""Fit word vectors on a sample of a wiki's articles by latent semantic analysis."""

from collections.abc import Sequence
from functools import partial

import numpy as np
from scipy.sparse import csr_array
lazy from sklearn.preprocessing import normalize
lazy from sklearn.utils.extmath import randomized_svd

from wikisense.corpora.dataset import DatasetSpec
from wikisense.features.articles import (
    PARAGRAPH_KEY,
    PARAGRAPH_KEY_SHIFT,
    batch_articles,
    read_article_texts,
)
from wikisense.features.matrices import Hashes, Integers, find_indices, l2_normalize_rows
from wikisense.features.topic_space import LsaEmbeddings, count_stems
from wikisense.runtime.executors import map_tasks
from wikisense.runtime.progress import show_progress

MAX_STEMS = 60_000
DIMENSIONS = 192
# The minimum document frequency of a stem grows with the sample, so a small wiki keeps every stem.
ARTICLES_PER_DOCUMENT_FREQUENCY_STEP = 1_000
MAX_MIN_DOCUMENT_FREQUENCY = 3


def read_held_out_paragraphs(dataset: DatasetSpec, articles: Sequence[int]) -> Integers:
    """Return the keys of the paragraphs in `articles` that contain a potential example."""
    return _read_paragraph_keys(
        dataset, "features.held_out_paragraphs where lang = %(lang)s", articles
    )


def _read_paragraph_keys(dataset: DatasetSpec, rows: str, articles: Sequence[int]) -> Integers:
    query = f"""
        with paragraphs as materialized (select page_id, paragraph_no from {rows})
        select distinct {PARAGRAPH_KEY} from paragraphs where page_id = any(%(articles)s::bigint[])
        order by 1
    """
    with dataset.db.connect() as connection:
        keys = connection.execute(query, dataset.parameters | {"articles": list(articles)})
        return np.fromiter((key for (key,) in keys), np.int64)


def fit_lsa_embeddings(
    dataset: DatasetSpec, articles: Sequence[int], held_out: Integers, jobs: int | None
) -> LsaEmbeddings:
    batches = batch_articles(articles)
    tasks = (
        (batch, held_out[np.isin(held_out >> PARAGRAPH_KEY_SHIFT, batch)]) for batch in batches
    )
    article_counts: list[tuple[Hashes, Integers]] = []
    with show_progress(f"Learning topics ({dataset.lang})", len(batches) + 1) as advance:
        count_batch = partial(_count_articles, dataset.with_words(()))
        for counts in map_tasks(count_batch, tasks, jobs=jobs if len(batches) > 1 else 1):
            article_counts += counts
            advance(1)
        return _fit_embeddings(article_counts)


def _count_articles(
    dataset: DatasetSpec, task: tuple[Sequence[int], Integers]
) -> list[tuple[Hashes, Integers]]:
    articles, held_out = task
    with dataset.db.connect() as connection:
        texts = read_article_texts(connection, dataset.lang, articles, held_out.tolist())
    return [count_stems(text, dataset.language) for text in texts.values()]


def _fit_embeddings(articles: Sequence[tuple[Hashes, Integers]]) -> LsaEmbeddings:
    all_stems = np.concatenate([np.empty(0, np.uint32), *(stems for stems, _ in articles)])
    stems, frequencies = np.unique(all_stems, return_counts=True)
    min_frequency = min(
        1 + len(articles) // ARTICLES_PER_DOCUMENT_FREQUENCY_STEP, MAX_MIN_DOCUMENT_FREQUENCY
    )
    most_frequent = np.sort(np.argsort(-frequencies, kind="stable")[:MAX_STEMS])
    vocabulary = most_frequent[frequencies[most_frequent] >= min_frequency]
    if not len(vocabulary):
        return LsaEmbeddings(stems[:0], np.empty(0, np.float32), np.empty((0, 0), np.float16))
    stems, frequencies = stems[vocabulary], frequencies[vocabulary]
    idf = np.log((1 + len(articles)) / frequencies).astype(np.float32)

    columns = find_indices(all_stems, stems)
    is_in_vocabulary = columns >= 0
    rows = np.arange(len(articles)).repeat([len(counts) for _, counts in articles])[
        is_in_vocabulary
    ]
    counts = np.concatenate([counts for _, counts in articles])[is_in_vocabulary]
    weights = (1 + np.log(counts, dtype=np.float32)) * idf[columns[is_in_vocabulary]]
    tf_idf = csr_array(
        (weights, (rows, columns[is_in_vocabulary])), shape=(len(articles), len(stems))
    )

    _, singular_values, topics = randomized_svd(
        normalize(tf_idf),
        min(DIMENSIONS, *tf_idf.shape),
        n_oversamples=32,
        n_iter=3,
        random_state=0,
    )
    vectors = l2_normalize_rows(topics.T * np.sqrt(singular_values))
    # Remove the component that is common to all texts.
    common = l2_normalize_rows((frequencies * idf) @ vectors)
    return LsaEmbeddings(
        stems, idf, (vectors - np.outer(vectors @ common, common)).astype(np.float16)
    )
