"""Checks that keep a load from losing data, or from silently building an incomplete wiki."""

from collections.abc import Sequence

from wikisense.db.database import Connection
from wikisense.errors import InvalidArgumentError
from wikisense.etl.dumps.identify import TITLE_TABLE_KINDS, XML, Dump
from wikisense.etl.dumps.parts import has_missing_parts, list_dump_parts
from wikisense.etl.file_settings import resolve_file_settings, resolve_siteinfo
from wikisense.etl.rows.tasks import get_site
from wikisense.etl.store.files import FileRecord, list_visible_files
from wikisense.runtime.progress import log

# A replacement that retains less of a wiki's articles or links needs `allow_shrink`.
MIN_RETAINED_FRACTION = 0.5


def check_wiki(connection: Connection, lang: str, dumps: Sequence[Dump], replace: bool) -> None:
    """Run the checks that need no parsing, before any file is staged."""
    visible = list_visible_files(connection, lang)
    if any(file.kind == XML for file in visible):
        if replace:
            _check_replacement_has_pages(lang, dumps)
        else:
            _check_siteinfo_is_unchanged(lang, dumps, visible)
    _warn_of_missing_redirects(lang, dumps, [] if replace else visible)


def check_replacement_size(connection: Connection, staged: Sequence[FileRecord]) -> None:
    """Raise an error if replacing a wiki with its `staged` files would lose most of it."""
    query = """
        select
            coalesce(sum(main_namespace_pages - main_namespace_redirects), 0),
            coalesce(sum(links), 0)
        from raw.files where file_id = any(%s)
    """
    for lang in sorted({file.lang for file in staged}):
        old_ids = [file.file_id for file in list_visible_files(connection, lang)]
        new_ids = [file.file_id for file in staged if file.lang == lang]
        [old_counts] = connection.execute(query, [old_ids])
        [new_counts] = connection.execute(query, [new_ids])
        for unit, old, new in zip(("articles", "links"), old_counts, new_counts, strict=True):
            if new < MIN_RETAINED_FRACTION * int(old):
                raise InvalidArgumentError(
                    f"Nothing was replaced: the wiki {lang} has {old:,} {unit}, and the given "
                    f"files have only {new:,}. Give all files of the new dump, or pass "
                    "`allow_shrink=True` to replace the wiki anyway."
                )


def _check_replacement_has_pages(lang: str, dumps: Sequence[Dump]) -> None:
    if all(dump.kind != XML for dump in dumps):
        raise InvalidArgumentError(
            f"`replace=True` replaces the whole wiki {lang} with the given files, and they hold "
            f"no pages. Give its XML dump too, or first run: wikisense drop {lang}"
        )


def _check_siteinfo_is_unchanged(
    lang: str, dumps: Sequence[Dump], visible: Sequence[FileRecord]
) -> None:
    """All pages of a wiki must be parsed with the same namespaces, link trail and prefixes."""
    dump = next((dump for dump in dumps if dump.siteinfo), None)
    if dump is None:
        return
    old_site, new_site = (
        get_site(resolve_file_settings(dump, lang, resolve_siteinfo(given, visible)).site)
        for given in ([], dumps)
    )
    if old_site != new_site:
        raise InvalidArgumentError(
            f"Cannot load {dump.path}: the pages of {lang} were parsed with other site settings. "
            "To apply it, give all files of the wiki and pass `replace=True`. Otherwise omit it."
        )


def _warn_of_missing_redirects(
    lang: str, dumps: Sequence[Dump], retained: Sequence[FileRecord]
) -> None:
    names = {file.name for file in retained if file.kind == XML}
    dump_parts = {name for file in retained for name in file.dump_parts}
    for dump in dumps:
        if dump.kind == XML:
            names.add(dump.path.name)
            dump_parts.update(list_dump_parts(dump.path))
    kinds = {dump.kind for dump in dumps} | {file.kind for file in retained}
    if has_missing_parts(names, dump_parts) and not kinds >= TITLE_TABLE_KINDS:
        log.warning(
            "%s: these are only some parts of a dump, so the redirects and disambiguation pages "
            "of the other parts will be mistaken for senses. To prevent that, also load the "
            "dump's page, redirect and page_props tables, or all of its parts.",
            lang,
        )
