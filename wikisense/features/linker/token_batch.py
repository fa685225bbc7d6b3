"""The tokens of several documents, as parallel arrays."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property, lru_cache
from itertools import chain, count

import numpy as np

from wikisense.features.linker.phrase_keys import hash_phrases, hash_string, hash_strings
from wikisense.features.linker.tables import Array, compute_offsets, mark_run_starts
from wikisense.features.linker.vocabulary import NO_TERM, Vocabulary
from wikisense.nlp.tokens import Tokens, make_lookup_key
from wikisense.nlp.words import lemmatise

WINDOW_TERMS = 8  # on each side of a mention
# A class is punctuation, a function word or a content word, with its letter case.
NEIGHBOR_KINDS = tuple(
    f"{side}_{kind}"
    for kind in ("token", "bigram", "form_and_token", "form_and_class")
    for side in ("left", "right")
)
_SENTENCE_ENDS = frozenset(".!?…。！？")
_OPENING_MARKS = frozenset("\"'“‘«([¿¡*-–—•:")


class Case(IntEnum):
    """The letter case of a token or span. A token without letter case counts as LOWER."""

    LOWER = 0
    CAPITALIZED = 1
    UPPER = 2
    # Capitalized only at the start of a sentence, where it says nothing.
    INITIAL = 3


@dataclass(frozen=True)
class Spans:
    """Token ranges `[first:last]` in a batch."""

    firsts: Array
    lasts: Array

    def __len__(self) -> int:
        return len(self.firsts)

    def take(self, indices: Array) -> Spans:
        return Spans(self.firsts[indices], self.lasts[indices])

    def concatenate(self, other: Spans) -> Spans:
        return Spans(np.append(self.firsts, other.firsts), np.append(self.lasts, other.lasts))

    def deduplicate(self) -> Spans:
        """Return the distinct spans, in order."""
        bounds = np.sort(self.firsts << 32 | self.lasts)
        bounds = bounds[mark_run_starts(bounds)]
        return Spans(bounds >> 32, bounds & 0xFFFFFFFF)


class TokenBatch:
    """Each array has an element per token, unless its name says otherwise."""

    def __init__(self, documents: Sequence[Sequence[Tokens]], vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self.paragraph_tokens = paragraphs = list(chain.from_iterable(documents))
        self.document_count = len(documents)
        lengths = np.array([len(tokens.keys) for tokens in paragraphs], np.intp)
        self.paragraph_offsets = compute_offsets(lengths)
        self.paragraphs = np.arange(len(paragraphs)).repeat(lengths)
        self.paragraph_ends = self.paragraph_offsets[1:][self.paragraphs]
        paragraph_counts = np.array(list(map(len, documents)), np.intp)
        self.documents = np.arange(len(documents)).repeat(paragraph_counts)[self.paragraphs]

        # Strings are processed once per distinct spelling.
        type_ids: defaultdict[str, int] = defaultdict(count().__next__)
        surfaces = chain.from_iterable(tokens.surfaces for tokens in paragraphs)
        self._types = np.fromiter(map(type_ids.__getitem__, surfaces), np.intp, lengths.sum())
        self._surfaces = list(type_ids)
        examples = np.empty(len(type_ids), np.intp)
        examples[self._types] = np.arange(len(self._types))
        all_keys = list(chain.from_iterable(tokens.keys for tokens in paragraphs))
        self._type_keys = [all_keys[index] for index in examples.tolist()]
        self.keys = hash_strings(self._type_keys)[self._types]

    def __len__(self) -> int:
        return len(self.keys)

    @cached_property
    def lemma_keys(self) -> Array:
        language = self.vocabulary.language
        keys = (_hash_lemma(key, language) for key in self._type_keys)
        return np.fromiter(keys, np.uint64)[self._types]

    @cached_property
    def terms(self) -> Array:
        """Each token's term id, or NO_TERM for punctuation and function words."""
        return self.vocabulary.encode(self._type_keys)[self._types]

    @cached_property
    def is_word(self) -> Array:
        return np.array([key[0].isalnum() for key in self._type_keys], bool)[self._types]

    @cached_property
    def cases(self) -> Array:
        cases = np.fromiter(map(_classify_case, self._surfaces), np.int8)[self._types]
        is_boundary = np.array([key in _SENTENCE_ENDS for key in self._type_keys], bool)
        is_opening = np.array([key in _OPENING_MARKS for key in self._type_keys], bool)
        is_initial = np.roll(is_boundary[self._types], 1)
        is_initial[self.paragraph_offsets[:-1][np.diff(self.paragraph_offsets) > 0]] = True
        is_initial[1:] |= (is_initial & is_opening[self._types])[:-1]
        cases[is_initial & (cases == Case.CAPITALIZED)] = Case.INITIAL
        return cases

    def get_span_keys(self, spans: Spans) -> Array:
        return hash_phrases(self.keys, spans.firsts, spans.lasts)

    def get_lemma_keys(self, spans: Spans) -> Array:
        return hash_phrases(self.lemma_keys, spans.firsts, spans.lasts)

    def count_in_spans(self, mask: Array, spans: Spans) -> Array:
        totals = compute_offsets(mask)
        counts: Array = totals[spans.lasts] - totals[spans.firsts]
        return counts

    def classify_cases(self, spans: Spans) -> Array:
        capitalized, upper, initial = (
            self.count_in_spans(self.cases == case, spans) > 0
            for case in (Case.CAPITALIZED, Case.UPPER, Case.INITIAL)
        )
        is_phrase = spans.lasts - spans.firsts > 1
        return np.select(
            [capitalized | (upper & is_phrase), upper, initial],
            [Case.CAPITALIZED, Case.UPPER, Case.INITIAL],
        )

    def find_neighbors(self, spans: Spans) -> Array:
        """Return the tokens before and after each span, as two columns. -1 is no token."""
        paragraphs = self.paragraphs[spans.firsts]
        before = np.where(spans.firsts > self.paragraph_offsets[paragraphs], spans.firsts - 1, -1)
        after = np.where(spans.lasts < self.paragraph_offsets[paragraphs + 1], spans.lasts, -1)
        return np.stack([before, after], axis=1)

    def get_neighbor_terms(self, spans: Spans) -> Array:
        """Return a row of ids for each span, with a column for each of NEIGHBOR_KINDS."""
        near = self.find_neighbors(spans)
        paragraphs = self.paragraphs[spans.firsts, None]
        far = near + np.array([-1, 1])
        is_inside = (near >= 0) & (far >= self.paragraph_offsets[paragraphs])
        is_inside &= far < self.paragraph_offsets[paragraphs + 1]
        tokens = np.where(near >= 0, self.keys[near], 0)
        bigrams = tokens * 3 + np.where(is_inside, self.keys[far * is_inside], 0)
        classes = 1 + self.is_word[near] * (
            1 + (self.terms[near] != NO_TERM) + 2 * self.cases[near]
        )
        forms = self.get_span_keys(spans)[:, None] * 5
        hashes = np.hstack([tokens, bigrams, forms + tokens, forms, forms]) >> 37
        hashes[:, -2:] ^= np.where(near >= 0, classes, 0).astype(np.uint64)
        return (hashes.astype(np.int32) << 3) + np.arange(len(NEIGHBOR_KINDS), dtype=np.int32)

    def get_spelling_keys(self, spans: Spans) -> Array:
        """Return keys that depend on letter case, except that of the first letter, as titles do."""
        surface_keys = hash_strings(self._surfaces)[self._types]
        keys = self.get_span_keys(spans) + hash_phrases(surface_keys, spans.firsts + 1, spans.lasts)
        is_acronym = np.append(self.cases == Case.UPPER, False)[spans.firsts]
        spellings: Array = (keys >> 32).astype(np.uint32) + is_acronym
        return spellings

    def get_windows(self, spans: Spans) -> Array:
        """Return the nearest terms in each span's paragraph, a row each, padded with NO_TERM."""
        is_term = self.terms != NO_TERM
        terms_before = compute_offsets(is_term)
        steps = np.arange(WINDOW_TERMS)
        indices = np.hstack(
            [terms_before[spans.firsts, None] - 1 - steps, terms_before[spans.lasts, None] + steps]
        )
        bounds, paragraphs = terms_before[self.paragraph_offsets], self.paragraphs[spans.firsts]
        is_inside = (indices >= bounds[paragraphs, None]) & (indices < bounds[paragraphs + 1, None])
        padded = np.append(self.terms[is_term], np.int32(NO_TERM))
        windows: Array = padded[np.where(is_inside, indices, -1)]
        return windows


def can_inflect(spans: Spans, cases: Array) -> Array:
    """Capitalized phrases and acronyms are names, which have no lemma."""
    is_word = spans.lasts - spans.firsts == 1
    mask: Array = (cases != Case.UPPER) & (is_word | (cases != Case.CAPITALIZED))
    return mask


def _classify_case(surface: str) -> Case:
    if surface.lower() == surface:
        return Case.LOWER
    return Case.UPPER if len(surface) > 1 and surface.isupper() else Case.CAPITALIZED


@lru_cache(maxsize=300_000)
def _hash_lemma(key: str, language: str) -> int:
    lemma = lemmatise(key, language) if key.isalpha() and len(key) > 2 else key
    return hash_string(key if lemma == key else make_lookup_key(lemma, language))
