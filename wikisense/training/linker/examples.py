"""Links as ranking examples, with features from a knowledge base that excludes their articles."""

import random
import re
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import batched, pairwise
from mmap import ACCESS_READ, mmap
from tempfile import TemporaryFile

import numpy as np

from wikisense.features.extractor import MAX_DOCUMENT_CHARACTERS
from wikisense.features.linker.articles import (
    Document,
    LinkedBatch,
    LinkedParagraph,
    read_articles,
    tokenize_documents,
)
from wikisense.features.linker.candidates import detect_spans, generate_candidates
from wikisense.features.linker.knowledge_base import KnowledgeBase
from wikisense.features.linker.ranking_features import RankingFeatures, compute_ranking_features
from wikisense.features.linker.store import FeatureSet, build_components
from wikisense.features.linker.tables import Array
from wikisense.runtime.serialization import deserialize

_ARTICLES_PER_BATCH = 100
_SENTENCE_END = re.compile(r"[.!?]\s+|[。！？]")
# Users' texts are often one sentence, and some have no capitals.
_SENTENCE_FRACTION = 0.3
_LOWERCASE_FRACTION = 0.1


@dataclass(frozen=True)
class Examples:
    linked: LinkedBatch
    ranking: RankingFeatures
    # For each candidate.
    is_target: Array


@contextmanager
def open_knowledge_base(
    features: FeatureSet, excluded_folds: Collection[int], jobs: int | None
) -> Iterator[KnowledgeBase]:
    """Build a knowledge base in a memory-mapped temporary file."""
    with TemporaryFile() as file:
        ranges = {}
        for name, state in build_components(features, excluded_folds, jobs):
            start = file.seek(-file.tell() % 64, 1)
            ranges[name] = slice(start, start + file.write(state))
        file.flush()
        content = memoryview(mmap(file.fileno(), 0, access=ACCESS_READ))
        yield KnowledgeBase.open(lambda name, _: deserialize(content[ranges[name]]))


def read_fold(features: FeatureSet, fold: int, max_articles: int) -> Iterator[list[Document]]:
    """Yield batches of a fixed sample of the fold's articles, cut into sections."""
    query = """
        select page_id from features.linker_articles where lang = %s and fold = %s
        order by sample_rank limit %s
    """
    with features.db.connect() as connection:
        rows = connection.execute(query, [features.lang, fold, max_articles])
        page_ids = [page_id for (page_id,) in rows]
    for batch in batched(page_ids, _ARTICLES_PER_BATCH, strict=False):
        articles = read_articles(features.db, features.lang, batch)
        yield [section for article in articles for section in _split_sections(article)]


def build_examples(kb: KnowledgeBase, documents: list[Document]) -> Examples:
    """Only plain text is a feature: the context is the detected spans, not the other links."""
    linked = tokenize_documents(documents, kb.vocabulary)
    detected = detect_spans(kb, linked.tokens)
    spans = detected.concatenate(linked.spans)
    context, mentions = np.split(np.arange(len(spans)), [len(detected)])
    candidates = generate_candidates(kb, linked.tokens, spans)
    ranking = compute_ranking_features(
        kb, linked.tokens, spans, candidates, context=context, mentions=mentions
    )
    is_target = ranking.by_mention.values == linked.entities[ranking.by_mention.rows]
    return Examples(linked, ranking, is_target)


def sample_sentences(documents: Iterable[Document]) -> list[Document]:
    """Return a seeded sample of the sentences that have links, each as a document."""
    sentences: list[Document] = []
    for document in documents:
        generator = random.Random(document[0].page_id)
        for sentence in (s for paragraph in document for s in _split_sentences(paragraph)):
            if sentence.links and generator.random() < _SENTENCE_FRACTION:
                text = sentence.text.lower()
                if generator.random() < _LOWERCASE_FRACTION and len(text) == len(sentence.text):
                    sentence = sentence._replace(text=text)
                sentences.append([sentence])
    return sentences


def _split_sentences(paragraph: LinkedParagraph) -> Iterator[LinkedParagraph]:
    ends = [
        match.end()
        for match in _SENTENCE_END.finditer(paragraph.text)
        if not any(link.start < match.end() < link.end for link in paragraph.links)
    ]
    for start, end in pairwise([0, *ends, len(paragraph.text)]) if paragraph.links else ():
        links = [
            link._replace(start=link.start - start, end=link.end - start)
            for link in paragraph.links
            if start <= link.start < end
        ]
        yield paragraph._replace(text=paragraph.text[start:end], links=links)


def _split_sections(article: Document) -> Iterator[Document]:
    """At inference, no document is longer than MAX_DOCUMENT_CHARACTERS."""
    lengths = np.cumsum([len(paragraph.text) for paragraph in article])
    starts = np.flatnonzero(np.diff(lengths // MAX_DOCUMENT_CHARACTERS, prepend=-1)).tolist()
    return (article[start:end] for start, end in pairwise([*starts, len(article)]))
