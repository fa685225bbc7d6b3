"""Reads a cleaned line with mwparserfromhell's C tokenizer. Only this module uses that API."""

from mwparserfromhell.parser._tokenizer import CTokenizer
from mwparserfromhell.parser.tokens import Text, WikilinkSeparator

from wikisense.etl.site import MAIN, Site
from wikisense.etl.wikitext.marks import escape_characters, unescape_syntax
from wikisense.etl.wikitext.model import Link

# Templates, tags, entities and URLs are resolved by now, so what would start one is only text.
_OPENERS = "{<&:"
_NO_CONTEXT, _SKIP_STYLE_TAGS = 0, True


def read_links(line: str, site: Site) -> tuple[str, list[Link]]:
    """Return the text that a line from `InlineCleaner` shows, and its links to articles."""
    first = line.find("[[")
    if first < 0:
        return unescape_syntax(line), []
    last = line.rfind("]]") + 2
    markup = escape_characters(line[first:last], _OPENERS)
    tokens = iter(CTokenizer().tokenize(markup, _NO_CONTEXT, _SKIP_STYLE_TAGS))
    text = line[:first]
    links = []
    for token in tokens:
        if type(token) is Text:
            text += token["text"]
            continue
        # WikilinkOpen Text [WikilinkSeparator Text] WikilinkClose
        anchor = raw_title = next(tokens)["text"]
        if type(next(tokens)) is WikilinkSeparator:
            anchor = next(tokens)["text"]
            next(tokens)
        start = len(text)
        text += anchor
        if title := site.parse_title(unescape_syntax(raw_title)):
            target, fragment, namespace = title
            if target and namespace == MAIN:
                # Link(...) takes twice as long, and this runs for every link of the wiki.
                links.append(tuple.__new__(Link, (start, len(text), target, fragment)))
    return unescape_syntax(text + line[last:]), links
