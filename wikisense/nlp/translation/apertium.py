"""Apertium, the rule-based translator."""

import re
import shutil
import subprocess
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass

from wikisense.errors import MissingDependencyError, WikisenseError
from wikisense.nlp.translation.engine import Step
from wikisense.nlp.translation.languages import normalize_language

NAME = "apertium"
_RESERVED = re.compile(r"[\\^$/\[\]{}<>@]")
# NUL separates sentences. The full stop flushes the last word through the pipeline.
_END = ".[]\0"


@dataclass(frozen=True)
class Apertium:
    mode: str

    def translate(self, sentences: Sequence[str]) -> list[str]:
        if self.mode not in _list_modes():
            raise MissingDependencyError(
                f"Apertium's pair {self.mode} is not installed. {_INSTALL_HINT}"
            )
        text = "".join(_RESERVED.sub(r"\\\g<0>", sentence) + _END for sentence in sentences)
        parts = _run("-z", "-u", "-f", "none", self.mode, text=text).split("\0")
        if len(parts) <= len(sentences) or not all(parts[: len(sentences)]):
            raise WikisenseError(
                f"Apertium's pair {self.mode} lost a sentence. Choose another translator."
            )
        translations = (re.sub(r"\.?\[\]", "", part) for part in parts[: len(sentences)])
        return [" ".join(re.sub(r"\\(.)", r"\1", text).split()) for text in translations]


_INSTALL_HINT = "On Debian or Ubuntu, list the pairs to install with:\n  apt-cache search apertium"


def find_route(source: str, target: str) -> list[Step]:
    """Return the shortest chain of installed pairs."""
    pairs = [re.fullmatch(r"([a-z]{2,3})-([a-z]{2,3})", mode) for mode in _list_modes()]
    steps = [
        Step(f"{NAME}:{p[0]}", normalize_language(p[1]), normalize_language(p[2]))
        for p in pairs
        if p
    ]
    routes: dict[str, list[Step]] = {normalize_language(source): []}
    queue = deque(routes)
    while queue:
        language = queue.popleft()
        for step in steps:
            if step.source == language and step.target not in routes:
                routes[step.target] = [*routes[language], step]
                queue.append(step.target)
    if (route := routes.get(normalize_language(target))) is None:
        raise MissingDependencyError(
            f"No installed pairs of Apertium lead from {source} to {target}. {_INSTALL_HINT}"
        )
    return route


def _list_modes() -> list[str]:
    return sorted(_run("-l").split())


def _run(*arguments: str, text: str = "") -> str:
    if not shutil.which(NAME):
        raise MissingDependencyError(
            "Apertium is not installed. On Debian or Ubuntu, install it with a pair:\n"
            "  apt-get install apertium apertium-eng-spa"
        )
    result = subprocess.run(
        [NAME, *arguments], input=text, capture_output=True, encoding="utf-8", errors="replace"
    )
    if result.returncode:
        raise WikisenseError(f"Apertium failed: {(result.stderr or result.stdout).strip()[-500:]}")
    return result.stdout
