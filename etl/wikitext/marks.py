"""Control characters used as placeholders between passes. No page can contain them."""

# Replaces invisible markup. It keeps the adjacent text from forming new syntax:
# "[[a]]{{x}}s" has no link trail, and "{{x}} a" is not indented.
GAP = "\x01"
# The same for <nowiki>, which also invalidates a link's title.
NOWIKI = "\x02"

# Placeholders for literal syntax characters. Each is one character, so offsets are preserved.
_PLACEHOLDERS = dict(zip("[]|{}<>&':_", map(chr, range(0x0E, 0x1C)), strict=False))
_ESCAPE_TABLE = str.maketrans(_PLACEHOLDERS)
_CONTROLS = bytes([*range(0x09), *range(0x0B, 0x20), 0x7F])


def drop_unstorable(text: str) -> str:
    """Remove control characters (NUL and our marks among them) and lone surrogates."""
    return text.encode(errors="ignore").translate(None, _CONTROLS).decode()


def escape_syntax(text: str) -> str:
    """Make every syntax character of a short text literal."""
    return text.translate(_ESCAPE_TABLE)


def escape_characters(text: str, characters: str) -> str:
    """Make some syntax characters literal; fast on long texts."""
    for character in characters:
        text = text.replace(character, _PLACEHOLDERS[character])
    return text


def unescape_syntax(text: str) -> str:
    """Restore the characters that were escaped."""
    if not text.isprintable():
        for character, placeholder in _PLACEHOLDERS.items():
            text = text.replace(placeholder, character)
    return text


def drop_gaps(text: str) -> str:
    return text.replace(GAP, "").replace(NOWIKI, "")
