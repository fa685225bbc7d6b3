"""Change what `raw` shows, in one transaction. No row is copied, and no parent table is dropped."""

import itertools
from collections.abc import Callable, Sequence

import xxhash
from psycopg import errors

from wikisense.db.database import Connection
from wikisense.errors import WikisenseError
from wikisense.etl.dumps.identify import TITLE_TABLE_KINDS
from wikisense.etl.dumps.parts import has_missing_parts
from wikisense.etl.store import files
from wikisense.etl.store.files import FileRecord
from wikisense.etl.store.tables import (
    TABLES_OF_KIND,
    execute,
    get_leaf_table,
    get_parent_table,
    get_wiki_partition,
)
from wikisense.runtime.progress import log

# Short timeouts expire before the server's deadlock check (1 s), so this transaction retries and a
# reader never fails. Only a longer wait makes the server cancel a blocking autovacuum.
LOCK_TIMEOUTS = ("400ms",) * 9 + ("1500ms",)


def publish(connection: Connection, staged: Sequence[FileRecord], *, replace: bool) -> None:
    """Make files visible. With `replace`, atomically remove the other files of their wikis."""

    def apply_change() -> None:
        for lang in sorted({file.lang for file in staged}):
            new = [file for file in staged if file.lang == lang]
            if replace:
                _remove_other_files(connection, lang, new)
            for file in new:
                _attach(connection, file)
            _update_wiki_row(connection, lang)

    _commit_with_lock_retries(connection, apply_change)


def drop_wiki(connection: Connection, lang: str) -> None:
    """Remove a wiki's files, visible and staged."""

    def apply_change() -> None:
        for table in itertools.chain(*TABLES_OF_KIND.values()):
            execute(connection, "drop table if exists {wiki}", wiki=get_wiki_partition(table, lang))
        for file in files.list_files(connection, lang):
            files.remove_file(connection, file)
        connection.execute("delete from raw.wikis where lang = %s", [lang])

    _commit_with_lock_retries(connection, apply_change)


def _commit_with_lock_retries(connection: Connection, apply_change: Callable[[], None]) -> None:
    for attempt, wait in enumerate(itertools.cycle(LOCK_TIMEOUTS)):
        try:
            with connection.transaction():
                execute(connection, "set local lock_timeout = {wait}", wait=wait)
                return apply_change()
        except errors.LockNotAvailable, errors.DeadlockDetected:
            if attempt == 2:
                log.info("Waiting for other sessions to finish their queries on raw.")
        except errors.DependentObjectsStillExist as error:
            raise WikisenseError(
                f"Nothing was removed: {error.diag.message_detail}. Loads replace the tables in "
                "raw_parts. Depend on those in raw instead, then run the command again."
            ) from None
    return None


def _remove_other_files(connection: Connection, lang: str, new: Sequence[FileRecord]) -> None:
    keeps_settings = all(file.kind != "siteinfo" for file in new)
    new_ids = {file.file_id for file in new}
    for file in files.list_files(connection, lang):
        if keeps_settings and file.kind == "siteinfo" and file.version is not None:
            _assign_version(connection, file)
        elif file.file_id not in new_ids:
            files.remove_file(connection, file)


def _attach(connection: Connection, file: FileRecord) -> None:
    for table in TABLES_OF_KIND[file.kind]:
        names = {
            "parent": get_parent_table(table),
            "wiki": get_wiki_partition(table, file.lang),
            "leaf": get_leaf_table(table, file.file_id),
        }
        partition = connection.execute("select to_regclass(%s)", [names["wiki"].as_string()])
        if partition.fetchone() == (None,):
            # Unlike CREATE TABLE ... PARTITION OF, this does not lock readers out.
            execute(
                connection,
                """
                create table {wiki} (like {parent}) partition by list (file_id);
                alter table {parent} attach partition {wiki} for values in ({lang})
                """,
                **names,
                lang=file.lang,
            )
        execute(
            connection,
            """
            alter table {leaf} reset (autovacuum_enabled);
            alter table {wiki} attach partition {leaf} for values in ({file_id})
            """,
            **names,
            file_id=file.file_id,
        )
    connection.execute("delete from raw_parts.checkpoints where file_id = %s", [file.file_id])
    _assign_version(connection, file)


def _assign_version(connection: Connection, file: FileRecord) -> None:
    connection.execute(
        """
        update raw.files
        set version = nextval('raw.versions'), loaded_at = coalesce(loaded_at, now())
        where file_id = %s
        """,
        [file.file_id],
    )


def _update_wiki_row(connection: Connection, lang: str) -> None:
    """Derive a wiki's row of `raw.wikis` from its visible files."""
    visible = files.list_visible_files(connection, lang)
    xml_files = [file for file in visible if file.kind == "xml"]
    intact_kinds = {file.kind for file in visible if not file.corruption}
    is_partial = any(file.corruption for file in xml_files) or has_missing_parts(
        [file.name for file in xml_files], [name for file in xml_files for name in file.dump_parts]
    )
    # The wiki's language is the one in which its pages were parsed.
    primary_file = (xml_files or visible)[-1]
    hashes = " ".join(sorted(file.content_hash for file in visible))
    connection.execute("delete from raw.wikis where lang = %s", [lang])
    connection.execute(
        """
        insert into raw.wikis (
            lang, content_lang, base_url, lemmatiser, has_page_props, is_partial, has_all_redirects,
            first_version, version, fingerprint
        )
        values (%s, %s, %s, %s, %s, %s, %s, %s, %s, %s)
        """,
        [
            lang,
            primary_file.settings["content_lang"],
            primary_file.settings["base_url"],
            primary_file.settings["lemmatiser"],
            "page_props" in intact_kinds,
            is_partial,
            not is_partial or intact_kinds >= TITLE_TABLE_KINDS,
            visible[0].version,
            visible[-1].version,
            xxhash.xxh3_128_hexdigest(hashes.encode()),
        ],
    )
