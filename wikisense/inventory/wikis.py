"""Check the wiki and the words that a user asked for."""

import shlex
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
lazy import difflib

from wikisense.db.database import Connection, Database
from wikisense.errors import InvalidArgumentError, NotFoundError
from wikisense.runtime.text import sanitize_text
from wikisense.runtime.wiki_codes import resolve_wiki_code
lazy from wikisense.nlp.words import normalize_form

_CLOSE_MATCH_POOL = 20_000


@dataclass(frozen=True)
class Wiki:
    """A loaded Wikipedia."""

    lang: str
    content_lang: str
    base_url: str
    lemmatiser: str | None
    version: int
    fingerprint: str


def read_loaded_wikis(db: Database) -> dict[str, Wiki]:
    query = "select lang, content_lang, base_url, lemmatiser, version, fingerprint from raw.wikis"
    with db.connect() as connection:
        return {row[0]: Wiki(*row) for row in connection.execute(query)}


def find_wiki(db: Database, lang: str | None) -> Wiki:
    """Return the wiki with this code or, given None, the only one that is loaded."""
    wikis = read_loaded_wikis(db)
    if not wikis:
        raise NotFoundError(
            "The database holds no wiki yet. Build one from dump files or a language code:\n"
            "  wikisense build PATH\n"
            "Or try the bundled miniature wiki:\n"
            "  wikisense demo"
        )
    loaded = ", ".join(sorted(wikis))
    if lang is None:
        if len(wikis) > 1:
            raise InvalidArgumentError(
                f"Several wikis are loaded: {loaded}. Choose one with `lang`."
            )
        [lang] = wikis
    lang = resolve_wiki_code(lang, wikis)
    if lang not in wikis:
        raise NotFoundError(
            f"No wiki {lang!r} is loaded. Choose from {loaded}, or add it:\n"
            f"  wikisense build {shlex.quote(lang)}"
        )
    return wikis[lang]


def read_data_version(connection: Connection, corpus: str, lang: str, grain: str) -> str | None:
    """Return a hash of the examples' and senses' inputs, or None if they have been dropped."""
    query = """
        select data_version from senses.data_versions where corpus = %s and lang = %s and grain = %s
    """
    row = connection.execute(query, [corpus, lang, grain]).fetchone()
    return row[0] if row else None


def require_words(db: Database, lang: str, words: Sequence[str] | None) -> list[str]:
    """Return the inventory's words: all of them, or the given ones, in any case or inflected form.

    A word that is not in the inventory is an error, and so is an empty inventory.
    """
    wiki = find_wiki(db, lang)
    with db.connect() as connection:
        if words is None:
            rows = connection.execute(
                "select word from senses.words where lang = %s order by word", [lang]
            ).fetchall()
            if not rows:
                raise make_empty_inventory_error(connection, lang)
            return [word for (word,) in rows]

        requested = list(dict.fromkeys(find_word(connection, wiki, word) for word in words))
        kept_rows = connection.execute(
            "select word from senses.words where lang = %s and word = any(%s)", [lang, requested]
        )
        if dropped := sorted(set(requested) - {word for (word,) in kept_rows}):
            raise NotFoundError(
                f"Not in the {lang} inventory, because too few senses pass its filters: "
                f"{', '.join(map(repr, dropped))}. See what was dropped and why:\n"
                f"  wikisense senses {shlex.quote(dropped[0])} --lang {lang}\n"
                + _suggest_lower_thresholds(connection, lang)
            )
        return requested


def find_word(connection: Connection, wiki: Wiki, text: str) -> str:
    """Return the word, kept or dropped, of which `text` is a form."""
    form = normalize_form(unicodedata.normalize("NFC", " ".join(text.split())), wiki.content_lang)
    form = sanitize_text(form)
    row = connection.execute(
        """
        select word from senses.candidates
        where lang = %(lang)s and word = coalesce(
            (select word from intermediate.int_inflections
             where lang = %(lang)s and form = %(form)s),
            %(form)s
        )
        limit 1
        """,
        {"lang": wiki.lang, "form": form},
    ).fetchone()
    if row:
        return str(row[0])

    # Only words with the same first letter are compared, which keeps this quick on a large wiki.
    similar_rows = connection.execute(
        "select word from senses.words where lang = %s and word between %s and %s limit %s",
        [wiki.lang, form[:1], form[:1] + "\U0010ffff", _CLOSE_MATCH_POOL],
    )
    suggestions = difflib.get_close_matches(form, [word for (word,) in similar_rows])
    raise NotFoundError(
        f"No link in the {wiki.lang} wiki has the text {text!r}. "
        + (f"Did you mean {', '.join(map(repr, suggestions))}? " if suggestions else "")
        + f"To list the ambiguous words:\n  wikisense senses --lang {wiki.lang}"
    )


def _suggest_lower_thresholds(connection: Connection, lang: str) -> str:
    """Return a message with the wiki's thresholds, and a command that lowers them."""
    [(examples, qualified, lowercase_share, senses)] = connection.execute(
        """
        select min_examples, min_qualified_examples, min_lowercase_share, min_senses
        from senses.wiki_settings where lang = %s
        """,
        [lang],
    )
    if examples > 1:
        lower = max(1, examples // 3)
        change = f"min_examples={lower} min_qualified_examples={min(lower, qualified)}"
    elif senses > 2:
        change = "min_senses=2"
    elif lowercase_share:
        change = "min_lowercase_share=0"
    else:
        return "The thresholds are at their minimum. Load more of the wiki."
    return (
        f"The thresholds are min_examples {examples}, min_qualified_examples {qualified}, "
        f"min_lowercase_share {lowercase_share} and min_senses {senses}. "
        f"Load more of the wiki, or lower them:\n"
        f"  wikisense thresholds --lang {lang} {change}"
    )


def make_empty_inventory_error(connection: Connection, lang: str) -> NotFoundError:
    """Return the error for a wiki that yields no ambiguous word."""
    if not connection.execute("select from senses.links where lang = %s limit 1", [lang]).rowcount:
        return NotFoundError(
            f"The {lang} wiki has no links, so it yields no ambiguous word. "
            "Load a pages-articles dump of it:\n  wikisense load PATH"
        )
    return NotFoundError(
        f"The {lang} wiki is too small to yield an ambiguous word.\n"
        + _suggest_lower_thresholds(connection, lang)
    )
