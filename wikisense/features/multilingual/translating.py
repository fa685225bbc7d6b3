"""Count the translations that a run requires, and compute them."""

from collections.abc import Iterator, Mapping

from wikisense.corpora.dataset import DatasetSpec
from wikisense.features.extractors.translated import get_support_dataset
from wikisense.features.multilingual.queries import ContextQuery
from wikisense.features.multilingual.translation_cache import hash_text
from wikisense.features.multilingual.translator import Translator
from wikisense.nlp.sentences import extract_sentence
from wikisense.nlp.translation.alignment import get_aligner_name
from wikisense.nlp.translation.routes import find_route
from wikisense.runtime.progress import log, show_progress


def create_translator(dataset: DatasetSpec, lang: str, jobs: int | None = None) -> Translator:
    route = find_route(dataset.language, get_support_dataset(dataset, lang).language)
    return Translator(route, get_aligner_name(), dataset.db, jobs)


def translate_selections(
    dataset: DatasetSpec, queries: Mapping[str, ContextQuery], jobs: int | None
) -> None:
    """Log the sentence counts of all languages, then translate and cache missing sentences."""
    translators = {lang: create_translator(dataset, lang, jobs) for lang in queries}
    missing_counts = {}
    for lang, translator in translators.items():
        required_hashes, missing_hashes = set[int](), set[int]()
        for texts in _iter_sentences(dataset, queries[lang]):
            required_hashes.update(hash_text(text).int for text in texts)
            missing_hashes.update(
                hash_text(text).int for text in translator.find_untranslated(texts)
            )
        missing_counts[lang] = len(missing_hashes)
        log.info(
            "%s to %s with %s: %s sentences are needed, %s of them not yet translated",
            dataset.lang,
            lang,
            " and ".join(step.engine for step in translator.route) or "no translator",
            f"{len(required_hashes):,}",
            f"{len(missing_hashes):,}",
        )
    for lang, count in missing_counts.items():
        if count:
            with show_progress(f"Translating ({dataset.lang} to {lang})", count) as advance:
                for texts in _iter_sentences(dataset, queries[lang]):
                    translators[lang].translate(texts, advance)


def _iter_sentences(dataset: DatasetSpec, context_query: ContextQuery) -> Iterator[list[str]]:
    query = "select distinct text, char_start, char_end from selection"
    for rows in context_query.run(dataset, query):
        yield [extract_sentence(*row).text for row in rows]
