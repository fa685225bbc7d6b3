"""Rewrite the Python API's errors and log messages for the command line."""

import logging
import re
import shlex
from collections.abc import Callable, Sequence
from typing import Any
lazy import ast

from wikisense.runtime.text import escape_terminal_text

# Python parameters whose option has another name. The first that the command has is used.
OPTION_NAMES = {
    "systems": ("--system",),
    "settings": ("--set",),
    "words": ("--words", "--word"),
    "langs": ("--lang",),
    "open_browser": ("--browser",),
}
_PARAMETER_REFERENCE = re.compile(r"`([a-z][a-z0-9_]*)(?:=([^`\n]+))?`")


class MessageFormatter(logging.Formatter):
    """Formats messages for the command that `get_command` returns."""

    def __init__(self, get_command: Callable[[], Any]) -> None:
        super().__init__()
        self._get_command = get_command

    def format(self, record: logging.LogRecord) -> str:
        return self.format_message(super().format(record))

    def format_message(self, message: str) -> str:
        """Print `lang` as --lang, and `replace=True` as --replace. Escape control characters."""
        return escape_terminal_text(_PARAMETER_REFERENCE.sub(self._format_reference, message))

    def _format_reference(self, match: re.Match[str]) -> str:
        name, literal = match.groups()
        parameter = _find_parameter(self._get_command().params, name)
        if parameter is None:
            return match[0]
        flag: str = max(parameter.opts, key=len)
        if not flag.startswith("-"):
            return match[0] if literal else flag.upper()
        if literal is None or literal == "True":
            return flag
        if literal in ("False", "None"):
            return str(next(iter(parameter.secondary_opts), f"no {flag}"))
        return " ".join(f"{flag} {value}" for value in _format_values(literal))


def find_command(root: Any, arguments: Sequence[str]) -> Any:
    """Return the subcommand of the Click group `root` that `arguments` invoke."""
    command = root
    for argument in arguments:
        if argument not in getattr(command, "commands", ()):
            break
        command = command.commands[argument]
    return command


def _find_parameter(parameters: Sequence[Any], name: str) -> Any:
    by_flag = {flag: parameter for parameter in parameters for flag in parameter.opts}
    for flag in OPTION_NAMES.get(name, (f"--{name.replace('_', '-')}",)):
        if flag in by_flag:
            return by_flag[flag]
    return next((parameter for parameter in parameters if parameter.name == name), None)


def _format_values(literal: str) -> list[str]:
    """Return the option values that correspond to a Python literal or a placeholder."""
    try:
        value = ast.literal_eval(literal)
    except SyntaxError, TypeError, ValueError:
        return [literal]
    if isinstance(value, dict):
        return [shlex.quote(f"{key}={item}") for key, item in value.items()]
    if isinstance(value, list | tuple):
        return [shlex.quote(",".join(map(str, value)))]
    return [literal if value is ... else shlex.quote(str(value))]
