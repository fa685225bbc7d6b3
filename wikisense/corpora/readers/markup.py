"""Tags and text of the benchmarks' XML, much of which an XML parser refuses.

Published files lack a root, close the wrong tag and break entities. lxml's recovery mode drops
text silently, so this scans with the HTML tokenizer, which also never loads or expands a DTD.
"""

import re
from collections.abc import Iterator
from html.entities import html5
from html.parser import HTMLParser
from pathlib import Path
from typing import NamedTuple

from wikisense.errors import InvalidArgumentError
from wikisense.runtime.files import read_lines, translate_read_errors

MAX_TAG_LENGTH = 50_000

_DECLARED_ENCODING = re.compile(rb"<\?xml[^>]*encoding\s*=\s*[\"']([\w.-]+)")
_ENTITY = re.compile(r"&(\w+;)")
_TOKENISED_ENTITY = re.compile(r"&(\w+) ;")
_JOINING_UNDERSCORE = re.compile(r"(?<=[^\s_])_(?=[^\s_])")


class Tag(NamedTuple):
    name: str  # An end tag's begins with a slash.
    attributes: dict[str, str]
    text_before: str
    line: int


class _Scanner(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.tags: list[Tag] = []
        self._text: list[str] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = {name: value or "" for name, value in attrs}
        self.tags.append(Tag(tag, attributes, "".join(self._text), self.getpos()[0]))
        self._text.clear()

    def handle_endtag(self, tag: str) -> None:
        self.handle_starttag(f"/{tag}", [])

    def handle_data(self, data: str) -> None:
        self._text.append(data)

    def unknown_decl(self, data: str) -> None:
        if data.startswith("CDATA["):
            self._text.append(data.removeprefix("CDATA["))


def read_first_bytes(path: Path) -> bytes:
    with translate_read_errors(path), path.open("rb") as file:
        return file.read(65536)


def read_tags(path: Path, encoding: str | None, *, must_close: set[str]) -> Iterator[Tag]:
    """Yield a file's tags. One of `must_close` left open means that the file is damaged."""
    if encoding is None:
        declared = _DECLARED_ENCODING.match(read_first_bytes(path))
        encoding = declared[1].decode() if declared else "utf-8"
    scanner = _Scanner()
    open_tags: dict[str, Tag] = {}
    for number, line in enumerate(read_lines(path, encoding), 1):
        try:
            scanner.feed(_TOKENISED_ENTITY.sub(r"&\1;", line))
        except AssertionError:  # How the tokenizer reports an unknown `<![` section.
            raise InvalidArgumentError(f"{path}, line {number}: write `<![` as `&lt;![`.") from None
        if len(scanner.rawdata) > MAX_TAG_LENGTH:  # It would be scanned anew for every line.
            raise InvalidArgumentError(
                f"{path}, line {scanner.getpos()[0]}: a tag or comment runs on for over "
                f"{MAX_TAG_LENGTH:,} characters. Close it, or write its `<` as `&lt;`."
            )
        for tag in scanner.tags:
            if tag.name in open_tags:
                raise _make_unclosed_tag_error(path, open_tags[tag.name])
            if tag.name in must_close:
                open_tags[tag.name] = tag
            elif tag.name.startswith("/"):
                open_tags.pop(tag.name[1:], None)
            yield tag
        scanner.tags.clear()
    if open_tags:
        raise _make_unclosed_tag_error(path, open_tags.popitem()[1])


def _make_unclosed_tag_error(path: Path, tag: Tag) -> InvalidArgumentError:
    return InvalidArgumentError(
        f"{path}, line {tag.line}: <{tag.name}> is never closed. "
        "If the file is cut off, fetch it again; else add the end tag."
    )


def normalize_markup_text(text: str) -> str:
    """Undo layout, double escaping and the underscores that join multiwords (`Woody_Allen`)."""
    text = _ENTITY.sub(lambda match: html5.get(match[1], match[0]), text)
    return re.sub(r"\s+", " ", _JOINING_UNDERSCORE.sub(" ", text))
