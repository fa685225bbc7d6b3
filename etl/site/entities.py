"""HTML entities, by MediaWiki's rules: html.unescape would also decode the "&copy" of a URL."""

import re
from collections.abc import Callable
from html.entities import html5

_ENTITY = re.compile(r"&(?:([A-Za-z0-9]++;)|#0*([0-9]{1,7});|#[xX]0*([0-9A-Fa-f]{1,6});)")


def replace_entities(text: str, convert: Callable[[str], str] = str) -> str:
    """Decode entities, passing each result through `convert`. Invalid ones stay as they are."""

    def replace(entity: re.Match[str]) -> str:
        name, decimal, hexadecimal = entity.groups()
        if name:
            decoded = html5.get(name)
        else:
            decoded = _decode_code_point(int(decimal) if decimal else int(hexadecimal, 16))
        return convert(decoded) if decoded else entity[0]

    return _ENTITY.sub(replace, text)


def _decode_code_point(code: int) -> str | None:
    is_control = (code < 0x20 and code not in (0x09, 0x0A)) or 0x7F <= code < 0xA0
    is_surrogate = 0xD800 <= code < 0xE000
    return None if is_control or is_surrogate or code > 0x10FFFF else chr(code)
