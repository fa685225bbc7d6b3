"""Find known words and phrases among tokens."""

from collections.abc import Callable, Iterator, Mapping, Sequence


class PhraseMatcher[Value]:
    """Finds the longest phrase at each index, from left to right."""

    def __init__(self, phrases: Mapping[tuple[str, ...], Value]) -> None:
        self._phrases = phrases
        self._max_lengths: dict[str, int] = {}  # by first token
        for phrase in phrases:
            self._max_lengths[phrase[0]] = max(len(phrase), self._max_lengths.get(phrase[0], 0))

    def find(
        self, tokens: Sequence[str], allows_span: Callable[[int, int], bool] | None = None
    ) -> Iterator[tuple[int, int, Value]]:
        """Yield (i, j, value) for each match tokens[i:j] that `allows_span`, without overlaps."""
        max_lengths = self._max_lengths
        previous_last = 0
        for first in [i for i, token in enumerate(tokens) if token in max_lengths]:
            if first < previous_last:
                continue
            for last in range(min(first + max_lengths[tokens[first]], len(tokens)), first, -1):
                phrase = tuple(tokens[first:last])
                if phrase in self._phrases and (allows_span is None or allows_span(first, last)):
                    yield first, last, self._phrases[phrase]
                    previous_last = last
                    break
