"""Khapra, Joshi and Bhattacharyya: each language's word counts estimate the other's senses."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from wikisense.training.projection.parallel_text import Noun, TaggedWord

ROUNDS = 20

# Each word's senses. Both languages call a sense by the same name.
type Dictionary = Mapping[str, Sequence[str]]
type Distributions = dict[str, dict[str, float]]


def estimate_distributions(
    source: Dictionary,
    source_counts: Counter[str],
    target: Dictionary,
    target_counts: Counter[str],
    rounds: int = ROUNDS,
) -> tuple[Distributions, Distributions]:
    """Return P(sense | word) for both languages, starting from uniform ones in `target`.

    A word has no distribution if none of its senses occurs in the other language's text.
    """
    source_distributions: Distributions = {}
    target_distributions = {
        word: dict.fromkeys(senses, 1 / len(senses)) for word, senses in target.items()
    }
    for _ in range(rounds):
        source_distributions = _estimate_from_translations(
            source, target_distributions, target_counts
        )
        target_distributions = _estimate_from_translations(
            target, source_distributions, source_counts
        )
    return source_distributions, target_distributions


def tag_by_distributions(
    nouns: Iterable[Noun],
    source_distributions: Distributions,
    target_distributions: Distributions | None,
) -> Iterator[TaggedWord]:
    """Tag each noun with its most probable sense, jointly with its translation if possible.

    The translation is used only if `target_distributions` is given.
    """
    for word, translations in nouns:
        probabilities = source_distributions.get(word.lemma, {})
        if target_distributions is not None:
            probabilities = {
                sense: probabilities.get(sense, 0) * probability
                for translation in translations.values()
                for sense, probability in target_distributions.get(translation.lemma, {}).items()
            }
        max_probability = max(probabilities.values(), default=0)
        best = [
            sense
            for sense, probability in probabilities.items()
            if 0 < probability == max_probability
        ]
        if len(best) == 1:
            yield word, best[0]


def _estimate_from_translations(
    words: Dictionary, translations: Distributions, counts: Counter[str]
) -> Distributions:
    """Return distributions proportional to each sense's expected count in the other language."""
    expected_counts: dict[str, float] = defaultdict(float)
    for translation, probabilities in translations.items():
        for sense, probability in probabilities.items():
            expected_counts[sense] += probability * counts[translation]
    return {
        word: {sense: expected_counts[sense] / total for sense in senses}
        for word, senses in words.items()
        if (total := sum(expected_counts[sense] for sense in senses))
    }
