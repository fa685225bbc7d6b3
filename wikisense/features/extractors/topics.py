"""The features of `linear`: neighbours, nearby words, and three topic vectors."""

from collections.abc import Sequence
from itertools import accumulate, chain, compress
from typing import Any, ClassVar, NamedTuple

import numpy as np

from wikisense.features.extractor import (
    ExampleType,
    Extractor,
    FeatureVector,
    Occurrence,
    build_config_schema,
)
from wikisense.features.matrices import Floats, Integers, hash_features
from wikisense.features.topic_space import LsaEmbeddings
from wikisense.nlp.stems import get_stemmer_name
from wikisense.nlp.tokens import Tokens, is_word
from wikisense.runtime.schema import Array, Nullable
from wikisense.runtime.serialization import State
lazy from wikisense.corpora.dataset import DatasetSpec
lazy from wikisense.features import topic_learning as learning
lazy from wikisense.features.articles import sample_articles

# The feature vector concatenates one unit vector for each of these.
VIEWS = ("nearby", "paragraph", "document")
PARAGRAPH_WORDS = 100  # on either side
BAG_WORDS = 15  # on either side
MIN_BAG_IDF = 0.5  # excludes words that occur in most articles


class _Paragraph(NamedTuple):
    stems: list[str]  # of every token
    words: list[str]  # the stems without punctuation
    words_before: list[int]  # for each token, and for the end


class TopicExtractor(Extractor):
    roles = frozenset(ExampleType)
    reads_documents = True
    state_schema: ClassVar = {
        "tools": build_config_schema(stemmer=Nullable(str), wiki=Nullable(str)),
        "space": {
            "stems": Array("u", "stems"),
            "idf": Array("f", "stems"),
            "vectors": Array("f", "stems", None),
        },
        # NumPy gives an empty list the type float.
        "articles": Array("if", None),
        "held_out": Array("if", None),
    }

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._stem = self.get_stemmer()
        embeddings = state["space"]
        self._embeddings = LsaEmbeddings(
            embeddings["stems"], embeddings["idf"], embeddings["vectors"]
        )

    @classmethod
    def resolve_config(cls, dataset: DatasetSpec, argument: str) -> dict[str, Any]:
        return {
            "revision": cls.revision,
            "language": dataset.language,
            "stemmer": get_stemmer_name(dataset.language),
            "wiki": dataset.wiki.lang if dataset.wiki else None,
        }

    @classmethod
    def fit(cls, dataset: DatasetSpec, config: State, jobs: int | None) -> State:
        articles = sample_articles(dataset)
        held_out = learning.read_held_out_paragraphs(dataset, articles)
        embeddings = learning.fit_lsa_embeddings(dataset, articles, held_out, jobs)
        return {
            "space": {
                "stems": embeddings.stems,
                "idf": embeddings.idf,
                "vectors": embeddings.vectors,
            },
            "articles": np.array(articles),
            "held_out": held_out,
        }

    def extract(self, occurrences: Sequence[Occurrence]) -> list[FeatureVector]:
        if not occurrences:
            return []
        tokens = {occurrence.paragraph.text: occurrence.paragraph for occurrence in occurrences}
        paragraphs = {text: self._stem_paragraph(paragraph) for text, paragraph in tokens.items()}
        # Concatenate the paragraphs' words, to vectorize over all occurrences.
        words = list(chain.from_iterable(paragraph.words for paragraph in paragraphs.values()))
        sizes = (len(paragraph.words) for paragraph in paragraphs.values())
        offsets = dict(zip(paragraphs, accumulate(sizes, initial=0), strict=False))
        rows = self._embeddings.find(hash_features(words))
        is_informative = (np.r_[self._embeddings.idf, np.inf][rows] >= MIN_BAG_IDF).tolist()

        local_features, bags, windows = [], [], []
        for occurrence in occurrences:
            paragraph, offset = (
                paragraphs[occurrence.paragraph.text],
                offsets[occurrence.paragraph.text],
            )
            first, last = occurrence.paragraph.get_token_span(occurrence.start, occurrence.end)
            local_features.append(_extract_local_features(occurrence, paragraph.stems, first, last))
            left, right = (offset + paragraph.words_before[token] for token in (first, last))
            stop = offset + len(paragraph.words)
            windows.append((offset, left, right, stop))
            before = slice(max(offset, left - BAG_WORDS), left)
            after = slice(right, min(stop, right + BAG_WORDS))
            bag = compress(
                words[before] + words[after], is_informative[before] + is_informative[after]
            )
            bags.append(list(dict.fromkeys(bag)))

        vectors = [
            *self._embed_windows(rows, np.array(windows)),
            self._embed_documents(occurrences),
        ]
        return list(
            map(
                FeatureVector,
                local_features,
                bags,
                np.hstack(vectors).astype(np.float16),
                strict=False,
            )
        )

    def _stem_paragraph(self, tokens: Tokens) -> _Paragraph:
        stems = self._stem(tokens.normalized)
        are_words = list(map(is_word, tokens.normalized))
        words = list(compress(stems, are_words))
        return _Paragraph(stems, words, list(accumulate(are_words, initial=0)))

    def _embed_windows(self, rows: Integers, windows: Integers) -> tuple[Floats, Floats]:
        """Embed each occurrence's context with inverse-distance and with uniform weights."""
        start, left, right, stop = windows.T
        before = np.minimum(left - start, PARAGRAPH_WORDS)
        sizes = before + np.minimum(stop - right, PARAGRAPH_WORDS)
        # -2, -1 for the words before an occurrence, and 0, 1 for those after it.
        steps = np.arange(sizes.sum()) - (sizes.cumsum() - sizes + before).repeat(sizes)
        context = rows[np.where(steps < 0, left.repeat(sizes), right.repeat(sizes)) + steps]
        distances = np.where(steps < 0, -steps, steps + 1)
        return (
            self._embeddings.embed(context, 1 / distances, sizes),
            self._embeddings.embed(context, np.ones(len(context)), sizes),
        )

    def _embed_documents(self, occurrences: Sequence[Occurrence]) -> Floats:
        document_indices: dict[str, int] = {}
        inverse = [
            document_indices.setdefault(o.document, len(document_indices)) for o in occurrences
        ]
        return self._embeddings.embed_documents(list(document_indices), self.language, self._stem)[
            inverse
        ]


def _extract_local_features(
    occurrence: Occurrence, stems: list[str], first: int, last: int
) -> list[str]:
    if occurrence.start == occurrence.end:
        return []
    far_left, left = ["", "", *stems[max(0, first - 2) : first]][-2:]
    right, far_right = [*stems[last : last + 2], "", ""][:2]
    return [
        f"word={occurrence.paragraph.text[occurrence.start : occurrence.end]}",
        f"form={' '.join(occurrence.paragraph.normalized[first:last])}",
        f"-1={left}",
        f"+1={right}",
        f"-2={far_left}",
        f"+2={far_right}",
        f"-2-1={far_left} {left}",
        f"-1+1={left} {right}",
        f"+1+2={right} {far_right}",
    ]
