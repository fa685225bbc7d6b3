"""Read the rules of a trained model."""

from pathlib import Path

from wikisense.errors import InvalidArgumentError
from wikisense.inference.disambiguator import Disambiguator
from wikisense.models.classic.base import Rule, RuleBasedModel
from wikisense.models.registry import find_system, list_system_names
from wikisense.runtime.names import WIKIPEDIA, Grain
lazy from wikisense.db.database import Database

DEFAULT_SYSTEM = "decision-list"


def rules(
    word: str,
    lang: str | None = None,
    *,
    system: str | None = None,
    corpus: str = WIKIPEDIA,
    grain: Grain = "fine",
    variant: str | None = None,
    model: str | Path | None = None,
    db: Database | None = None,
) -> list[Rule]:
    """Return a word's decision list, in order, or its topic signatures, strongest first."""
    if model is None:
        system = system or DEFAULT_SYSTEM
        _require_rules(system)
    disambiguator = Disambiguator(
        lang,
        system=system,
        corpus=corpus,
        grain=grain,
        variant=variant,
        model=model,
        word=word,
        db=db,
    )
    manifest = disambiguator.models.manifest
    _require_rules(manifest.system)
    [word_model] = disambiguator.models.read_word_models([str(disambiguator.word)]).values()
    trained = word_model.system
    assert isinstance(trained, RuleBasedModel)
    return trained.rules()


def _require_rules(system: str) -> None:
    if not isinstance(find_system(system), RuleBasedModel):
        names = [
            name for name in list_system_names() if isinstance(find_system(name), RuleBasedModel)
        ]
        raise InvalidArgumentError(
            f"{system} has no rules. Choose from {', '.join(names)}, or show the evidence for "
            "a prediction with:\n  wikisense disambiguate --explain"
        )
