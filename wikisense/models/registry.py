"""Systems by name."""

from collections.abc import Mapping
from functools import cache
from importlib import import_module
from typing import Any

from wikisense.errors import InvalidArgumentError, NotFoundError
from wikisense.models.supervised.classifier import Classifier
from wikisense.models.system import System
from wikisense.runtime.text import validate_name

# The entity linker is trained under this name, and is not a per-word system.
LINKER = "linker"

# Each of these modules lists its systems in SYSTEMS.
_SYSTEM_MODULES = {
    "baselines": ("context_free", "mfs"),
    "classic": ("decision_lists", "induced", "relatives"),
    "knowledge": ("categories", "connectivity", "lesk", "pagerank"),
    "multilingual": ("mu", "trans"),
    "supervised": ("classifier", "linear", "mono", "neural"),
}


@cache
def _load_built_in_systems() -> dict[str, System]:
    return {
        name: system
        for family, modules in _SYSTEM_MODULES.items()
        for module in modules
        for name, system in import_module(f"wikisense.models.{family}.{module}").SYSTEMS.items()
    }


_registered: dict[str, System] = {}


def list_system_names() -> list[str]:
    return sorted(_load_built_in_systems() | _registered)


def find_system(name: str) -> System:
    """Return an untrained system."""
    systems = _load_built_in_systems() | _registered
    if name == LINKER:
        raise InvalidArgumentError(
            "linker is the entity linker, not a per-word system. Use it with: wikisense link"
        )
    if name not in systems:
        names = ", ".join(sorted([*systems, LINKER]))
        raise NotFoundError(
            f"There is no system {name!r:.80}. Choose from: {names}. "
            "From Python, wikisense.register_system adds a custom one."
        )
    return systems[name].clone()


def restore_system(name: str, settings: Mapping[str, Any]) -> System:
    """Return a stored model's unfitted system. Raises ValueError if `settings` are invalid."""
    is_described = name not in _load_built_in_systems() and isinstance(
        settings.get("estimator"), str
    )
    system = Classifier(settings["estimator"]) if is_described else find_system(name)
    # Validation imports pydantic, which default settings should not wait for.
    defaults = {
        key: list(value) if isinstance(value, tuple) else value
        for key, value in system.get_params().items()
    }
    try:
        return system.with_settings(
            {key: value for key, value in settings.items() if (key, value) not in defaults.items()}
        )
    except InvalidArgumentError as error:
        raise ValueError(str(error)) from error


def register_system(name: str, system: Any) -> None:
    """Make a `System`, or any scikit-learn classifier, usable by this name in this process."""
    validate_name(name, "system")
    if name in _load_built_in_systems() or name == LINKER:
        raise InvalidArgumentError(f"{name!r} is a built-in system. Choose another name.")
    if name != name.strip() or "," in name:
        raise InvalidArgumentError(
            f"The system name {name!r} has a comma or outer spaces. Choose another name."
        )
    if not isinstance(system, System):
        if isinstance(system, type) or not all(hasattr(system, m) for m in ("fit", "get_params")):
            raise InvalidArgumentError(
                f"{system!r} is no scikit-learn classifier. Give one such as LogisticRegression()."
            )
        system = Classifier.from_estimator(system)
    _registered[name] = system
