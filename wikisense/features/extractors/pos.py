"""Part-of-speech tags of unlinked words: training targets for the abstention model."""

from collections.abc import Sequence
from typing import Any, ClassVar

from wikisense.features.extractor import (
    ExampleType,
    Extractor,
    FeatureVector,
    Occurrence,
    build_config_schema,
)
from wikisense.nlp.tagger import find_tagger, tag_windows
from wikisense.runtime.schema import Nullable
lazy from wikisense.corpora.dataset import DatasetSpec

TAGGED_TOKENS = 4  # on either side: the receptive field of spaCy's small pipelines


class PartOfSpeechExtractor(Extractor):
    roles = frozenset({ExampleType.UNLINKED})
    learns_from_wiki = False
    state_schema: ClassVar = {"tools": build_config_schema(tagger=Nullable(str))}

    @classmethod
    def resolve_config(cls, dataset: DatasetSpec, argument: str) -> dict[str, Any]:
        language = dataset.language
        return {"revision": cls.revision, "language": language, "tagger": find_tagger(language)}

    def extract(self, occurrences: Sequence[Occurrence]) -> list[FeatureVector]:
        spans = [(text, *text.get_token_span(start, end)) for text, start, end, _ in occurrences]
        tagged = tag_windows(spans, TAGGED_TOKENS, self.config["tagger"])
        return [
            FeatureVector([tags[last - 1]], [])
            for (*_, last), tags in zip(spans, tagged, strict=True)
        ]
