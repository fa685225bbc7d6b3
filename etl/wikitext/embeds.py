"""Links that show no text: images with their captions, categories and interlanguage links."""

import re

from wikisense.etl.site import CATEGORY, FILE, Site
from wikisense.etl.wikitext.marks import GAP

_PREFIXED_LINK = re.compile(r"\[\[([^\[\]|:\n]++):")
# Single brackets are allowed, as in an external link that ends a caption: "[//a.org b]]]".
_FLAT = r"[^\[\]]++|\[(?!\[)[^\[\]]*+\](?=\]\]|[^\]])|\[(?!\[)|\](?!\])"
_INNER_LINK = rf"\[\[(?>{_FLAT}|\[\[(?>{_FLAT})*+\]\])*+\]\]"
_REST_OF_LINK = re.compile(rf"([^\[\]|\n]*+)(?:\|(?>{_FLAT}|{_INNER_LINK})*+)?\]\]")


def strip_embeds(text: str, site: Site) -> tuple[str, list[str]]:
    """Return the text without them, and the names of its categories."""
    pieces = []
    categories: dict[str, None] = {}  # a set that keeps the order
    position = 0
    for link in _PREFIXED_LINK.finditer(text):
        if link.start() < position:
            continue
        namespace = site.get_namespace_number(link[1])
        is_embed = namespace in (FILE, CATEGORY) or site.is_other_language(link[1])
        if not is_embed or not (rest := _REST_OF_LINK.match(text, link.end())):
            continue
        if namespace == CATEGORY and (category := site.parse_title(f"Category:{rest[1]}")):
            categories[category.name] = None
        pieces.append(text[position : link.start()])
        position = rest.end()
    pieces.append(text[position:])
    return GAP.join(pieces), list(categories)
