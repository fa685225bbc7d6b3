"""Human-readable features: positional collocations and context lemmas."""

from collections.abc import Sequence
from functools import cache
from itertools import compress
from typing import Any, ClassVar, Self

from wikisense.features.extractor import (
    ExampleType,
    Extractor,
    FeatureVector,
    Occurrence,
    build_config_schema,
)
from wikisense.nlp.content_words import get_lemmas, load_stop_words, mark_content_words
from wikisense.nlp.words import get_lemmatiser_name
from wikisense.runtime.schema import ListOf, Nullable
from wikisense.runtime.serialization import State
lazy from wikisense.corpora.dataset import DatasetSpec

NEAR_TOKENS = 5  # on either side
CONTEXT_TOKENS = 60  # on either side
TARGET = "_"
NEAR = "near: "


class CollocationExtractor(Extractor):
    """Local features are patterns such as `river _`; the context holds bare lemmas."""

    roles = frozenset({ExampleType.EXAMPLE, ExampleType.RELATED, ExampleType.UNLINKED})
    learns_from_wiki = False
    state_schema: ClassVar = {
        "tools": build_config_schema(lemmatiser=Nullable(str)),
        "stop_words": ListOf(str),
    }

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._stop_words = frozenset(state["stop_words"])

    @classmethod
    def from_language(cls, language: str) -> Self:
        """Return an extractor that needs no database."""
        return cls(
            {"tools": {"language": language}, "stop_words": sorted(load_stop_words(language))}
        )

    @classmethod
    def resolve_config(cls, dataset: DatasetSpec, argument: str) -> dict[str, Any]:
        language = dataset.language
        return {
            "revision": cls.revision,
            "language": language,
            "lemmatiser": get_lemmatiser_name(language),
        }

    @classmethod
    def fit(cls, dataset: DatasetSpec, config: State, jobs: int | None) -> State:
        return {"stop_words": sorted(load_stop_words(dataset.language))}

    def extract(self, occurrences: Sequence[Occurrence]) -> list[FeatureVector]:
        paragraphs = {occurrence.paragraph.text: occurrence.paragraph for occurrence in occurrences}

        @cache
        def analyze_paragraph(text: str) -> tuple[list[str], list[bool]]:
            tokens = paragraphs[text]
            return get_lemmas(tokens, self.language), mark_content_words(tokens, self._stop_words)

        return [_extract_features(o, *analyze_paragraph(o.paragraph.text)) for o in occurrences]


def _extract_features(
    occurrence: Occurrence, lemmas: list[str], is_content: list[bool]
) -> FeatureVector:
    paragraph = occurrence.paragraph
    first, last = paragraph.get_token_span(occurrence.start, occurrence.end)

    def get_content_lemmas(radius: int) -> list[str]:
        sides = slice(max(0, first - radius), first), slice(last, last + radius)
        content_lemmas = {
            lemma for side in sides for lemma in compress(lemmas[side], is_content[side])
        }
        return sorted(content_lemmas.difference(lemmas[first:last]))

    local = [
        " ".join(
            [*paragraph.normalized[first - left : first], TARGET, *paragraph.normalized[last:end]]
        )
        for left, end in ((1, last), (0, last + 1), (2, last), (1, last + 1), (0, last + 2))
        if left <= first and end <= len(lemmas)
    ]
    # Omit the lemma's own form: its rule would only encode the most frequent sense.
    if paragraph.surfaces[first:last] != lemmas[first:last]:
        local.append(f"written: {' '.join(paragraph.surfaces[first:last])}")
    local += [NEAR + lemma for lemma in get_content_lemmas(NEAR_TOKENS)]
    return FeatureVector(list(dict.fromkeys(local)), get_content_lemmas(CONTEXT_TOKENS))
