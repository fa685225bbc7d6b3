"""Extractors by name. The names are stored in models, so they never change."""

import re
from collections.abc import Callable

from wikisense.errors import InvalidArgumentError, NotFoundError
from wikisense.features.extractor import Extractor
from wikisense.runtime.schema import validate_state
from wikisense.runtime.serialization import State
lazy from wikisense.db.database import Database
lazy from wikisense.features.extractors.collocations import CollocationExtractor
lazy from wikisense.features.extractors.encoder import EncoderExtractor
lazy from wikisense.features.extractors.function import FeatureFunction, wrap_function
lazy from wikisense.features.extractors.knowledge import KnowledgeExtractor
lazy from wikisense.features.extractors.pos import PartOfSpeechExtractor
lazy from wikisense.features.extractors.thesis import LexicalExtractor
lazy from wikisense.features.extractors.topics import TopicExtractor
lazy from wikisense.features.extractors.translated import TranslatedExtractor

# The lambdas defer each import until its extractor is used.
_BUILT_IN: dict[str, Callable[[], type[Extractor]]] = {
    "collocations": lambda: CollocationExtractor,
    "encoder": lambda: EncoderExtractor,
    "knowledge": lambda: KnowledgeExtractor,
    "pos": lambda: PartOfSpeechExtractor,
    "thesis": lambda: LexicalExtractor,
    "topics": lambda: TopicExtractor,
    "translated": lambda: TranslatedExtractor,
}
_registered: dict[str, type[Extractor]] = {}


def register_extractor(name: str, extractor: FeatureFunction | type[Extractor]) -> None:
    """Make a feature extractor usable by `name` in this process and its workers.

    `extractor` is a subclass of `Extractor`, or a function of (text, start, end) that returns a
    list of feature names or a sequence of numbers. To use it: `settings={"features": [name]}`.
    """
    if name in _BUILT_IN:
        raise InvalidArgumentError(f"{name!r} is a built-in extractor. Choose another name.")
    if not (isinstance(name, str) and re.fullmatch(r"[A-Za-z][A-Za-z0-9_-]{0,62}", name)):
        raise InvalidArgumentError(
            f"{name!r:.80} cannot name an extractor. Use up to 63 ASCII letters, digits, - and _."
        )
    if isinstance(extractor, type) and issubclass(extractor, Extractor):
        _registered[name] = extractor
    elif callable(extractor) and not isinstance(extractor, type):
        _registered[name] = wrap_function(extractor)
    else:
        raise InvalidArgumentError(
            f"{extractor!r:.80} is neither a function nor a subclass of wikisense.Extractor."
        )


def get_extractor_class(name: str) -> type[Extractor]:
    """Any text after a colon in `name` is the extractor's argument."""
    base_name = name.partition(":")[0]
    if base_name in _BUILT_IN:
        return _BUILT_IN[base_name]()
    if base_name not in _registered:
        raise NotFoundError(
            f"There is no extractor {base_name!r:.80}. Choose from: "
            f"{', '.join(sorted([*_BUILT_IN, *_registered]))}. "
            "From Python, wikisense.register_extractor adds a custom one."
        )
    return _registered[base_name]


def restore_extractor(
    name: str, state: State, db: Database | None, extractor_class: type[Extractor] | None = None
) -> Extractor:
    """Raises ValueError if `state` is invalid.

    A worker process passes `extractor_class`, as its registry lacks the user's extractors.
    """
    extractor_class = extractor_class or get_extractor_class(name)
    if extractor_class.state_schema is not None:
        validate_state(state, extractor_class.state_schema, name)
    extractor = extractor_class(state)
    extractor.db = db
    return extractor
