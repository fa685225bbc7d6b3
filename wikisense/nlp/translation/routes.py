"""Choose the translators of a language pair."""

from functools import lru_cache

from wikisense.errors import MissingDependencyError
from wikisense.nlp.translation import apertium
from wikisense.nlp.translation.engine import Engine, Step
from wikisense.nlp.translation.model_files import read_config, resolve_step
from wikisense.nlp.translation.seq2seq import Seq2Seq, require_translate
from wikisense.runtime.config import get_translator_variable, read_translator

OPUS = "Helsinki-NLP/opus-mt-{}-{}"
PIVOT = "en"


def find_route(source: str, target: str) -> list[Step]:
    """Return the steps from one language to another. This loads no model."""
    require_translate()
    if source == target:
        return []
    if (route := _find_direct_route(source, target)) is not None:
        return route
    if PIVOT not in (source, target):
        to_pivot, from_pivot = _find_direct_route(source, PIVOT), _find_direct_route(PIVOT, target)
        if to_pivot and from_pivot:
            return to_pivot + from_pivot
    raise MissingDependencyError(
        f"There is no translator from {source} to {target}: {OPUS.format(source, target)} does "
        "not exist, or the Hugging Face hub cannot be reached. Name another model, a directory or "
        f"`apertium` for this pair:\n  export {get_translator_variable(source, target)}=MODEL"
    )


def _find_direct_route(source: str, target: str) -> list[Step] | None:
    configured = read_translator(source, target)
    if configured == apertium.NAME:
        return apertium.find_route(source, target)
    if configured or read_config(OPUS.format(source, target)):
        return [resolve_step(configured or OPUS.format(source, target), source, target)]
    return None


@lru_cache(maxsize=8)
def open_engine(step: Step, threads: int) -> Engine:
    kind, _, mode = step.engine.partition(":")
    return apertium.Apertium(mode) if kind == apertium.NAME else Seq2Seq(step, threads)
