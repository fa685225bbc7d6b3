"""`wikisense thresholds`."""

from dataclasses import asdict, fields
from typing import Annotated

import typer

from wikisense.cli.options import Json
from wikisense.cli.output import print_json_lines, print_table
from wikisense.errors import InvalidArgumentError
from wikisense.inventory.thresholds import ALL_WIKIS, Thresholds, get_thresholds, set_thresholds
from wikisense.runtime.names import parse_names

_RESET_VALUES = ("default", "null")


def thresholds(
    assignments: Annotated[
        list[str] | None,
        typer.Argument(metavar="[NAME=VALUE]...", help="The value `default` resets a threshold."),
    ] = None,
    lang: Annotated[
        str | None, typer.Option(help="One or more wikis: en,fr. Default: all wikis.")
    ] = None,
    json: Json = False,
) -> None:
    """Show or set the thresholds that decide which senses are kept.

    A wiki's own value overrides the value for all wikis. The inventories change at once.

    \b
    Examples:
      wikisense thresholds
      wikisense thresholds --lang fr min_examples=5
    """
    langs = None if lang is None else parse_names(lang)
    if assignments:
        set_thresholds(_parse_assignments(assignments), langs)
    by_lang = {code: asdict(values) for code, values in get_thresholds(langs).items()}
    if json:
        print_json_lines({"lang": code, **values} for code, values in by_lang.items())
        return
    print_table(
        ["Threshold", *("all wikis" if code == ALL_WIKIS else code for code in by_lang)],
        (
            [field.name, *(str(values[field.name]).lower() for values in by_lang.values())]
            for field in fields(Thresholds)
        ),
    )


def _parse_assignments(assignments: list[str]) -> dict[str, str | None]:
    changes: dict[str, str | None] = {}
    for assignment in assignments:
        name, separator, value = map(str.strip, assignment.partition("="))
        name = name.replace("-", "_")
        if not separator:
            raise InvalidArgumentError(f"Expected NAME=VALUE, as in min_examples=5: {assignment!r}")
        if name in changes:
            raise InvalidArgumentError(f"The threshold {name} is given twice.")
        changes[name] = None if value in _RESET_VALUES else value
    return changes
