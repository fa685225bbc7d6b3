"""Characters that XML cannot hold, written as `_x0007_`, as Office Open XML writes them."""

import re

# An underscore that could be taken for the start of an escape is escaped too.
_TO_ESCAPE = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]|_(?=x[0-9A-F]{4})")
_ESCAPED = re.compile("_x([0-9A-F]{4})_")

# The value of <corpus generator="...">, which tells a reader that text is exact and so escaped.
GENERATOR = "wikisense"


def escape_controls(text: str) -> str:
    return _TO_ESCAPE.sub(lambda match: f"_x{ord(match[0]):04X}_", text)


def restore_controls(text: str) -> str:
    return _ESCAPED.sub(lambda match: chr(int(match[1], 16)), text)
