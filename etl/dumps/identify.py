"""Identify a file by its first bytes."""

import json
import re
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from wikisense.etl.dumps import sql_dump, xml_dump
from wikisense.etl.dumps.compression import CorruptDumpError, read_blocks
from wikisense.runtime.wiki_codes import is_valid_wiki_code, normalize_wiki_code

XML = "xml"
SITEINFO = "siteinfo"
# The tables that are read, each with the columns that it must have.
SQL_KINDS = {
    "langlinks": ("ll_from", "ll_lang", "ll_title"),
    "page": ("page_id", "page_namespace", "page_title", "page_is_redirect"),
    "page_props": ("pp_page", "pp_propname", "pp_value"),
    "redirect": ("rd_from", "rd_namespace", "rd_title"),
}
# Together they name the redirects and articles that the loaded XML lacks.
TITLE_TABLE_KINDS = frozenset({"page", "redirect"})
MAX_SITEINFO_BYTES = 8 << 20

WIKI_IN_NAME = re.compile(r"([a-z][a-z0-9_]*)wiki(?![a-z])")
WIKI_IN_URL = re.compile(r"https?://([a-z][a-z0-9-]*)\.wikipedia\.org/")
XML_ROOT = re.compile(rb"\s*+(?><\?xml[^>]*+>\s*+|<!--.*?-->\s*+)*+<(?:!DOCTYPE )?mediawiki", re.S)
# Stub dumps give the address of each text in place of the text; log dumps have no pages.
XML_WITHOUT_TEXT = re.compile(
    rb'<logitem>|<text(?![^<>]*(?:bytes="0"|deleted))(?=[^<>]* id=")[^<>]*/>'
)
# A multistream index, a list of checksums, or the status of a run.
COMPANION = re.compile(
    rb'\d+:\d+:|[0-9a-f]{32,64} [ *]|\s*\{\s*(?:"version": "[^"]*",\s*)?"jobs"\s*:'
)


class UnsupportedFileError(Exception):
    """A file cannot be loaded. The message says what it is, as a clause."""


@dataclass(frozen=True)
class Dump:
    """A file that can be loaded."""

    path: Path
    kind: str
    header_wiki: str | None
    xml_header: xml_dump.Header | None = None
    sql_columns: tuple[str, ...] = ()
    siteinfo: dict[str, Any] | None = None

    @property
    def named_wikis(self) -> set[str]:
        """The wikis that the file's name and its header give: one, if they agree."""
        return {wiki for wiki in (parse_wiki_code(self.path.name), self.header_wiki) if wiki}


def parse_wiki_code(name: str | None) -> str | None:
    """Return the code in a file or database name: `zh_yuewiki-...` gives `zh-yue`."""
    match = WIKI_IN_NAME.match(name or "")
    return _normalize_match(match)


def _normalize_match(match: re.Match[str] | None) -> str | None:
    return normalize_wiki_code(match[1]) if match and is_valid_wiki_code(match[1]) else None


def identify(path: Path) -> Dump | None:
    """Return the dump in a file, or None for an index, a checksum list or a status file."""
    with closing(read_blocks(path)) as blocks:
        head = next(xml_dump.transcode_to_utf8(blocks), b"")
    if COMPANION.match(head):
        return None
    if XML_ROOT.match(head):
        return _identify_xml(path, head)
    if head.lstrip().startswith(b"{"):
        return _identify_json(path)
    if header := sql_dump.read_header(head):
        return _identify_sql(path, header)
    raise UnsupportedFileError("it is not a MediaWiki dump" if head else "it is empty")


def _identify_xml(path: Path, head: bytes) -> Dump:
    if XML_WITHOUT_TEXT.search(head):
        raise UnsupportedFileError("it is a dump of stubs or logs, without the text of pages")
    header = xml_dump.read_header(head)
    in_url = WIKI_IN_URL.match(header.base or "")
    wiki = parse_wiki_code(header.dbname) or _normalize_match(in_url)
    return Dump(path, XML, wiki, xml_header=header)


def _identify_sql(path: Path, header: sql_dump.Header) -> Dump:
    if header.table not in SQL_KINDS:
        raise UnsupportedFileError(
            f"it holds the table {header.table}, which wikisense does not use"
        )
    if missing := [name for name in SQL_KINDS[header.table] if name not in header.columns]:
        raise CorruptDumpError(f"its table {header.table} has no column {missing[0]}")
    return Dump(path, header.table, parse_wiki_code(header.dbname), sql_columns=header.columns)


def _identify_json(path: Path) -> Dump:
    content = bytearray()
    for block in read_blocks(path):
        content += block
        if len(content) > MAX_SITEINFO_BYTES:
            raise UnsupportedFileError("it is too large to be a wiki's site settings")
    try:
        siteinfo = json.loads(content)
        query = siteinfo["query"]
        if query.keys() & {"general", "namespaces", "interwikimap"}:
            wiki = parse_wiki_code(query.get("general", {}).get("wikiid"))
            return Dump(path, SITEINFO, wiki, siteinfo=siteinfo)
    except ValueError, LookupError, TypeError, AttributeError, RecursionError:
        pass
    raise UnsupportedFileError("it is not a wiki's site settings in valid JSON")
