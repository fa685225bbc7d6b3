"""Select a dump, resume a previous download if there is one, and fetch the missing files."""

import datetime
from contextlib import closing
from pathlib import Path

from rich.filesize import decimal

from wikisense.errors import InvalidArgumentError, WikisenseError
from wikisense.etl.download.arguments import (
    get_database_name,
    parse_date,
    parse_mirror_url,
    validate_contact,
)
from wikisense.etl.download.directory import (
    DownloadManifest,
    DumpDirectory,
    list_dump_directories,
    lock_downloads,
)
from wikisense.etl.download.dump import SOURCE_NAMES, RemoteDump, SourceChoice
from wikisense.etl.download.dump_index import DumpIndex
from wikisense.etl.download.mirror import WIKIMEDIA, Mirror
from wikisense.etl.download.transfer import fetch_files
from wikisense.runtime import config
from wikisense.runtime.progress import log

# What a wiki loses without each table.
_OPTIONAL_TABLES = {
    "langlinks": "Senses will have no titles in other languages.",
    "page_props": "Templates will identify disambiguation pages, and Wikidata ids will be null.",
}


def download(
    lang: str,
    *,
    date: str | None = None,
    mirror: str | None = None,
    source: SourceChoice = "auto",
    parts: int | None = None,
    folder: Path | str | None = None,
    contact: str | None = None,
    reuse: bool = False,
) -> list[Path]:
    """Download a Wikipedia into `folder`/{wiki}/{date}, and return the files to load.

    `date` is YYYYMMDD, YYYY-MM-DD or "latest". Without it, an interrupted download is resumed,
    and with `reuse` a finished one is returned; otherwise the newest complete dump is selected.
    `parts` limits the pages to the first parts, and adds the tables that resolve the redirects
    of the other parts. `mirror` and `contact` default to WIKISENSE_MIRROR and WIKISENSE_CONTACT,
    and `folder` to dumps/ under WIKISENSE_HOME.
    """
    wiki = get_database_name(lang)
    dump_date = parse_date(date) if date else None
    if date and not dump_date and date != "latest":
        raise InvalidArgumentError(
            f"{date[:60]!r} is not a date. `date` is YYYYMMDD, YYYY-MM-DD or latest."
        )
    if source not in SOURCE_NAMES:
        raise InvalidArgumentError(f"{source!r} is not a source. Choose auto, classic or export.")
    if parts is not None and parts < 1:
        raise InvalidArgumentError(f"`parts` must be 1 or more, not {parts}.")
    environment = config.read_environment()
    url = parse_mirror_url(mirror or environment.mirror or WIKIMEDIA)
    contact = contact or environment.contact or ""
    validate_contact(contact)
    root = Path(folder).expanduser().absolute() if folder else config.get_home_directory() / "dumps"

    try:
        with lock_downloads(root), closing(Mirror(url, contact)) as server:
            directories = list_dump_directories(root / wiki)
            directory = None
            if date != "latest":
                directory = _find_resumable(directories, source, dump_date, reuse)
            if directory and not dump_date:
                log.info("Using %s. `date='latest'` selects the newest dump.", directory.path)
            if not (directory and directory.has_files(parts)):
                if url == WIKIMEDIA and not contact:
                    log.warning("Wikimedia asks who is downloading: set `contact` to an address.")
                if directory:
                    source, dump_date = directory.manifest.dump.source, directory.manifest.dump.date
                index = DumpIndex(server, wiki)
                dump = index.find(source, dump_date) if dump_date else index.find_newest(source)
                if dump.is_partial(parts):
                    dump.title_tables = index.find_title_tables(dump.date)
                directory = _open_directory(dump, root / wiki / dump.label, directories)
            latest = max((other.manifest.sequence_number for other in directories), default=0)
            directory.manifest.sequence_number = latest + 1
            _report_selection(wiki, directory.manifest.dump, parts)
            return _fetch_missing_files(server, wiki, directory, parts)
    except OSError as error:
        raise WikisenseError(
            f"Cannot download into {root}: {error}.\n"
            "Fix that and run the same command to resume, or choose another `folder`."
        ) from error


def _find_resumable(
    directories: list[DumpDirectory], source: SourceChoice, date: datetime.date | None, reuse: bool
) -> DumpDirectory | None:
    """Return the previous download that this request continues, if any."""
    for directory in directories:
        manifest = directory.manifest
        if source in ("auto", manifest.dump.source) and date in (None, manifest.dump.date):
            return directory if date or reuse or not manifest.finished else None
    return None


def _open_directory(
    dump: RemoteDump, path: Path, directories: list[DumpDirectory]
) -> DumpDirectory:
    directory = next((directory for directory in directories if directory.path == path), None)
    if not directory:
        return DumpDirectory(path, DownloadManifest(dump=dump))
    # Keep the files first selected. Jobs that have finished since would otherwise add a second
    # form of the pages, or a second run's tables. Sizes and checksums may have been corrected.
    current = {file.name: file for file in dump.files + (dump.title_tables or [])}
    selected = directory.manifest.dump
    selected.files = [current.get(file.name, file) for file in selected.files]
    if selected.title_tables:
        selected.title_tables = [current.get(file.name, file) for file in selected.title_tables]
    else:
        selected.title_tables = dump.title_tables
    return directory


def _report_selection(wiki: str, dump: RemoteDump, parts: int | None) -> None:
    """Log the source and size of the selection, and warn of each table that it lacks."""
    files = dump.select_files(parts)
    log.info(
        "%s: the %s of %s, %d of %d parts; %s with its tables.",
        wiki,
        SOURCE_NAMES[dump.source],
        dump.date,
        max(file.part for file in files),
        dump.part_count,
        decimal(sum(file.size for file in files)),
    )
    for table, consequence in _OPTIONAL_TABLES.items():
        if not any(table in file.name for file in files):
            log.warning("%s: the server has no %s table. %s", wiki, table, consequence)
    if dump.is_partial(parts) and not dump.title_tables:
        log.warning(
            "%s: the server has no page and redirect tables, so the redirects and disambiguation "
            "pages of the other parts will be mistaken for senses. To prevent that, omit `parts` "
            "or choose another `mirror`.",
            wiki,
        )


def _fetch_missing_files(
    server: Mirror, wiki: str, directory: DumpDirectory, parts: int | None
) -> list[Path]:
    manifest = directory.manifest
    files = manifest.dump.select_files(parts)
    if missing := [file for file in files if not directory.is_verified(file)]:
        missing_bytes = sum(map(directory.count_missing_bytes, missing))
        directory.check_free_space(missing_bytes)
        manifest.finished = False
        directory.save_manifest()
        log.info(
            "%s: fetching %d of %d files, %s, from %s",
            wiki,
            len(missing),
            len(files),
            decimal(missing_bytes),
            server.url,
        )
        fetch_files(server, directory, missing, f"{wiki} {directory.path.name}")
    else:
        log.info("%s: already downloaded.", wiki)
    if not manifest.dump.is_partial(parts):
        # A whole dump does not need these, and an incomplete file would stop its load.
        for file in manifest.dump.title_tables or []:
            directory.get_partial_path(file).unlink(missing_ok=True)
    # Downloading the first parts does not finish an interrupted download of all parts.
    manifest.finished = not any(
        directory.get_partial_path(file).exists() for file in manifest.dump.files
    )
    directory.save_manifest()
    return [directory.get_final_path(file) for file in files]
