"""The exceptions that wikisense raises for expected failures.

A message names a parameter in backticks, as Python spells it: `lang`, or `replace=True`. The
command line prints these as its options: --lang, --replace.
"""


class WikisenseError(Exception):
    """An expected failure. The message names the cause and the fix."""


class InvalidArgumentError(WikisenseError):
    """An argument, or the content of an input file, is invalid."""


class NotFoundError(WikisenseError):
    """A named wiki, word, corpus, system, model or file does not exist."""


class DatabaseUnavailableError(WikisenseError):
    """PostgreSQL cannot be reached, or cannot be used as configured."""


class MissingDependencyError(WikisenseError):
    """A required extra, program or pretrained model is not installed."""


class DataChangedError(WikisenseError):
    """The data changed while it was in use."""
