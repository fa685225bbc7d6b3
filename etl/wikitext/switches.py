"""Markup that controls rendering: behaviour switches and script conversion."""

import re

from wikisense.etl.wikitext.marks import GAP

# Switches are written in capitals in every language that has them: __NOTOC__, __KEIN_INDEX__.
_SWITCH = re.compile(r"__([^\W\d_]++(?:_[^\W\d_]++){0,5})__")
_ANY_CASE = {"notoc", "toc", "forcetoc", "noeditsection", "nogallery"}

_CONVERSION = re.compile(r"-\{(?:([A-Z;\- ]++)\|)?([^{}]*+)\}-")
_FIRST_VARIANT = re.compile(r"\s*+[a-z]{2,3}(?:-[A-Za-z]++)?\s*+:([^;]*+)")
_SILENT_FLAGS = frozenset("HTN-")


def strip_switches(text: str) -> tuple[str, set[str]]:
    """Return the text without its behaviour switches, and their names."""
    switches = set()

    def strip(word: re.Match[str]) -> str:
        if not _is_switch(word[1]):
            return word[0]
        switches.add(word[1])
        return ""

    return _SWITCH.sub(strip, text), switches


def _is_switch(word: str) -> bool:
    return not any(map(str.islower, word)) or word.lower() in _ANY_CASE


def choose_variants(text: str) -> str:
    """Replace -{zh-hans:a; zh-hant:b}- by its first variant, and -{a}- by its content."""
    return _CONVERSION.sub(_render_conversion, text)


def _render_conversion(rule: re.Match[str]) -> str:
    flags, content = rule[1] or "", rule[2]
    if _SILENT_FLAGS.intersection(flags):
        return GAP
    variant = None if "R" in flags else _FIRST_VARIANT.match(content)
    return variant[1].strip() if variant else content
