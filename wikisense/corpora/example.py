"""One sense-tagged occurrence of a word, as every reader yields it."""

import hashlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from types import TracebackType
from typing import Literal, Self
from uuid import UUID

from wikisense.errors import InvalidArgumentError
from wikisense.runtime.text import sanitize_text

Split = Literal["train", "test"]

# Ids and words are indexed, and PostgreSQL's index rows hold about 2,700 bytes.
MAX_KEY_LENGTH = 500
MAX_REPORTED_ERRORS = 20


class RowValidationError(InvalidArgumentError):
    """An error in one row. The other rows can still be checked."""


@dataclass(frozen=True, slots=True)
class Example:
    """`text[char_start:char_end]` is the word as written. Any of `senses` is a right answer."""

    example_id: str
    word: str
    senses: tuple[str, ...]
    text: str
    char_start: int
    char_end: int
    document: str | None = None
    page_id: int | None = None
    split: Split | None = None
    location: str = field(default="", compare=False)  # Its file and row, for messages.

    def __post_init__(self) -> None:
        if not self.senses:
            raise RowValidationError("it has no sense. Label it or remove it.")
        for name, key in (("id", self.example_id), ("word", self.word)):
            if not 0 < len(key) <= MAX_KEY_LENGTH:
                raise RowValidationError(f"its {name} must have 1 to {MAX_KEY_LENGTH} characters.")
        check_span(self.text, self.char_start, self.char_end)
        if self.page_id is not None and abs(self.page_id) >= 2**63:
            raise RowValidationError(f"page_id {self.page_id} does not fit in 64 bits.")
        for value in (self.example_id, self.word, self.text, self.document or "", *self.senses):
            if sanitize_text(value) != value:
                character = next(c for c in value if sanitize_text(c) != c)
                raise RowValidationError(
                    f"it holds {character!r}, which PostgreSQL cannot store. Remove that."
                )


def check_span(text: str, start: int, end: int) -> None:
    if not 0 <= start < end <= len(text):
        raise RowValidationError(
            f"offsets {start} to {end} mark nothing in a text of {len(text)} characters. "
            "Count characters from 0, and let the end be just past the word."
        )


def compute_content_key(text: str, start: int, end: int) -> str:
    """Return the checksum that marks an exported row's text and offsets as unedited."""
    content = f"{start}:{end}:{text}".encode(errors="replace")
    return str(UUID(bytes=hashlib.md5(content, usedforsecurity=False).digest()))


def deduplicate_senses(senses: Iterable[str]) -> tuple[str, ...]:
    """Return the senses in their order, without blanks and repeats."""
    return tuple(dict.fromkeys(filter(None, map(str.strip, senses))))


class ErrorCollector:
    """Collects row errors and raises them together on exit, so that one run reports them all."""

    def __init__(self) -> None:
        self._messages: list[str] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self,
        kind: type[BaseException] | None,
        error: BaseException | None,
        traceback: TracebackType | None,
    ) -> None:
        if self._messages and (error is None or isinstance(error, InvalidArgumentError)):
            last = [str(error)] if error else []
            raise InvalidArgumentError("\n".join(self._messages + last)) from None

    def add(self, location: str, message: str) -> None:
        self._messages.append(f"{location}: {message}")
        if len(self._messages) == MAX_REPORTED_ERRORS:
            raise InvalidArgumentError(f"Stopped after {MAX_REPORTED_ERRORS} bad rows.")

    @contextmanager
    def catch(self, location: str) -> Iterator[None]:
        """Collect a `RowValidationError` raised in the block, and continue after the block."""
        try:
            yield
        except RowValidationError as error:
            self.add(location, str(error))
