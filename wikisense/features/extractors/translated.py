"""Run another extractor on the word's translation, as in `translated:fr:thesis`."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, ClassVar

from wikisense.features.extractor import Extractor, FeatureVector, Occurrence, build_config_schema
from wikisense.features.multilingual.translator import Translator
from wikisense.features.registry import restore_extractor
from wikisense.nlp.sentences import extract_sentence
from wikisense.nlp.tokens import tokenize
from wikisense.nlp.translation.alignment import get_aligner_name, get_aligner_version
from wikisense.nlp.translation.engine import Step
from wikisense.nlp.translation.routes import find_route
from wikisense.runtime.names import WIKIPEDIA
from wikisense.runtime.schema import ListOf, Omittable
from wikisense.runtime.serialization import State, deserialize
lazy from wikisense.corpora.dataset import DatasetSpec
lazy from wikisense.features.store import StoredExtractor, ensure_extractor
lazy from wikisense.inventory.wikis import read_loaded_wikis

# The only local feature of a word whose translation was not found.
UNALIGNED = "unaligned"


def get_support_dataset(dataset: DatasetSpec, lang: str) -> DatasetSpec:
    """Return the dataset of another language's wiki, which need not be loaded."""
    wiki = read_loaded_wikis(dataset.db).get(lang)
    return replace(dataset, corpus=WIKIPEDIA, lang=lang, wiki=wiki, words=())


class TranslatedExtractor(Extractor):
    learns_from_wiki = False
    runs_in_one_process = True
    state_schema: ClassVar = {
        "tools": build_config_schema(
            support=str,
            inner=str,
            route=ListOf((str, str, str, str)),
            aligner=str,
            aligner_version=Omittable(str),
        ),
        "inner": dict,
        "inner_id": int,
    }

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._inner = restore_extractor(self.config["inner"], state["inner"], None)
        # The stored extractor whose state this one has copied.
        self.inner_id: int = state["inner_id"]

    @classmethod
    def resolve_config(cls, dataset: DatasetSpec, argument: str) -> dict[str, Any]:
        support, _, inner = argument.partition(":")
        aligner = get_aligner_name()
        version = get_aligner_version(aligner)
        return {
            "revision": cls.revision,
            "language": dataset.language,
            "support": support,
            "inner": inner,
            "route": find_route(dataset.language, get_support_dataset(dataset, support).language),
            "aligner": aligner,
        } | ({"aligner_version": version} if version != aligner else {})

    @classmethod
    def fit(cls, dataset: DatasetSpec, config: State, jobs: int | None) -> State:
        inner = _ensure_inner_extractor(dataset, config, jobs)
        return {"inner": deserialize(inner.read_state()), "inner_id": inner.extractor_id}

    def is_up_to_date(self, dataset: DatasetSpec) -> bool:
        return _ensure_inner_extractor(dataset, self.config, 1).extractor_id == self.inner_id

    def get_probe_target(self) -> Extractor | None:
        """Skip the translator, which is slow and whose output depends on the hardware."""
        return self._inner.get_probe_target()

    def extract(self, occurrences: Sequence[Occurrence]) -> list[FeatureVector]:
        route = [Step(*step) for step in self.config["route"]]
        translations = Translator(route, self.config["aligner"], self.db).translate_and_align(
            [
                extract_sentence(paragraph.text, start, end)
                for paragraph, start, end, _ in occurrences
            ]
        )
        translated_occurrences = []
        for text, span in translations:
            # An engine may return an empty string, and extractors require at least one token.
            tokens = tokenize(text or ".", self._inner.language)
            middle = tokens.starts[len(tokens.starts) // 2]
            translated_occurrences.append(Occurrence(tokens, *(span or (middle, middle)), text))
        return [
            features if span else features._replace(local=[UNALIGNED])
            for features, (_, span) in zip(
                self._inner.extract(translated_occurrences), translations, strict=True
            )
        ]


def _ensure_inner_extractor(
    dataset: DatasetSpec, config: State, jobs: int | None
) -> StoredExtractor:
    return ensure_extractor(get_support_dataset(dataset, config["support"]), config["inner"], jobs)
