"""Load dump files into the `raw` schema."""

import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from psycopg.rows import dict_row

from wikisense.db.dask_workers import use_dask_executor
from wikisense.db.database import Connection, Database, open_database
from wikisense.errors import WikisenseError
from wikisense.etl.dumps.identify import XML, Dump
from wikisense.etl.dumps.sources import find_dumps
from wikisense.etl.file_settings import resolve_file_settings, resolve_siteinfo
from wikisense.etl.load_checks import check_replacement_size, check_wiki
from wikisense.etl.rows.tasks import preload_site
from wikisense.etl.stage_file import Stager
from wikisense.etl.store import files, finishing, publishing
from wikisense.etl.store.files import FileRecord
from wikisense.runtime.executors import get_job_count, open_executor
from wikisense.runtime.progress import log
from wikisense.runtime.wiki_codes import resolve_wiki_code

type PathName = str | os.PathLike[str]

# One reader cannot feed more workers, and each takes one of the server's connections.
MAX_DEFAULT_JOBS = 32


@dataclass(frozen=True)
class LoadedFile:
    """A file that is now visible in `raw`. Counts that do not apply to its kind are None.

    The fields are the columns of `raw.files`.
    """

    path: Path
    was_already_loaded: bool
    file_id: int
    lang: str
    kind: str
    damage: str | None
    pages: int | None
    main_namespace_pages: int | None
    main_namespace_redirects: int | None
    empty_articles: int | None
    skipped_pages: int | None
    paragraphs: int | None
    links: int | None
    rows: int | None
    sanitized_rows: int | None


def load(
    paths: PathName | Iterable[PathName],
    *,
    lang: str | None = None,
    jobs: int | None = None,
    scheduler: str | None = None,
    replace: bool = False,
    allow_partial: bool = False,
    allow_shrink: bool = False,
    db: Database | None = None,
) -> list[LoadedFile]:
    """Load dump files, and those in directories. After any failure, a second call resumes.

    Each file becomes visible atomically. One that is already loaded is skipped; one with pages
    that its wiki already has is rejected. `lang` overrides the wiki that the files name. `replace`
    replaces each wiki with the given files, once all are staged; `allow_shrink` lets it lose over
    half of a wiki's articles or links. `allow_partial` loads the valid content of an incomplete
    download, of a truncated or corrupt file, and of a file with many unparsable pages.
    """
    path_names = [paths] if isinstance(paths, str | os.PathLike) else paths
    wikis = find_dumps(map(Path, path_names), lang, allow_partial=allow_partial)
    jobs = min(get_job_count(None), MAX_DEFAULT_JOBS) if jobs is None else jobs
    try:
        with use_dask_executor(scheduler, db), open_executor(jobs) as executor:
            db = open_database(db, write=True, allow_demo=False)
            with db.connect(autocommit=True) as connection:
                connection.execute("set statement_timeout = 0; set jit = off")
                stored_codes = files.list_wiki_codes(connection)
                wikis = {
                    resolve_wiki_code(code if lang is None else lang, stored_codes): dumps
                    for code, dumps in wikis.items()
                }
                stager = Stager(db, connection, executor, allow_partial, replace)
                return _load(stager, wikis, allow_shrink)
    except KeyboardInterrupt:
        log.warning("Interrupted. The same command resumes from its checkpoint.")
        raise
    except OSError as error:
        raise WikisenseError(
            f"The load stopped: {error}. Once that is fixed, the same command resumes from its "
            "checkpoint."
        ) from error


def _load(stager: Stager, wikis: dict[str, list[Dump]], allow_shrink: bool) -> list[LoadedFile]:
    connection = stager.connection
    for lang, dumps in wikis.items():
        files.lock_wiki(connection, lang)
        check_wiki(connection, lang, dumps, stager.replace)
    staged = []
    loaded = []
    for lang, dumps in wikis.items():
        for dump, file in _stage_wiki(stager, lang, dumps):
            if file.version is None:
                staged.append(file)
                if not stager.replace:
                    publishing.publish(connection, [file], replace=False)
            loaded.append(_report(connection, dump, file))
    stager.executor.stop()
    if stager.replace:
        if not allow_shrink:
            check_replacement_size(connection, staged)
        publishing.publish(connection, staged, replace=True)
    finishing.analyze(connection, stager.db, stager.executor.count)
    return loaded


def _stage_wiki(
    stager: Stager, lang: str, dumps: Sequence[Dump]
) -> Iterator[tuple[Dump, FileRecord]]:
    """Yield each distinct dump with its record: visible already, or else staged now."""
    stored = files.list_files(stager.connection, lang)
    visible = [file for file in stored if file.version is not None]
    siteinfo = resolve_siteinfo(dumps, visible, replace=stager.replace)
    siblings = [] if stager.replace else visible
    already_loaded = {file.content_hash: file for file in siblings}
    seen_hashes = set()
    for dump in dumps:
        content_hash = files.hash_file(dump.path, stored)
        if content_hash in seen_hashes:
            continue
        seen_hashes.add(content_hash)
        if file := already_loaded.get(content_hash):
            files.update_stat_signature(stager.connection, file, dump.path)
        else:
            settings = resolve_file_settings(dump, lang, siteinfo)
            if dump.kind == XML:
                stager.executor.prepare(preload_site, settings.site)
            file = stager.stage(dump, lang, content_hash, settings, siblings)
            siblings.append(file)
        yield dump, file


def _report(connection: Connection, dump: Dump, file: FileRecord) -> LoadedFile:
    names = ("file_id", "lang", "kind", "damage", *finishing.COUNTS)
    [row] = connection.cursor(row_factory=dict_row).execute(
        "select * from raw.files where file_id = %s", [file.file_id]
    )
    report = LoadedFile(dump.path, file.version is not None, **{name: row[name] for name in names})
    if report.damage:
        log.warning("%s is only partially loaded: %s.", dump.path.name, report.damage)
    if report.skipped_pages and not report.was_already_loaded:
        log.warning(
            "%s: skipped %d of its pages. raw.skipped_pages lists them with the reasons.",
            dump.path.name,
            report.skipped_pages,
        )
    return report
