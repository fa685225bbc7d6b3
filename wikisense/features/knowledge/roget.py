"""Read Project Gutenberg's text of Roget's Thesaurus (1911), its e-book 22."""

import re
from pathlib import Path

from wikisense.errors import InvalidArgumentError
from wikisense.runtime.files import read_lines

_HEADING = re.compile(r"^\s*#(\d+[a-z]?)\.", re.MULTILINE)
# Page numbers, section titles, sayings to the end of the entry, notes, and cross-references.
_NOT_ENTRIES = re.compile(
    r"<--.*?-->|^%.*|\bPhr\..*|End of the Project Gutenberg.*|\[.*?\]|\(.*?\)"
    r"|&c\.?(\s+(n|v|adj|adv)\.)?|\b(N|V|Adj|Adv|Int)\.|\d+[a-z]?",
    re.DOTALL | re.MULTILINE,
)


def read_roget(path: Path) -> dict[str, set[str]]:
    """Return the single words that each category lists, by the category's number."""
    _, *parts = _HEADING.split("".join(read_lines(path, "latin-1")))
    if not parts:
        raise InvalidArgumentError(
            f"{path} has no category such as '#1. Existence'. Give the plain text of Roget's "
            "Thesaurus, Project Gutenberg's e-book 22."
        )
    categories: dict[str, set[str]] = {}
    for category_id, text in zip(parts[::2], parts[1::2], strict=True):
        entries = map(str.strip, re.split(r"[,;.!]|--", _NOT_ENTRIES.sub(";", text).lower()))
        categories.setdefault(category_id, set()).update(filter(str.isalpha, entries))
    return categories
