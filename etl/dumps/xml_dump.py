"""XML dumps, schemas 0.3 to 0.11: split into chunks of whole pages, which workers parse."""

import codecs
import itertools
import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from lxml import etree

from wikisense.etl.dumps.compression import CorruptDumpError

# MediaWiki allows 2 MB of wikitext, and escaping can make that six times as long.
MAX_REVISION_BYTES = 16 << 20
MAX_TITLE_BYTES = 1000

# Text is escaped, so these can only be tags.
PAGE_END = b"</page>"
REVISION_START = b"<revision>"
REVISION_END = b"</revision>"
BODY_START = re.compile(rb"<page[\s>]|</mediawiki>")


@dataclass(frozen=True)
class Header:
    """The fields of `<siteinfo>` that parsing depends on."""

    dbname: str | None
    base: str | None
    content_lang: str | None
    first_letter_case: bool
    namespaces: dict[int, str]


class Page(NamedTuple):
    """A page with its last revision. Old schemas give no `namespace`, and no or an empty
    `redirect_title` for a redirect."""

    page_id: int
    title: str
    namespace: int | None
    redirect_title: str | None
    text: str
    is_oversize: bool


class MalformedPage(NamedTuple):
    title: str
    cause: str


def transcode_to_utf8(blocks: Iterator[bytes]) -> Iterator[bytes]:
    """Transcode a UTF-16 dump, with or without a byte-order mark. UTF-8 is passed through."""
    first = next(blocks, b"")
    # Like JSON, XML starts with an ASCII character, so its NUL bytes identify the encoding.
    encoding = json.detect_encoding(first)
    blocks = itertools.chain([first], blocks)
    if encoding == "utf-8":
        yield from blocks
        return
    try:
        yield from map(str.encode, codecs.iterdecode(blocks, encoding))
    except UnicodeError as error:
        raise CorruptDumpError(f"the XML is not valid {encoding}") from error


def read_header(head: bytes) -> Header:
    """Read `<siteinfo>` from the first bytes of a dump."""
    if b"<!DOCTYPE" in head[: head.find(b"<mediawiki")]:
        raise CorruptDumpError(
            "it has a DOCTYPE, which no dump has, and entities are never expanded"
        )
    body = BODY_START.search(head)
    if body is None:
        raise CorruptDumpError("the XML ends before its first page")
    try:
        root = _parse(head[head.find(b"<mediawiki") : body.start()] + b"</mediawiki>")
        namespaces = {
            int(namespace.get("key", "")): namespace.text
            for namespace in root.iterfind(".//{*}namespace")
            if namespace.text
        }
    except (etree.XMLSyntaxError, ValueError) as error:
        raise CorruptDumpError(f"the XML header is malformed ({error})") from error
    return Header(
        dbname=root.findtext(".//{*}dbname"),
        base=root.findtext(".//{*}base"),
        content_lang=root.get("{http://www.w3.org/XML/1998/namespace}lang"),
        first_letter_case=root.findtext(".//{*}case") != "case-sensitive",
        namespaces=namespaces,
    )


def split_chunks(blocks: Iterator[bytes], chunk_bytes: int) -> Iterator[bytes]:
    """Yield runs of whole pages. Corruption is raised after the pages that precede it."""
    buffer = bytearray()
    searched = 0
    corruption = None
    try:
        for block in (body := _skip_header(transcode_to_utf8(blocks))):
            buffer += block
            if len(buffer) < chunk_bytes:
                continue
            end = buffer.rfind(PAGE_END, searched)
            if end >= 0:
                yield bytes(buffer[: end + len(PAGE_END)])
                del buffer[: end + len(PAGE_END)]
            elif len(buffer) > MAX_REVISION_BYTES:
                buffer = _drop_old_revisions(buffer, body)
                searched = 0
                continue
            searched = max(0, len(buffer) - len(PAGE_END))
    except CorruptDumpError as error:
        corruption = error
    pages, page_end, tail = bytes(buffer).rpartition(PAGE_END)
    if page_end:
        yield pages + page_end
    if corruption:
        raise corruption
    if b"</mediawiki>" not in tail:
        raise CorruptDumpError("the XML ends before its closing tag")
    if tail.strip() != b"</mediawiki>":
        raise CorruptDumpError("the XML is malformed after its last whole page")


def split_pages(chunk: bytes) -> list[bytes]:
    """Split a chunk into chunks of one page."""
    return [page + PAGE_END for page in chunk.split(PAGE_END)[:-1]]


def read_pages(chunk: bytes) -> Iterator[Page | MalformedPage]:
    """Parse a chunk. A malformed page does not affect the others."""
    try:
        root = _parse(b"<pages>" + chunk + b"</pages>")
    except etree.XMLSyntaxError as error:
        pages = split_pages(chunk)
        if len(pages) > 1:
            for page in pages:
                yield from read_pages(page)
        else:
            title = re.search(rb"<title>([^<\0]{0,255})", chunk)
            cause = re.sub(r",? line \d+.*", "", error.msg, flags=re.DOTALL).strip()
            yield MalformedPage(title[1].decode(errors="replace") if title else "", cause)
    else:
        yield from map(_read_page, root.iterchildren("*"))


def _parse(document: bytes) -> Any:
    parser = etree.XMLParser(resolve_entities=False, no_network=True, huge_tree=True)
    return etree.fromstring(document, parser)


def _read_page(element: Any) -> Page | MalformedPage:
    # Of several revisions, the last is kept.
    fields = {child.tag: child for child in element}
    try:
        title = fields["title"].text or ""
        page_id = int(fields["id"].text)
        namespace = int(fields["ns"].text) if "ns" in fields else None
    except KeyError, TypeError, ValueError:
        return MalformedPage(element.findtext("title", "")[:255], "it lacks a title or an id")
    if not (0 <= page_id < 2**63 and 0 < len(title.encode()) <= MAX_TITLE_BYTES):
        return MalformedPage(title[:255], "its title or id is out of range")
    revision = fields.get("revision")
    return Page(
        page_id,
        title,
        namespace,
        redirect_title=fields["redirect"].get("title", "") if "redirect" in fields else None,
        text="" if revision is None or namespace else revision.findtext("text", ""),
        is_oversize=revision is not None and "oversize" in revision.attrib,
    )


def _skip_header(blocks: Iterator[bytes]) -> Iterator[bytes]:
    """Yield the bytes from the first page onwards."""
    head = b""
    for block in blocks:
        head += block
        if start := BODY_START.search(head):
            yield head[start.start() :]
            yield from blocks


def _drop_old_revisions(page: bytearray, rest: Iterable[bytes]) -> bytearray:
    """Drop the earlier revisions of an unfinished page; if it has none, skip past this one."""
    start = page.find(REVISION_START)
    if start < 0:
        raise CorruptDumpError("the XML has a long section with no page")
    head = page[:start]
    last = page.rfind(REVISION_START)
    if last > start:
        return head + page[last:]
    seen = bytes(page[start:])
    for block in itertools.chain([b""], rest):
        seen += block
        if (end := seen.find(REVISION_END)) >= 0:
            return head + b'<revision oversize="">' + seen[end:]
        seen = seen[-len(REVISION_END) :]
    return head
