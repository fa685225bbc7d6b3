"""Comments, extension tags such as <ref>, and HTML tags."""

import re

from wikisense.etl.wikitext.marks import GAP, NOWIKI, escape_syntax

PARAGRAPH_BREAK = f"\n\n{GAP}"

# MediaWiki passes the content of these tags to an extension unparsed. None of it is prose.
_OPAQUE_INLINE = """ref math chem ce hiero score includeonly indicator section templatestyles
    maplink charinsert langconvert phonos"""
_OPAQUE_BLOCKS = """references pre gallery source syntaxhighlight timeline imagemap graph mapframe
    templatedata categorytree inputbox"""
_PLACEHOLDERS = (
    dict.fromkeys(_OPAQUE_INLINE.split(), GAP)
    | dict.fromkeys(_OPAQUE_BLOCKS.split(), PARAGRAPH_BREAK)
    | {"nowiki": NOWIKI}
)
_OPENING = re.compile(rf"<(?:!--|(?ai:({'|'.join(_PLACEHOLDERS)}))(?:\s[^>]*+|/)?>)")
_CLOSINGS = {name: re.compile(rf"</(?ai:{name})\s*+>") for name in _PLACEHOLDERS}
_REST_OF_LINE = re.compile(r"[ \t]*+\n")

_INLINE_HTML = """abbr b bdi bdo big cite code data del dfn em font i ins kbd link mark meta q rb
    rp rt rtc ruby s samp small span strike strong sub sup time tt u var wbr"""
_BLOCK_HTML = """blockquote caption center dd div dl dt h1 h2 h3 h4 h5 h6 hr li ol p poem table td
    th tr ul"""
_HTML_PLACEHOLDERS = (
    _PLACEHOLDERS  # left unpaired
    | dict.fromkeys(_INLINE_HTML.split(), GAP)
    | dict.fromkeys(_BLOCK_HTML.split(), PARAGRAPH_BREAK)
    | {"br": f"{GAP} ", "noinclude": "", "onlyinclude": ""}
)
_HTML_TAG = re.compile(r"</?([A-Za-z][A-Za-z0-9]*+)(?:[\s/][^<>]*+)?>")
_QUOTATION = re.compile(r"<(?ai:(blockquote|poem))\b(?>[^<]++|<(?!/?(?ai:blockquote|poem)))*+")


def strip_opaque(text: str) -> str:
    """Remove comments and extension tags, and make the content of <nowiki> literal."""
    pieces: list[str] = []
    position = copied = 0
    never_closed = set()
    # Past the last ">", every "<ref " would search the rest of the page in vain.
    limit = text.rfind(">") + 1
    while opening := _OPENING.search(text, position, limit):
        start, position = opening.span()
        if opening[1] is None:
            placeholder = ""
            start, position = _find_comment_span(text, start, copied)
        else:
            name = opening[1].lower()
            placeholder = _PLACEHOLDERS[name]
            if text[position - 2] != "/":
                closing = None if name in never_closed else _CLOSINGS[name].search(text, position)
                if closing is None:
                    never_closed.add(name)
                    continue
                if name == "nowiki":
                    placeholder += _escape_nowiki(text[position : closing.start()]) + NOWIKI
                position = closing.end()
        pieces += text[copied:start], placeholder
        copied = position
    pieces.append(text[copied:].partition("<!--")[0])
    return "".join(pieces)


def _find_comment_span(text: str, start: int, copied: int) -> tuple[int, int]:
    """A comment alone on its line includes the line. An unclosed one extends to the end."""
    end = text.find("-->", start + 4)
    if end < 0:
        return start, len(text)
    end += 3
    if rest := _REST_OF_LINE.match(text, end):
        line_start = copied + len(text[copied:start].rstrip(" \t"))
        if text[line_start - 1 : line_start] == "\n":
            return line_start, rest.end()
    return start, end


def _escape_nowiki(content: str) -> str:
    # Entities are still decoded inside <nowiki>.
    return escape_syntax(content).replace(escape_syntax("&"), "&").replace("\n", " ")


def strip_html(text: str) -> str:
    """Remove HTML tags but not their content. Tags that MediaWiki does not know stay as text."""
    text = _QUOTATION.sub(_remove_indentation, text)
    return _HTML_TAG.sub(lambda tag: _HTML_PLACEHOLDERS.get(tag[1].lower(), tag[0]), text)


def _remove_indentation(quotation: re.Match[str]) -> str:
    """In quotations and poems, a leading space does not make a line preformatted."""
    return quotation[0].replace("\n ", f"\n{GAP}")
