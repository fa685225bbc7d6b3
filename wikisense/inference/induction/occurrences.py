"""Find a word in a wiki's unlinked text, or in documents. It need not be in the inventory."""

import random
from collections.abc import Iterable, Iterator
from itertools import groupby, islice
from operator import itemgetter

from wikisense.corpora.dataset import DatasetSpec
from wikisense.errors import InvalidArgumentError
from wikisense.features.articles import batch_articles, sample_articles
from wikisense.features.extractor import MAX_DOCUMENT_CHARACTERS, Occurrence
from wikisense.inference.sections import split_paragraphs, split_sections
from wikisense.nlp.boundaries import MentionBoundaries
from wikisense.nlp.content_words import get_lemma
from wikisense.nlp.phrases import PhraseMatcher
from wikisense.nlp.stems import get_stemmer
from wikisense.nlp.tokens import is_word, tokenize
from wikisense.nlp.words import normalize_form
from wikisense.runtime.progress import show_progress

# Prevents one long article from forming a separate sense.
MAX_PER_ARTICLE = 5

_PARAGRAPHS = """
    select page_id, paragraph_no, text from raw.paragraphs
    where lang = %s and page_id = any(%s) order by page_id, paragraph_no
"""
_LINKS = """
    select page_id, paragraph_no, char_start, char_end from raw.links
    where lang = %s and page_id = any(%s) order by page_id, paragraph_no
"""


class LemmaMatcher:
    """Finds a word or phrase, and those of its inflections that begin as its stem does."""

    def __init__(self, word: str, language: str) -> None:
        tokens = tokenize(word, language)
        if not any(map(is_word, tokens.normalized)):
            raise InvalidArgumentError(f"{word!r} is no word. Give one such as bank.")
        self._language = language
        self._words = tokens.normalized
        self._phrase = PhraseMatcher({tuple(self._words): word})
        [self._prefix] = get_stemmer(language)(self._words[:1])
        while not self._words[0].startswith(self._prefix):  # The stem of "city" is "citi".
            self._prefix = self._prefix[:-1]

    def can_match(self, text: str) -> bool:
        """Return false if `text` cannot contain the word, which avoids tokenising it."""
        return self._prefix in normalize_form(text, self._language)

    def find(self, paragraph: str, document: str) -> Iterator[Occurrence]:
        if self.can_match(paragraph):
            tokens = tokenize(paragraph, self._language)
            words, boundaries = list(tokens.normalized), MentionBoundaries(tokens, self._language)
            # Lemmatising is slow, so it is done only where the word may start.
            for first in [i for i, form in enumerate(words) if form.startswith(self._prefix)]:
                for i in range(first, min(first + len(self._words), len(words))):
                    if tokens.normalized[i] not in self._words:
                        words[i] = get_lemma(tokens.surfaces[i], self._language)
            for first, last, _ in self._phrase.find(words, boundaries.allows_span):
                yield Occurrence(tokens, tokens.starts[first], tokens.ends[last - 1], document)


def find_in_wiki(dataset: DatasetSpec, matcher: LemmaMatcher, limit: int) -> list[Occurrence]:
    """Return the first occurrences outside links, reading the sampled articles in seeded order."""
    articles = sample_articles(dataset)
    random.Random(0).shuffle(articles)
    occurrences: list[Occurrence] = []
    with (
        dataset.db.connect() as connection,
        show_progress(f"Searching articles ({dataset.lang})", len(articles)) as advance,
    ):
        for batch in batch_articles(articles):
            rows = connection.execute(_PARAGRAPHS, [dataset.lang, batch], binary=True).fetchall()
            candidate_rows = [row for row in rows if matcher.can_match(row[2])]
            pages = {page for page, _, _ in candidate_rows}
            documents = {
                page: " ".join(map(itemgetter(2), page_rows))[:MAX_DOCUMENT_CHARACTERS]
                for page, page_rows in groupby(rows, itemgetter(0))
                if page in pages
            }
            spans = connection.execute(_LINKS, [dataset.lang, list(pages)], binary=True)
            links = {location: list(group) for location, group in groupby(spans, itemgetter(0, 1))}
            for page, page_rows in groupby(candidate_rows, itemgetter(0)):
                unlinked = (
                    occurrence
                    for _, paragraph_no, text in page_rows
                    for occurrence in matcher.find(text, documents[page])
                    if not any(
                        start < occurrence.end and occurrence.start < end
                        for *_, start, end in links.get((page, paragraph_no), ())
                    )
                )
                occurrences += islice(unlinked, MAX_PER_ARTICLE)
            if len(occurrences) >= limit:
                break
            advance(len(batch))
    return occurrences[:limit]


def find_in_documents(
    documents: Iterable[Iterable[str]], matcher: LemmaMatcher, limit: int
) -> list[Occurrence]:
    """Return a seeded reservoir sample of the occurrences in `documents` (iterables of blocks)."""
    sample: list[Occurrence] = []
    generator, seen_count = random.Random(0), 0
    with show_progress("Characters read", None) as advance:
        for _, section in (section for blocks in documents for section in split_sections(blocks)):
            for _, paragraph in split_paragraphs(section):
                for occurrence in matcher.find(paragraph, section):
                    seen_count += 1
                    if len(sample) < limit:
                        sample.append(occurrence)
                    elif (index := generator.randrange(seen_count)) < limit:
                        sample[index] = occurrence
            advance(len(section))
    return sample
