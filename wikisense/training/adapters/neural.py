"""The adapter of `neural`."""

from collections import Counter
from dataclasses import replace

from wikisense.encoder.files import find_files, get_default_encoder, resolve_model_name
from wikisense.errors import InvalidArgumentError
from wikisense.features.extractors.translated import get_support_dataset
from wikisense.features.multilingual.queries import ContextQuery, build_support_links_query
from wikisense.features.multilingual.support_set import Source, read_support
from wikisense.features.store import StoredExtractor, ensure_extractor
from wikisense.features.training_set import TrainingSet
from wikisense.models.supervised.neural import SupportedNeural
from wikisense.models.system import Purpose, System
from wikisense.training.adapters.base import SystemAdapter
from wikisense.training.adapters.support import (
    TranslationCounts,
    record_support,
    require_linked_wikis,
    resolve_support_languages,
)


class NeuralAdapter(SystemAdapter[SupportedNeural]):
    def resolve_params(self) -> System:
        support = self.system.support
        if support:
            support = resolve_support_languages(self.dataset, support)
            require_linked_wikis(self.dataset, support)
        elif self.system.own_per_sense == 0:
            raise InvalidArgumentError(
                "With own_per_sense=0, name wikis to learn from in `support`."
            )
        encoder = resolve_model_name(self.system.encoder or get_default_encoder())
        find_files(encoder)
        return replace(self.system, encoder=encoder, support=support)

    def prepare(self, purpose: Purpose, jobs: int | None) -> None:
        for lang in self.system.support:
            extractor = self._get_extractor(lang, jobs)
            self._select_links(lang).store_features(self.dataset, lang, extractor, jobs)

    def load_inputs(self, data: TrainingSet, purpose: Purpose) -> TrainingSet:
        support = {}
        for lang in self.system.support:
            extractor = self._get_extractor(lang, 1)
            sources = {extractor.name: Source(extractor.extractor_id)}
            support[lang] = read_support(self.dataset, data, self._select_links(lang), sources)
        return replace(data, support=support)

    def record(self, purpose: Purpose, run_id: int) -> None:
        for lang in self.system.support:
            counts = TranslationCounts(Counter(), Counter(), Counter())
            record_support(self.dataset, run_id, lang, counts)

    def _get_extractor(self, lang: str, jobs: int | None) -> StoredExtractor:
        name = self.system.encoder_extractor
        return ensure_extractor(get_support_dataset(self.dataset, lang), name, jobs)

    def _select_links(self, lang: str) -> ContextQuery:
        return build_support_links_query(lang, self.system.support_per_sense)
