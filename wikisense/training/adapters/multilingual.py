"""Adapters of `trans` and `mu`: they translate examples, and read the supporting wikis."""

from collections import Counter
from dataclasses import replace

from wikisense.features.extractors.translated import (
    UNALIGNED,
    TranslatedExtractor,
    get_support_dataset,
)
from wikisense.features.multilingual.queries import (
    ALL_EXAMPLES,
    STORED_FEATURES,
    ContextQuery,
    build_balanced_sample_query,
    find_cheapest_languages,
)
from wikisense.features.multilingual.support_set import Source, read_extractor_id, read_support
from wikisense.features.multilingual.translating import create_translator, translate_selections
from wikisense.features.store import ensure_extractor
from wikisense.features.training_set import TrainingSet
from wikisense.models.multilingual.base import Translating, format_translated_name
from wikisense.models.multilingual.mu import Mu
from wikisense.models.system import Purpose, System
from wikisense.nlp.translation.alignment import require_aligner
from wikisense.runtime.progress import log
from wikisense.training.adapters.base import SystemAdapter
from wikisense.training.adapters.support import (
    AUTO,
    TranslationCounts,
    record_support,
    require_linked_wikis,
    resolve_support_languages,
)
lazy from wikisense.training.adapters.registry import get_adapter

AUTO_LANGUAGE_COUNT = 2


class TranslatingAdapter[SystemT: Translating](SystemAdapter[SystemT]):
    def resolve_params(self) -> System:
        # The base's resolved settings, such as its encoder, must be stored with the models.
        base = self.system.classifier
        requested = base.get_params()
        resolved = get_adapter(base, self.dataset).resolve_params().get_params()
        changes = {name: value for name, value in resolved.items() if value != requested[name]}
        support = resolve_support_languages(self.dataset, self.system.support)
        for lang in support:
            require_aligner(create_translator(self.dataset, lang).aligner)
        base_settings = self.system.base_settings | changes
        return replace(self.system, support=support, base_settings=base_settings)

    def prepare(self, purpose: Purpose, jobs: int | None) -> None:
        queries = {lang: self._select_translated(lang, purpose) for lang in self.system.support}
        translate_selections(self.dataset, queries, jobs)

    def record(self, purpose: Purpose, run_id: int) -> None:
        dataset, base_extractor = self.dataset, self.system.classifier.extractors[0]
        condition = f"exists (select {STORED_FEATURES} = %(id)s and local = array['{UNALIGNED}'])"
        training_counts = self.count_translations("train")
        for lang, run_counts in self.count_translations(purpose).items():
            stored = ensure_extractor(dataset, format_translated_name(lang, base_extractor), 1)
            query = self._select_translated(lang, purpose)
            unaligned = query.count_by_word(dataset, condition, id=stored.extractor_id)
            counts = TranslationCounts(training_counts[lang], run_counts, unaligned)
            record_support(dataset, run_id, lang, counts)
            if unaligned:
                log.info(
                    "%s to %s: the word's translation was not found in %s of %s examples",
                    dataset.lang,
                    lang,
                    f"{unaligned.total():,}",
                    f"{run_counts.total():,}",
                )

    def count_translations(self, purpose: Purpose) -> dict[str, Counter[str]]:
        """Count the examples to translate, by supporting language and word."""
        return {
            lang: self._select_translated(lang, purpose).count_by_word(self.dataset)
            for lang in self.system.support
        }

    def _select_translated(self, lang: str, purpose: Purpose) -> ContextQuery:
        return ALL_EXAMPLES


class MuAdapter(TranslatingAdapter[Mu]):
    def resolve_params(self) -> System:
        system, dataset = self.system, self.dataset
        support = resolve_support_languages(dataset, system.support)
        require_linked_wikis(dataset, support)
        count = system.languages or (AUTO_LANGUAGE_COUNT if AUTO in system.support else None)
        if count:
            cheapest = find_cheapest_languages(dataset, support, count, fills_gaps=system.fill_gaps)
            support = tuple(cheapest) or support
        system = replace(system, support=support, languages=count)
        return TranslatingAdapter(system, dataset).resolve_params()

    def prepare(self, purpose: Purpose, jobs: int | None) -> None:
        super().prepare(purpose, jobs)
        dataset = self.dataset
        for lang in self.system.support:
            native_rows = self._select_sample(lang, purpose).where("not is_translated")
            for name in self.system.classifier.extractors:
                stored = ensure_extractor(get_support_dataset(dataset, lang), name, jobs)
                native_rows.store_features(dataset, lang, stored, jobs)
                if not self.system.should_translate_all(purpose):
                    stored = ensure_extractor(dataset, format_translated_name(lang, name), jobs)
                    gaps = self._select_translated(lang, purpose)
                    gaps.store_features(dataset, dataset.lang, stored, jobs)

    def load_inputs(self, data: TrainingSet, purpose: Purpose) -> TrainingSet:
        support = {}
        for lang in self.system.support:
            sources = {
                name: self._get_source(data, format_translated_name(lang, name))
                for name in self.system.classifier.extractors
            }
            query = self._select_sample(lang, purpose)
            support[lang] = read_support(self.dataset, data, query, sources)
        return replace(data, support=support)

    def _get_source(self, data: TrainingSet, name: str) -> Source:
        extractor = data.contexts.extractors[name]
        assert isinstance(extractor, TranslatedExtractor)
        return Source(extractor.inner_id, read_extractor_id(self.dataset, name, extractor))

    def _select_translated(self, lang: str, purpose: Purpose) -> ContextQuery:
        if self.system.should_translate_all(purpose):
            return ALL_EXAMPLES
        return self._select_sample(lang, purpose).where("is_translated")

    def _select_sample(self, lang: str, purpose: Purpose) -> ContextQuery:
        return build_balanced_sample_query(
            lang,
            purpose,
            support=self.system.support,
            per_word=self.system.languages,
            fills_gaps=self.system.fill_gaps,
            share=self.system.support_share,
            ratio=self.system.support_ratio,
        )
