"""Diab and Resnik: words that share a translation get their mutually most similar senses."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from itertools import combinations

from wikisense.training.projection.parallel_text import Noun, TaggedWord

# The comparison is quadratic, so a set keeps only its most frequent words.
MAX_TARGET_SET_SIZE = 20

# For each sense of a word, the classes that subsume it, with their information content.
type Senses = Mapping[str, Mapping[Hashable, float]]


def tag_by_target_sets(
    nouns: Sequence[Noun], get_senses: Callable[[str], Senses], target_lang: str | None
) -> Iterator[TaggedWord]:
    """Tag the nouns, or with `target_lang`, their translations in that language."""
    target_sets: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for word, translations in nouns:
        for lang, translation in translations.items():
            target_sets[lang, translation.lemma][word.lemma] += 1
    supports = {
        key: compute_support(
            {lemma: get_senses(lemma) for lemma, _ in words.most_common(MAX_TARGET_SET_SIZE)}
        )
        for key, words in target_sets.items()
        if len(words) > 1
    }
    for word, translations in nouns:
        votes: dict[str, float] = defaultdict(float)
        for lang, translation in translations.items():
            set_support = supports.get((lang, translation.lemma), {})
            for sense, fraction in set_support.get(word.lemma, {}).items():
                votes[sense] += fraction
        senses = get_senses(word.lemma)
        max_vote = max(votes.values(), default=0)
        best = [sense for sense in senses if len(senses) == 1 or 0 < max_vote == votes[sense]]
        # A tie leaves the noun untagged, so that the order of the senses has no effect.
        if len(best) == 1 and (target_lang is None or target_lang in translations):
            yield translations[target_lang] if target_lang else word, best[0]


def compute_support(words: Mapping[str, Senses]) -> dict[str, dict[str, float]]:
    """Return the support, from 0 to 1, that each word's senses get from the other words.

    For each pair of words, the information content of their most informative shared class is added
    to the senses that it subsumes.
    """
    classes = {
        word: {name: content for sense in senses.values() for name, content in sense.items()}
        for word, senses in words.items()
    }
    credits: dict[str, dict[str, float]] = {word: defaultdict(float) for word in words}
    totals = dict.fromkeys(words, 0.0)
    for pair in combinations(words, 2):
        shared = {
            name: classes[pair[0]][name] for name in classes[pair[0]].keys() & classes[pair[1]]
        }
        content = max(shared.values(), default=0.0)
        best = {name for name, value in shared.items() if value == content}
        for word in pair if content else ():
            totals[word] += content
            for sense, sense_classes in words[word].items():
                if not best.isdisjoint(sense_classes):
                    credits[word][sense] += content
    return {
        word: {sense: credit / totals[word] for sense, credit in word_credits.items()}
        for word, word_credits in credits.items()
    }
