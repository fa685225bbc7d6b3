"""Translate sentences and align a word in them, through a cache."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import batched
from typing import NamedTuple

from wikisense.db.database import Database
from wikisense.encoder.model import Span
from wikisense.features.multilingual.translation_cache import Cache, hash_text
from wikisense.nlp.sentences import Sentence
from wikisense.nlp.tokens import tokenize
from wikisense.nlp.translation.alignment import AlignmentRequest, align_spans, get_aligner_version
from wikisense.nlp.translation.engine import Route, Step
from wikisense.nlp.translation.routes import open_engine
from wikisense.runtime.executors import get_job_count
from wikisense.runtime.progress import Advance

# An interrupted run loses at most this many.
SENTENCES_PER_COMMIT = 256


class Translated(NamedTuple):
    text: str
    # The offsets of the word's translation, or None if it is not aligned.
    span: Span | None


@dataclass(frozen=True)
class Translator:
    route: Route
    aligner: str
    db: Database | None = None
    jobs: int | None = None

    def translate(self, texts: Sequence[str], advance: Advance = lambda _: None) -> list[str]:
        """`advance` receives the count of each batch of new translations in the last step."""
        for step in self.route:
            cached = self._translate(step, set(texts), advance if step == self.route[-1] else None)
            texts = [cached[text] for text in texts]
        return list(texts)

    def find_untranslated(self, texts: Collection[str]) -> set[str]:
        """Return the texts for which the cache lacks some step."""
        latest_outputs = {text: text for text in texts}
        for step in self.route:
            cached = Cache(self.db).read_translations(step, latest_outputs.values())
            latest_outputs = {
                text: cached[last] for text, last in latest_outputs.items() if last in cached
            }
        return set(texts) - latest_outputs.keys()

    def translate_and_align(self, sentences: Sequence[Sentence]) -> list[Translated]:
        """Translate each sentence, and find its word in the translation."""
        if not self.route:
            return [Translated(text, (start, end)) for text, start, end in sentences]
        cache, aligner = Cache(self.db), get_aligner_version(self.aligner)
        texts = self.translate([sentence.text for sentence in sentences])
        pairs = list(zip(sentences, texts, strict=True))
        keys = [
            hash_text(f"{start}:{end}:{source}\n{text}") for (source, start, end), text in pairs
        ]
        spans = cache.read_alignments(aligner, keys)
        source, target = self.route[0].source, self.route[-1].target
        requests = {
            key: AlignmentRequest(
                tokenize(sentence.text, source),
                sentence.start,
                sentence.end,
                tokenize(translation, target),
            )
            for key, (sentence, translation) in zip(keys, pairs, strict=True)
            if key not in spans
        }
        aligned_spans = align_spans(list(requests.values()), self.aligner)
        cache.add_alignments(aligner, new_spans := dict(zip(requests, aligned_spans, strict=True)))
        spans |= new_spans
        return [Translated(text, spans[key]) for text, key in zip(texts, keys, strict=True)]

    def _translate(self, step: Step, texts: set[str], advance: Advance | None) -> dict[str, str]:
        cache = Cache(self.db)
        cached = cache.read_translations(step, texts)
        # Sorting by length minimizes padding.
        missing = sorted(texts - cached.keys(), key=lambda text: (len(text), text))
        for batch in batched(missing, SENTENCES_PER_COMMIT, strict=False):
            translations = open_engine(step, get_job_count(self.jobs)).translate(batch)
            new_translations = dict(zip(batch, translations, strict=True))
            cache.add_translations(step, new_translations)
            cached |= new_translations
            if advance:
                advance(len(batch))
        return cached
