"""Make arbitrary text safe for PostgreSQL, terminals, spreadsheets and JSON parsers."""

import json
import math
import re
from collections.abc import Mapping

from wikisense.errors import InvalidArgumentError

MAX_NAME_LENGTH = 200

_UNSTORABLE = re.compile(r"[\x00\ud800-\udfff]")
# C0 and C1 controls but tab and line feed, bidirectional overrides and isolates, and surrogates.
_TERMINAL_UNSAFE = re.compile(
    r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]"
)
# json.dumps leaves these raw, but terminals or str.splitlines() interpret them.
_JSON_UNSAFE = re.compile(r"[\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_INVALID_IN_NAME = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]")
# Leading apostrophes match too, so that escaping is reversible.
_FORMULA_PREFIX = re.compile(r"'*(\s*[=+\-@]|[\t\r])")


def sanitize_text(text: str, replacement: str = "\ufffd") -> str:
    """Replace NUL and lone surrogates, which PostgreSQL and tokenizers reject.

    A one-character `replacement` preserves offsets.
    """
    return _UNSTORABLE.sub(replacement, text)


def escape_terminal_text(text: str) -> str:
    r"""Write control characters as escapes such as \x1b. Tabs and line feeds are preserved."""
    return _TERMINAL_UNSAFE.sub(lambda match: ascii(match[0])[1:-1], text)


def escape_csv_cell[Cell](cell: Cell) -> Cell | str:
    """Prefix an apostrophe to a string that a spreadsheet would evaluate. Numbers are unchanged."""
    return f"'{cell}" if isinstance(cell, str) and _FORMULA_PREFIX.match(cell) else cell


def unescape_csv_cell(cell: str) -> str:
    """Invert `escape_csv_cell`."""
    return cell.removeprefix("'") if _FORMULA_PREFIX.match(cell) else cell


def format_json(value: object, *, indent: int | None = None) -> str:
    """Return standard JSON, safe for a terminal: NaN and infinities become null.

    NumPy values become numbers and lists; other unknown types become strings.
    """
    text = json.dumps(_to_json_value(value), ensure_ascii=False, allow_nan=False, indent=indent)
    return _JSON_UNSAFE.sub(lambda match: f"\\u{ord(match[0]):04x}", text)


def _to_json_value(value: object) -> object:
    if value is None or isinstance(value, str | int):
        return value
    if isinstance(value, float):
        return value if math.isfinite(value) else None
    if isinstance(value, Mapping):
        return {key: _to_json_value(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_to_json_value(item) for item in value]
    if hasattr(value, "tolist"):
        return _to_json_value(value.tolist())
    return str(value)


def validate_name(name: str, parameter: str, *, max_length: int = MAX_NAME_LENGTH) -> str:
    """Return `name`, the value of `parameter`, if it can be stored and printed."""
    if not name.strip():
        raise InvalidArgumentError(f"`{parameter}` is empty.")
    if len(name) > max_length:
        raise InvalidArgumentError(
            f"`{parameter}` has {len(name):,} characters. The limit is {max_length}."
        )
    if _INVALID_IN_NAME.search(name):
        raise InvalidArgumentError(
            f"`{parameter}` contains a control character or invalid UTF-8: {name!r}."
        )
    return name
