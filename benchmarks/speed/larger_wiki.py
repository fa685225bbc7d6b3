"""Write dumps several times the English corpus, with a vocabulary and an inventory that grow too.

Each copy of the corpus spells most words in its own way, in text, anchors and titles alike, so it
brings new stems, articles and ambiguous words. The other words are shared by all copies: their
articles and senses get more links, as in a real wiki that grows. Markup stays as it is.
"""

import bz2
import gzip
import re
import zlib
from functools import cache, partial
from itertools import chain
from pathlib import Path

from benchmarks.data import SHARED
from wikisense.etl.dumps import sql_dump, xml_dump
from wikisense.etl.dumps.compression import read_blocks
from wikisense.runtime.executors import map_tasks

CORPUS = SHARED / "corpus" / "enwiki"
ONE_SHARED_WORD_IN = 8
STREAM_BYTES = 2 << 20
# The placeholder for a copy's infix. No dump contains this character.
MARK = b"\0"

PAGE_ID = re.compile(rb"(</ns>\s*<id>)(\d+)")
ROW_ID = re.compile(rb"(\()(\d+)(?=,')")
TEXT = re.compile(rb'(<title>|<redirect title="|<text[^>]*>)([^<]*)')
MARKUP_OR_WORD = re.compile(
    rb"&lt;/?\w+|&\w+;|\{\{[^|{}]*|(?:^|\[\[:?)\w+:|#REDIRECT|__\w+__|([a-z]{4,})", re.IGNORECASE
)


@cache
def mark_word(word: bytes) -> bytes:
    """Insert `MARK` unless the word is shared. Its prefix decides, so inflections agree."""
    is_shared = zlib.crc32(word[:4].lower()) % ONE_SHARED_WORD_IN == 0
    return word if is_shared else word[:2] + MARK + word[2:]


def mark_text(element: re.Match[bytes]) -> bytes:
    tag, text = element.groups()
    text = MARKUP_OR_WORD.sub(lambda word: mark_word(word[1]) if word[1] else word[0], text)
    # A title of only shared words must still be unique. Links to it target the first copy.
    return tag + text + MARK * (tag == b"<title>" and MARK not in text)


def rewrite_ids(pattern: re.Pattern[bytes], content: bytes, copy: int, copy_count: int) -> bytes:
    return pattern.sub(lambda id_: b"%b%d" % (id_[1], int(id_[2]) * copy_count + copy), content)


def compress_copies(copy_count: int, pages: bytes) -> list[tuple[bytes, int]]:
    """Return each copy of `pages` as a bzip2 stream, with the size of its XML."""
    marked = TEXT.sub(mark_text, pages) if copy_count > 1 else pages
    infixes = [b"", *(b"q%c" % letter for letter in range(ord("a"), ord("z") + 1))]
    contents = (
        rewrite_ids(PAGE_ID, marked.replace(MARK, infixes[copy]), copy, copy_count)
        for copy in range(copy_count)
    )
    return [(bz2.compress(content), len(content)) for content in contents]


def write_pages(copy_count: int, path: Path) -> int:
    parts = sorted(CORPUS.glob("*-multistream?.xml*"))
    chunks = (xml_dump.split_chunks(read_blocks(part), STREAM_BYTES) for part in parts)
    xml_bytes = 0
    with path.open("wb") as file:
        file.write(bz2.compress(next(read_blocks(parts[0])).partition(b"<page>")[0]))
        for streams in map_tasks(partial(compress_copies, copy_count), chain.from_iterable(chunks)):
            file.writelines(stream for stream, _ in streams)
            xml_bytes += sum(size for _, size in streams)
        file.write(bz2.compress(b"\n</mediawiki>\n"))
    return xml_bytes


def write_table(source: Path, copy_count: int, path: Path) -> None:
    content = gzip.decompress(source.read_bytes())
    start = next(sql_dump.DEFINITION_END.finditer(content)).end()
    with gzip.open(path, "wb", compresslevel=1) as file:
        file.write(content[:start])
        file.writelines(
            rewrite_ids(ROW_ID, content[start:], copy, copy_count) for copy in range(copy_count)
        )


def write_wiki(copy_count: int, directory: Path) -> int:
    """Return the size of the XML. It is one file, which is the hardest case for memory."""
    for table in CORPUS.glob("*.sql.gz"):
        write_table(table, copy_count, directory / table.name)
    return write_pages(copy_count, directory / "enwiki-pages-articles-multistream.xml.bz2")
