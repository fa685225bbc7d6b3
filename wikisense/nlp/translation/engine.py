"""The interface of translators."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol


class Engine(Protocol):
    """Translates from one language into another."""

    def translate(self, sentences: Sequence[str]) -> list[str]: ...


class Step(NamedTuple):
    """An engine and its direction. Cached translations are keyed by all four fields."""

    # A Hugging Face model's name, a directory, or `apertium:MODE`.
    engine: str
    source: str
    target: str
    # Changes with a directory's files, and with a target token that names a script.
    revision: str = ""


# Each step translates the output of the previous one.
Route = Sequence[Step]
