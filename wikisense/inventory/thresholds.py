"""The settings that decide which senses an inventory keeps.

The database holds their defaults and validates them, for Python and `dbt run --vars` alike.
"""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from decimal import Decimal
from typing import Any, Literal

lazy from psycopg import errors
lazy from psycopg.rows import dict_row
lazy from psycopg.types.json import Jsonb

from wikisense.errors import InvalidArgumentError, NotFoundError
from wikisense.runtime.progress import log
from wikisense.runtime.text import sanitize_text
from wikisense.runtime.wiki_codes import resolve_wiki_code
lazy from wikisense.db.database import Database, open_database
lazy from wikisense.inventory.wikis import find_wiki, read_loaded_wikis

CommonNounTest = Literal["auto", "case", "case_free"]

ALL_WIKIS = "*"


@dataclass(frozen=True, kw_only=True)
class Thresholds:
    """Changes to the inventory's settings. A field that is None keeps its stored value."""

    min_examples: int | None = None
    min_qualified_examples: int | None = None
    min_lowercase_share: float | None = None
    min_senses: int | None = None
    drop_disambiguation_pages: bool | None = None
    common_noun_test: CommonNounTest | None = None
    use_other_languages: bool | None = None
    use_own_signals: bool | None = None

    def get_changes(self) -> dict[str, object]:
        """Return the fields that are not None, by name."""
        return {name: value for name, value in asdict(self).items() if value is not None}


def get_thresholds(
    lang: str | Sequence[str] | None = None, *, db: Database | None = None
) -> dict[str, Thresholds]:
    """Return the thresholds in force for each wiki in `lang`.

    Without `lang`, return those of every loaded wiki, after the value for all wikis under "*".
    """
    db = open_database(db)
    if lang is None:
        langs = [ALL_WIKIS, *sorted(read_loaded_wikis(db))]
    else:
        langs = [find_wiki(db, code).lang for code in ([lang] if isinstance(lang, str) else lang)]
    stored = _read_stored_values(db)
    return {code: Thresholds(**stored[ALL_WIKIS] | stored.get(code, {})) for code in langs}


def set_thresholds(
    changes: Mapping[str, object],
    lang: str | Sequence[str] | None = None,
    *,
    db: Database | None = None,
) -> None:
    """Store values by name, for the wikis in `lang` or else for all wikis. The views read them.

    A wiki's own value overrides the value for all wikis. None removes a wiki's own value, or
    resets the value for all wikis to the default. After an error, nothing has changed.
    """
    db = open_database(db, write=True)
    langs = None
    if lang is not None:
        wikis = read_loaded_wikis(db)
        requested = [lang] if isinstance(lang, str) else lang
        langs = [resolve_wiki_code(code, wikis) for code in requested]
    # PostgreSQL parses each value as its column's type.
    texts = {
        sanitize_text(name): None if value is None else sanitize_text(str(value))
        for name, value in changes.items()
    }
    with db.connect() as connection:
        try:
            query = "select wikisense_meta.set_thresholds(%s::text[], %s)"
            connection.execute(query, [langs, Jsonb(texts)])
        except errors.InvalidParameterValue as error:
            raise InvalidArgumentError(error.diag.message_primary) from None
        except errors.NoDataFound as error:
            raise NotFoundError(error.diag.message_primary) from None
    if lang is None:
        for code, values in _read_stored_values(db).items():
            for name in sorted(values.keys() & changes.keys()) if code != ALL_WIKIS else ():
                log.info("%s keeps its own %s: %s", code, name, values[name])


def _read_stored_values(db: Database) -> dict[str, dict[str, Any]]:
    """Return the values that are not null, by lang and name."""
    with db.connect() as connection:
        cursor = connection.cursor(row_factory=dict_row)
        rows = cursor.execute("select * from wikisense_meta.thresholds order by lang").fetchall()
    return {
        row["lang"]: {
            name: float(value) if isinstance(value, Decimal) else value
            for name, value in row.items()
            if value is not None and name != "lang"
        }
        for row in rows
    }
