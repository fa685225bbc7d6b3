"""Make sure that a command sees one version of the data, from its first query to its last.

Triggers record the last transaction that changed each wiki, its thresholds, each imported corpus
and each set of clusters. If those records are the same after some queries as before them, no change
was committed in between, not even one that was reverted. Nothing is locked, so a long run never
blocks a load.
"""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from types import TracebackType
from typing import Self

from wikisense.db.database import Connection, Database
from wikisense.errors import DatabaseUnavailableError, DataChangedError
from wikisense.inventory.dbt import ensure_inventory, is_inventory_current
from wikisense.inventory.thresholds import ALL_WIKIS
from wikisense.runtime.names import WIKIPEDIA

MAX_REFRESH_COUNT = 5

# The kind and name of a row of wikisense_meta.last_changes.
type Scope = tuple[str, str]

_EVERY_WIKI: Scope = ("wiki", ALL_WIKIS)
_DESCRIPTIONS = {
    "wiki": "the files of the wiki {}",
    "thresholds": "the thresholds for {}",
    "corpus": "the corpus {}",
    "clusters": "the clusters of {}",
}


@dataclass(frozen=True)
class DataPin:
    """The version of the data in `scopes`. It can be sent to workers.

    As a context manager, it calls `check` on exit. An error in the block is then replaced by
    DataChangedError, since a change can make a query fail in any way.
    """

    db: Database
    scopes: frozenset[Scope] = frozenset()
    transaction_ids: Mapping[Scope, int] = field(default_factory=dict, repr=False, hash=False)

    def check(self) -> None:
        """Raise DataChangedError if the data has changed. Call it before storing a result."""
        if not self.scopes:
            return
        with self.db.connect() as connection:
            current = _read_transaction_ids(connection)
        changes = [
            _DESCRIPTIONS[kind].format("all wikis" if name == ALL_WIKIS else name)
            for (kind, name), transaction_id in sorted(current.items())
            if transaction_id != self.transaction_ids.get((kind, name))
            and ((kind, name) in self.scopes or (kind == "wiki" and _EVERY_WIKI in self.scopes))
        ]
        if changes:
            raise DataChangedError(
                f"The data changed while this command ran: {', '.join(changes)}. "
                "Nothing that was computed after the change is stored. Run the command again."
            )

    def with_wikis(self, langs: Iterable[str]) -> Self:
        """Return a pin of the same moment that also covers the files of these wikis."""
        return replace(self, scopes=self.scopes | {("wiki", lang) for lang in langs})

    def with_clusters(self, corpus: str, lang: str) -> Self:
        """Return a pin of the same moment that also covers a corpus's clusters."""
        return replace(self, scopes=self.scopes | {("clusters", f"{corpus} {lang}")})

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self,
        error_type: type[BaseException] | None,
        error: BaseException | None,
        traceback: TracebackType | None,
    ) -> None:
        if error is None:
            self.check()
        elif isinstance(error, Exception) and not isinstance(error, DataChangedError):
            with suppress(DatabaseUnavailableError):
                self.check()


def pin_data(
    db: Database,
    lang: str,
    *,
    corpus: str = WIKIPEDIA,
    other_langs: Iterable[str] = (),
    uses_thresholds: bool = True,
) -> DataPin:
    """Bring the inventories up to date, and pin `corpus` and the wikis `lang` and `other_langs`."""
    scopes = {("wiki", code) for code in (lang, *other_langs)}
    for _ in range(MAX_REFRESH_COUNT):
        with db.connect() as connection:
            # In this order, so that a load between the two queries is not missed.
            transaction_ids = _read_transaction_ids(connection)
            if is_inventory_current(connection):
                if corpus != WIKIPEDIA:
                    scopes.add(("corpus", corpus))
                elif uses_thresholds:
                    scopes |= _list_inventory_scopes(connection, lang)
                return DataPin(db, frozenset(scopes), transaction_ids)
        ensure_inventory(db)
    raise DataChangedError("The wikis keep changing. Run the command when their load has finished.")


def _list_inventory_scopes(connection: Connection, lang: str) -> set[Scope]:
    """Without letter case, other wikis help to decide which senses are kept."""
    query = """
        select from senses.wiki_settings
        where lang = %s and common_noun_test = 'case_free' and use_other_languages
    """
    scopes = {("thresholds", lang), ("thresholds", ALL_WIKIS)}
    return scopes | {_EVERY_WIKI} if connection.execute(query, [lang]).rowcount else scopes


def _read_transaction_ids(connection: Connection) -> dict[Scope, int]:
    rows = connection.execute("select kind, name, transaction_id from wikisense_meta.last_changes")
    return {(kind, name): transaction_id for kind, name, transaction_id in rows}
