"""Resolve the names of induction methods to systems."""

from wikisense.errors import NotFoundError
from wikisense.models.classic.induced import SYSTEMS, ContextClustering, Inducer
from wikisense.runtime.names import Names, parse_names
from wikisense.training.system_specs import Settings, resolve_systems


def resolve_methods(
    names: Names, senses: int | None, settings: Settings | None, *, in_wiki: bool
) -> dict[str, Inducer]:
    """Return systems by name. With `in_wiki`, context clustering defaults to topic vectors."""
    requested = parse_names(names)
    if unknown := [name for name in requested if name not in SYSTEMS]:
        raise NotFoundError(
            f"There is no method {unknown[0]!r}. Choose from: {', '.join(SYSTEMS)}."
        )
    defaults: dict[str, object] = {"senses": senses}
    if in_wiki and any(isinstance(SYSTEMS[name], ContextClustering) for name in requested):
        defaults["vectors"] = "topics"
    specs = resolve_systems(requested, {**defaults, **(settings or {})}, None)
    return {spec.name: spec.system for spec in specs if isinstance(spec.system, Inducer)}
