"""Find the dump files under the given paths, and group them by wiki."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from wikisense.errors import InvalidArgumentError, NotFoundError
from wikisense.etl.dumps.compression import CorruptDumpError
from wikisense.etl.dumps.identify import (
    SITEINFO,
    Dump,
    UnsupportedFileError,
    identify,
    parse_wiki_code,
)
from wikisense.etl.dumps.parts import MANIFEST_NAME, PARTIAL_SUFFIX, is_download_interrupted
from wikisense.runtime.progress import log
from wikisense.runtime.wiki_codes import normalize_wiki_code

# A file with such a name is never skipped silently: the wiki would lack its content.
REQUIRED_FILE_NAME = re.compile(
    r"wiki-.*(?:pages-(?:articles|meta)(?!.*(?:index|rss)).*\.xml|p\d+p\d+\.xml"
    r"|-(?:page|page_props|redirect|langlinks)\.sql(?!.*rss)|siteinfo-namespaces\.json(?!.*rss))"
)
SUPPORTED_FILES = (
    "wikisense reads XML dumps of pages, the page, redirect, langlinks and page_props tables, and "
    "siteinfo-namespaces.json: plain, or compressed with bzip2, gzip or xz."
)


def find_dumps(
    paths: Iterable[Path], lang: str | None, *, allow_partial: bool = False
) -> dict[str, list[Dump]]:
    """Return the dumps by canonical wiki code, in an order independent of the order of `paths`.

    An incomplete download in a directory is an error, unless `allow_partial` is set.
    """
    lang = None if lang is None else normalize_wiki_code(lang)
    paths = list(paths)
    files = [(file, file == path) for path in paths for file in _list_files(path)]
    dumps = [
        dump
        for file, is_named in files
        if is_named or not (file.suffix == PARTIAL_SUFFIX or file.name == MANIFEST_NAME)
        if (dump := _identify_file(file, is_named))
    ]
    # When `lang` selects one of several wikis, the downloads of the others do not matter.
    selected_wiki = lang if lang in _list_wiki_codes(dumps) else None
    unnamed = [file for file, is_named in files if not is_named]
    _check_downloads(filter(_is_incomplete_download, unnamed), selected_wiki, allow_partial)
    if not dumps:
        locations = ", ".join(map(str, paths)) or "an empty list of paths"
        raise NotFoundError(f"Found nothing to load in {locations}. {SUPPORTED_FILES}")
    if lang is not None:
        dumps = _select_wiki(dumps, lang)
    wikis: dict[str, list[Dump]] = {}
    for dump in sorted(dumps, key=_get_load_order):
        wikis.setdefault(lang or _get_wiki_code(dump), []).append(dump)
    return dict(sorted(wikis.items()))


def _list_files(path: Path) -> Iterator[Path]:
    """Yield `path` itself, or the files under it that are not hidden and any download manifest."""
    if path.is_dir():
        for file in sorted(path.rglob("*")):
            names = [name for name in file.relative_to(path).parts if name != MANIFEST_NAME]
            if file.is_file() and not any(name.startswith(".") for name in names):
                yield file
    elif path.is_file():
        yield path
    else:
        raise NotFoundError(f"Cannot load {path}: there is no such file or directory.")


def _has_dump_name(file: Path) -> bool:
    return bool(REQUIRED_FILE_NAME.search(file.name) or {".xml", ".sql"} & set(file.suffixes))


def _is_incomplete_download(file: Path) -> bool:
    if file.name == MANIFEST_NAME:
        # A download can stop between two files, and then leaves no partial file.
        return is_download_interrupted(file.parent)
    return file.suffix == PARTIAL_SUFFIX and _has_dump_name(file)


def _check_downloads(incomplete: Iterable[Path], lang: str | None, allow_partial: bool) -> None:
    for file in sorted(incomplete, key=lambda file: file.name == MANIFEST_NAME):
        # A manifest is in {wiki}/{date}/.
        is_manifest = file.name == MANIFEST_NAME
        wiki = parse_wiki_code(file.resolve().parent.parent.name if is_manifest else file.name)
        if lang and wiki and wiki != lang:
            continue
        location = file.parent if is_manifest else file
        if not allow_partial:
            raise InvalidArgumentError(
                f"Incomplete download: {location}. Finish it (`wikisense download` resumes), or "
                "pass `allow_partial=True` to load only the complete files."
            )
        log.warning("Incomplete download: %s. Only complete files are loaded.", location)


def _identify_file(file: Path, is_named: bool) -> Dump | None:
    """Return None for a file that is unrelated. One that the user named must be a dump."""
    try:
        return identify(file)
    except UnsupportedFileError as cause:
        if is_named or REQUIRED_FILE_NAME.search(file.name):
            raise InvalidArgumentError(f"Cannot load {file}: {cause}. {SUPPORTED_FILES}") from None
    except CorruptDumpError as cause:
        if is_named or _has_dump_name(file):
            raise InvalidArgumentError(
                f"Cannot load {file}: {cause}. None of it can be read. Download it again."
            ) from None
    except OSError as error:
        raise InvalidArgumentError(f"Cannot read {file}: {error.strerror}.") from None
    return None


def _list_wiki_codes(dumps: list[Dump]) -> set[str]:
    return {wiki for dump in dumps if len(dump.named_wikis) == 1 for wiki in dump.named_wikis}


def _select_wiki(dumps: list[Dump], lang: str) -> list[Dump]:
    """`lang` overrides the wiki that the files name, but never merges several wikis."""
    wikis = _list_wiki_codes(dumps)
    if len(wikis) <= 1:
        return dumps
    if lang not in wikis:
        raise InvalidArgumentError(
            f"The files belong to several wikis ({', '.join(sorted(wikis))}), and cannot all be "
            f"loaded as {lang}. Omit `lang`, or give only the files of one wiki."
        )
    selected = []
    for dump in dumps:
        if len(dump.named_wikis) == 1 and lang not in dump.named_wikis:
            log.info("Skipping %s: it does not belong to the wiki %s.", dump.path, lang)
        else:
            selected.append(dump)
    return selected


def _get_wiki_code(dump: Dump) -> str:
    if len(dump.named_wikis) > 1:
        raise InvalidArgumentError(
            f"Cannot load {dump.path}: its name says the wiki is "
            f"{parse_wiki_code(dump.path.name)}, but its header says {dump.header_wiki}. "
            "Specify the wiki with `lang`."
        )
    if not dump.named_wikis:
        raise InvalidArgumentError(
            f"Cannot load {dump.path}: neither its name nor its header says which Wikipedia it "
            "is from. Specify the wiki with `lang`."
        )
    [wiki] = dump.named_wikis
    return wiki


def _get_load_order(dump: Dump) -> tuple[bool, str, Path]:
    """Sort site settings first, because parsing depends on them, and part 2 before part 10."""
    padded = re.sub(r"\d+", lambda number: number[0].zfill(12), dump.path.name)
    return dump.kind != SITEINFO, padded, dump.path
