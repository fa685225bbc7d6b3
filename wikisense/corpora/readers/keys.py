"""Key files: the gold senses of the Senseval and all-words formats."""

import re
import unicodedata
from collections.abc import Iterable
from pathlib import Path

from wikisense.corpora.example import ErrorCollector, deduplicate_senses
from wikisense.errors import InvalidArgumentError
from wikisense.runtime.files import read_lines
from wikisense.runtime.progress import log

# Any control character separates fields: Senseval-2 Spanish has backspaces between senses.
_FIELD = re.compile(r"[^\x00-\x20]+")
_TOKEN_ID = re.compile(r".*\.s\d+\.t\d+")


class Keys:
    """Gold senses by instance id.

    A line is `word id sense...` in a lexical sample, else `id sense...` or `document id sense...`.
    """

    def __init__(self, files: Iterable[Path], encoding: str, *, lexical_sample: bool) -> None:
        self.senses: dict[str, tuple[str, ...]] = {}
        self._used: set[str] = set()
        self._labelled = self._unlabelled = 0
        with ErrorCollector() as errors:
            for file in files:
                for number, line in enumerate(read_lines(file, encoding), 1):
                    if fields := _FIELD.findall(line.partition(" !!")[0]):
                        if lexical_sample or (fields[1:] and _TOKEN_ID.fullmatch(fields[1])):
                            del fields[0]
                        self._add(fields, f"{file}, line {number}", errors)

    def _add(self, fields: list[str], location: str, errors: ErrorCollector) -> None:
        senses = deduplicate_senses(fields[1:])
        if not senses:
            errors.add(location, "it names no sense. Label it or remove it.")
        elif self.senses.setdefault(fields[0], senses) != senses:
            errors.add(location, f"{fields[0]} already has other senses. Keep one line for it.")

    def look_up(self, instance_id: str, default: tuple[str, ...] = ()) -> tuple[str, ...]:
        """Return an instance's senses, which are none if it is to be left out."""
        if instance_id not in self.senses:
            # Senseval-3 Spanish has corazón.n.1 in the XML and corazon.n.1 in the key.
            decomposed = unicodedata.normalize("NFD", instance_id)
            instance_id = "".join(c for c in decomposed if not unicodedata.combining(c))
        if instance_id in self.senses:
            self._used.add(instance_id)
        senses = self.senses.get(instance_id, default)
        self._labelled += bool(senses)
        self._unlabelled += not senses
        return senses

    def finish_file(self, file: Path) -> None:
        """Log the number of a file's instances without a sense. Refuse the file if none has one."""
        if self._unlabelled and not self._labelled:
            raise InvalidArgumentError(
                f"No instance in {file} has a sense. Name its key file with `key`."
            )
        if self._unlabelled:
            log.warning("%s: left out %d instances that have no key.", file, self._unlabelled)
        self._labelled = self._unlabelled = 0

    def report_unused(self, path: Path) -> None:
        if unused := len(self.senses) - len(self._used):
            log.warning(
                "%s: %d of %d keys name no instance. If that is many, check `key`.",
                path,
                unused,
                len(self.senses),
            )
