"""Parts of names: *Merkel* in a document that has *Angela Merkel*, and *Bank* in *West Bank*."""

import numpy as np

from wikisense.features.linker.candidates import Forms, read_form_statistics
from wikisense.features.linker.knowledge_base import KnowledgeBase
from wikisense.features.linker.tables import Array
from wikisense.features.linker.token_batch import Case, Spans, TokenBatch
from wikisense.features.linker.vocabulary import NO_TERM
from wikisense.nlp.names import is_name_fragment

_MAX_NAME_TOKENS = 4
# The first word of "South Africa" or "Prime Minister" is more often in lower case than this.
_MAX_LOWERCASE_FRACTION = 0.3


def find_full_names(kb: KnowledgeBase, batch: TokenBatch, spans: Spans, tokens: Array) -> Array:
    """Return, for each of `tokens`, the span of a personal name that it abbreviates, or -1.

    The name ends in the same word. The nearest name before the token is preferred.
    """
    is_capitalized = (batch.cases == Case.CAPITALIZED) | (batch.cases == Case.INITIAL)
    lengths = spans.lasts - spans.firsts
    names = np.flatnonzero(
        (lengths > 1)
        & (lengths <= _MAX_NAME_TOKENS)
        & is_capitalized[spans.firsts]
        & is_capitalized[spans.lasts - 1]
        & (batch.count_in_spans(batch.is_word & (batch.cases == Case.LOWER), spans) == 0)
    )
    names = names[~_mark_common_words(kb, batch, spans.firsts[names])]
    if not len(names):
        return np.full(len(tokens), -1)

    ends = spans.lasts[names] - 1
    positions = np.append(ends, tokens)
    words = batch.keys[positions] + batch.documents[positions].astype(np.uint64)
    groups = np.unique(words, return_inverse=True)[1]
    name_keys, token_keys = np.split(groups << 32 | positions, [len(ends)])
    order = np.lexsort([lengths[names], name_keys])
    names, name_keys = names[order], name_keys[order]
    following = name_keys.searchsorted(token_keys, "right")
    matches = np.full(len(tokens), -1)
    for indices in (following.clip(max=len(names) - 1), (following - 1).clip(min=0)):
        matches = np.where(name_keys[indices] >> 32 == token_keys >> 32, names[indices], matches)
    # Next to another capitalized word, the token is part of this name or of a different one.
    is_name_word = is_capitalized & (batch.cases != Case.INITIAL)
    neighbors = batch.find_neighbors(Spans(tokens, tokens + 1))
    continues = is_name_word[neighbors[:, 1]] & (neighbors[:, 1] >= 0)
    return np.where(is_capitalized[tokens] & ~np.isin(tokens, ends) & ~continues, matches, -1)


def add_short_names(kb: KnowledgeBase, batch: TokenBatch, spans: Spans) -> Spans:
    """Return `spans` and the short names that are rarely or never linked themselves, in order."""
    tokens = np.flatnonzero((batch.cases == Case.CAPITALIZED) | (batch.cases == Case.INITIAL))
    forms = Forms.from_spans(batch, Spans(tokens, tokens + 1))
    statistics = read_form_statistics(kb, forms)
    is_name = statistics.has_candidates & (statistics.lowercase_fraction < _MAX_LOWERCASE_FRACTION)
    is_name = is_name[forms.indices] & (batch.terms[tokens] != NO_TERM)
    tokens = tokens[is_name | (find_full_names(kb, batch, spans, tokens) >= 0)]
    return spans.concatenate(Spans(tokens, tokens + 1)).deduplicate()


def mark_name_fragments(batch: TokenBatch, spans: Spans) -> Array:
    """Mark the spans that continue a capitalized phrase."""
    # Most spans have no capital within two tokens, which is cheaper to test.
    has_capital = batch.cases != Case.LOWER
    surroundings = Spans((spans.firsts - 2).clip(min=0), (spans.lasts + 2).clip(max=len(batch)))
    inside, around = (batch.count_in_spans(has_capital, each) for each in (spans, surroundings))
    indices = np.flatnonzero(has_capital[spans.firsts] & (around > inside))
    paragraphs = batch.paragraphs[spans.firsts[indices]]
    offsets, language = batch.paragraph_offsets[paragraphs], batch.vocabulary.language
    columns = paragraphs, spans.firsts[indices] - offsets, spans.lasts[indices] - offsets
    is_fragment = np.zeros(len(spans))
    is_fragment[indices] = [
        is_name_fragment(batch.paragraph_tokens[paragraph], first, last, language)
        for paragraph, first, last in zip(*(column.tolist() for column in columns), strict=True)
    ]
    return is_fragment


def mark_words_inside_names(kb: KnowledgeBase, batch: TokenBatch, fragments: Spans) -> Array:
    """Mark the name fragments that are no mention: West [Bank] and Jane [Berlin].

    A proper name next to a common word remains one: President [Obama].
    """
    neighbors = batch.find_neighbors(fragments)
    is_proper = (neighbors >= 0) & np.isin(batch.cases[neighbors], [Case.CAPITALIZED, Case.INITIAL])
    is_proper[is_proper] = ~_mark_common_words(kb, batch, neighbors[is_proper])
    is_inside = _mark_common_words(kb, batch, fragments.firsts) | is_proper.any(axis=1)
    mask: Array = is_inside & (fragments.lasts - fragments.firsts == 1)
    return mask


def _mark_common_words(kb: KnowledgeBase, batch: TokenBatch, tokens: Array) -> Array:
    forms = Forms.from_spans(batch, Spans(tokens, tokens + 1))
    fractions = read_form_statistics(kb, forms).lowercase_fraction[forms.indices]
    return fractions >= _MAX_LOWERCASE_FRACTION
