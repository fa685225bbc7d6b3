"""Resolve the requested system names and settings into configured systems."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Self

from wikisense.errors import InvalidArgumentError
from wikisense.features.registry import get_extractor_class
from wikisense.models.registry import find_system, register_system
from wikisense.models.system import Purpose, System
from wikisense.runtime.names import Names, parse_names
lazy from wikisense.corpora.dataset import DatasetSpec
lazy from wikisense.training.adapters.registry import get_adapter

# System names, a scikit-learn classifier, or a mapping from names to classifiers and systems.
type Systems = Names | Mapping[str, Any] | Any
type Settings = Mapping[str, Any]


@dataclass(frozen=True)
class SystemSpec:
    name: str
    system: System
    # `system` before `resolve_params` filled in the settings that depend on the dataset.
    requested_system: System | None = field(default=None, kw_only=True)

    @property
    def variant(self) -> str:
        """The settings that differ from the named system's defaults, as text."""
        return format_variant(self.name, self.system)

    def resolve_params(self, dataset: DatasetSpec) -> Self:
        resolved = get_adapter(self.system, dataset).resolve_params()
        for name in resolved.extractors:
            get_extractor_class(name)
        return replace(self, system=resolved, requested_system=self.requested_system or self.system)

    def prepare(self, dataset: DatasetSpec, purpose: Purpose, jobs: int | None) -> None:
        get_adapter(self.system, dataset).prepare(purpose, jobs)

    def record(self, dataset: DatasetSpec, purpose: Purpose, run_id: int) -> None:
        get_adapter(self.system, dataset).record(purpose, run_id)


def format_variant(name: str, system: System) -> str:
    defaults = find_system(name).get_params()
    return " ".join(
        f"{key}={','.join(map(str, value)) if isinstance(value, list | tuple) else value}"
        for key, value in system.get_params().items()
        if value is not defaults[key] and value != defaults[key]
    )


def resolve_systems(
    systems: Systems, settings: Settings | None, support: Names | None
) -> list[SystemSpec]:
    """Apply each setting to the systems that have it. A setting that no system has is an error."""
    if hasattr(systems, "fit") or not isinstance(systems, Iterable):
        systems = {type(systems).__name__: systems}
    if isinstance(systems, Mapping):
        for name, system in systems.items():
            register_system(name, system)
    by_name = {name: find_system(name) for name in parse_names(systems)}
    values = dict(settings or {}) | ({} if support is None else {"support": parse_names(support)})
    known_keys = {key for system in by_name.values() for key in system.get_params()}
    if unknown := values.keys() - known_keys:
        raise InvalidArgumentError(
            f"There is no setting {min(unknown)!r} in {', '.join(by_name)}. "
            "To see each system's settings:\n  wikisense systems"
        )
    return [
        SystemSpec(
            name, system.with_settings({k: values[k] for k in system.get_params() if k in values})
        )
        for name, system in by_name.items()
    ]
