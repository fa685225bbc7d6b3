"""Validate arguments before they go into a URL, a header or a path."""

import datetime
import re
from contextlib import suppress

import httpx

from wikisense.errors import InvalidArgumentError
from wikisense.runtime.wiki_codes import normalize_wiki_code


def get_database_name(lang: str) -> str:
    """Return the name under which a Wikipedia is dumped: zh_min_nanwiki for zh-min-nan or nan."""
    return normalize_wiki_code(lang).replace("-", "_") + "wiki"


def parse_date(text: str) -> datetime.date | None:
    """Parse YYYYMMDD or YYYY-MM-DD. Return None for anything else."""
    if re.fullmatch(r"[0-9]{8}|[0-9]{4}-[0-9]{2}-[0-9]{2}", text):
        with suppress(ValueError):
            return datetime.date.fromisoformat(text)
    return None


def parse_mirror_url(text: str) -> httpx.URL:
    """Return a mirror's URL with a trailing slash, so that paths can be joined to it."""
    with suppress(httpx.InvalidURL, UnicodeError):
        url = httpx.URL(text.rstrip("/") + "/")
        is_plain = not (url.userinfo or url.query or url.fragment)
        is_host = url.host.encode("idna") and 0 <= (url.port or 0) < 2**16
        if url.scheme in ("http", "https") and is_host and is_plain:
            return url
    # The URL is not repeated, because it may contain a password.
    raise InvalidArgumentError(
        "The mirror (`mirror` or WIKISENSE_MIRROR) must be the http:// or https:// URL of a "
        "directory, with no password or query."
    )


def validate_contact(contact: str) -> None:
    if not re.fullmatch(r"[ -~]{0,200}", contact):
        raise InvalidArgumentError(
            "The contact (`contact` or WIKISENSE_CONTACT) must be an email address or a URL: "
            "one line of at most 200 ASCII characters."
        )
