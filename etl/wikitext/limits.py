"""Limits on a page's length and nesting depth."""

from wikisense.errors import InvalidArgumentError

# Both are well above what MediaWiki saves (2 MiB) and expands (100 levels).
MAX_CHARACTERS = 4_000_000
MAX_NESTING = 500


class PageTooComplex(InvalidArgumentError):
    """The page exceeds a limit. The message is the reason."""
